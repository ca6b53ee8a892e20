<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.chessvision</groupId>
    <artifactId>chessvision-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>chessvision-bom</artifactId>
  <packaging>pom</packaging>
  <name>ChessVision BOM</name>
  <description>One version for all of ChessVision's modules.</description>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.github.chessvision</groupId>
        <artifactId>chessvision-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.chessvision</groupId>
        <artifactId>chessvision-rules</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.chessvision</groupId>
        <artifactId>chessvision-opencv</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.chessvision</groupId>
        <artifactId>chessvision-djl</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.chessvision</groupId>
        <artifactId>chessvision-models</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.chessvision</groupId>
        <artifactId>chessvision-sdk</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.chessvision</groupId>
        <artifactId>chessvision-nets</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.chessvision</groupId>
        <artifactId>chessvision-desktop</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.chessvision</groupId>
        <artifactId>chessvision-books</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.chessvision</groupId>
        <artifactId>chessvision-video</artifactId>
        <version>${project.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <build>
    <plugins>
      <!-- Published without its parent, whose versions of other libraries must not bind those who import it. -->
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>flatten-maven-plugin</artifactId>
        <version>1.7.2</version>
        <configuration>
          <flattenMode>bom</flattenMode>
          <outputDirectory>${project.build.directory}</outputDirectory>
          <pomElements>
            <dependencies>remove</dependencies>
          </pomElements>
        </configuration>
        <executions>
          <execution>
            <phase>process-resources</phase>
            <goals>
              <goal>flatten</goal>
            </goals>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
