<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>org.dolanan</groupId>
    <artifactId>dolanan</artifactId>
    <version>1.1.0-SNAPSHOT</version>
    <relativePath>../pom.xml</relativePath>
  </parent>
  <artifactId>features</artifactId>
  <packaging>pom</packaging>

  <modules>
    <module>org.dolanan.platform.feature</module>
    <module>org.dolanan.game.dakon.feature</module>
    <module>org.dolanan.game.fruitcrush.feature</module>
    <module>org.dolanan.game.slide.feature</module>
    <module>org.dolanan.game.popstar.feature</module>
    <module>org.dolanan.game.blocks.feature</module>
  </modules>
</project>
