<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <!-- Variant files call this part template-id.twins: the mod's id, a dot and the id here. -->
    <part id="twins" name="Twins" game="dakon" option="captures" class="org.example.template.Twins"/>
    <variant game="dakon" file="variants/template-slug.toml"/>
  </extension>
</plugin>
