<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.chessvision</groupId>
    <artifactId>chessvision-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>chessvision-synth</artifactId>
  <name>ChessVision synth</name>
  <description>Draws diagrams, scenes, films and books with known truth.</description>

  <properties>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-core</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-rules</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-opencv</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.pdfbox</groupId>
      <artifactId>pdfbox</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-csv</artifactId>
    </dependency>
    <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
    </dependency>
  </dependencies>
</project>
