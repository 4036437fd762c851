<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <part id="tuzdik" name="%part.name" game="dakon" option="captures" class="org.dolanan.addon.toguz.internal.Toguz"/>
    <variant game="dakon" file="variants/toguz-kumalak.toml"/>
  </extension>
</plugin>
