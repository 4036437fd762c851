<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <!-- One line for each variant file. Its id is the game's id, a slash and the file's name. -->
    <variant game="template-game" file="variants/template-slug.toml"/>
  </extension>
</plugin>
