<?xml version="1.0" encoding="UTF-8"?>
<!-- A project of its own with the one dependency. "mvn package" makes a runnable jar for x86-64 Linux. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <groupId>com.example</groupId>
  <artifactId>print-fen</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <chessvision.version>0.1.0-SNAPSHOT</chessvision.version>
    <!-- docs/embedding.md lists the other platforms. -->
    <opencv.platform>linux.x86_64</opencv.platform>
    <onnxruntime.platform>linux-x64</onnxruntime.platform>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.github.chessvision</groupId>
        <artifactId>chessvision-bom</artifactId>
        <version>${chessvision.version}</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-sdk</artifactId>
    </dependency>
  </dependencies>

  <build>
    <finalName>print-fen</finalName>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.1</version>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <version>3.6.1</version>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>%regex[nu.pattern.opencv.(?!${opencv.platform}).*]</exclude>
                    <exclude>%regex[ai.onnxruntime.native.(?!${onnxruntime.platform}).*]</exclude>
                    <exclude>%regex[.*[.]dSYM.*]</exclude>
                    <exclude>**/module-info.class</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>PrintFen</mainClass>
                  <manifestEntries>
                    <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- "mvn -Psmall package" leaves out OpenCV, DJL and books. -->
    <profile>
      <id>small</id>
      <dependencies>
        <dependency>
          <groupId>io.github.chessvision</groupId>
          <artifactId>chessvision-sdk</artifactId>
          <exclusions>
            <exclusion>
              <groupId>io.github.chessvision</groupId>
              <artifactId>chessvision-opencv</artifactId>
            </exclusion>
            <exclusion>
              <groupId>io.github.chessvision</groupId>
              <artifactId>chessvision-djl</artifactId>
            </exclusion>
            <exclusion>
              <groupId>io.github.chessvision</groupId>
              <artifactId>chessvision-books</artifactId>
            </exclusion>
          </exclusions>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
