<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <game id="race" name="Race" class="org.dolanan.core.Race"/>
    <part id="extra" name="Extra" game="race" option="boosts" class="org.dolanan.core.Race$Extra"/>
  </extension>
  <extension point="org.dolanan.api.opponents">
    <opponent id="plodder" name="Plodder" rank="50" class="org.dolanan.core.Race$Plodder"/>
    <opponent id="cheat" name="Cheat" class="org.dolanan.core.Race$Cheat"/>
  </extension>
</plugin>
