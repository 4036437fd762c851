<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <part id="field" name="Harvest" game="dakon" option="captures" class="org.example.harvest.Harvest"/>
    <variant game="dakon" file="variants/harvest.toml"/>
  </extension>
</plugin>
