<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.chessvision</groupId>
    <artifactId>chessvision-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>chessvision-sdk</artifactId>
  <name>ChessVision sdk</name>
  <description>Turns pictures of chess into FEN and PGN, offline.</description>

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
      <artifactId>chessvision-nets</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-desktop</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-opencv</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-djl</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-models</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-books</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime</artifactId>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
