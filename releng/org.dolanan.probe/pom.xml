<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.dolanan</groupId>
    <artifactId>bundles</artifactId>
    <version>1.1.0-SNAPSHOT</version>
    <relativePath>../../bundles/pom.xml</relativePath>
  </parent>
  <artifactId>org.dolanan.probe</artifactId>
  <packaging>eclipse-plugin</packaging>
</project>
