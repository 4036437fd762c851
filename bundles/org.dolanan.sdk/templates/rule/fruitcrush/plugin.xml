<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <!-- Variant files call this part template-id.avalanche: the mod's id, a dot and the id here. -->
    <part id="avalanche" name="Avalanche" game="fruitcrush" option="scoring" class="org.example.template.Avalanche"/>
    <variant game="fruitcrush" file="variants/template-slug.toml"/>
  </extension>
</plugin>
