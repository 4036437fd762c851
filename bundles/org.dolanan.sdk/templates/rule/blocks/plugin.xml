<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <!-- Variant files call this part template-id.pairs: the mod's id, a dot and the id here. -->
    <part id="pairs" name="Pairs" game="blocks" option="generator" class="org.example.template.Pairs"/>
    <variant game="blocks" file="variants/template-slug.toml"/>
  </extension>
</plugin>
