<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <game id="pig" name="%name" description="%description" class="org.example.pig.Pig"/>
    <variant game="pig" file="variants/classic.toml"/>
  </extension>
  <extension point="org.dolanan.api.renderers">
    <renderer id="felt" name="%felt" game="pig" class="org.example.pig.Felt"/>
  </extension>
  <extension point="org.dolanan.api.opponents">
    <opponent id="steady" name="%steady" game="pig" class="org.example.pig.Steady"/>
  </extension>
</plugin>
