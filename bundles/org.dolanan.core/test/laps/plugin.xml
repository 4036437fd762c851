<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <game id="laps" name="Laps" class="org.dolanan.core.Laps"/>
  </extension>
  <extension point="org.dolanan.api.renderers">
    <renderer id="row" name="Row" game="laps" class="org.dolanan.core.Laps$Row"/>
  </extension>
  <extension point="org.dolanan.api.opponents">
    <opponent id="walker" name="Walker" game="laps" class="org.dolanan.core.Laps$Walker"/>
  </extension>
</plugin>
