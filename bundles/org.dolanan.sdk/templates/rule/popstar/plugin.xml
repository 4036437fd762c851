<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <!-- Variant files call this part template-id.cubes: the mod's id, a dot and the id here. -->
    <part id="cubes" name="Cubes" game="popstar" option="scoring" class="org.example.template.Cubes"/>
    <variant game="popstar" file="variants/template-slug.toml"/>
  </extension>
</plugin>
