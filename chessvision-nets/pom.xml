<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
    xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>io.github.chessvision</groupId>
    <artifactId>chessvision-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>chessvision-nets</artifactId>
  <name>ChessVision nets</name>
  <description>The recognisers and the bundle format, over an interface that runs tensors.</description>

  <dependencies>
    <dependency>
      <groupId>io.github.chessvision</groupId>
      <artifactId>chessvision-core</artifactId>
    </dependency>
    <!-- The SDK brings the build for the desktop, and an app the one for Android. -->
    <dependency>
      <groupId>com.microsoft.onnxruntime</groupId>
      <artifactId>onnxruntime</artifactId>
      <optional>true</optional>
    </dependency>
  </dependencies>
</project>
