<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.dolanan</groupId>
    <artifactId>dolanan</artifactId>
    <version>1.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>site</artifactId>
  <packaging>eclipse-repository</packaging>
  <name>Dolanan games</name>
</project>
