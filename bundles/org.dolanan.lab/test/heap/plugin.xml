<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <game id="heap" name="Heap" class="org.dolanan.lab.Heap"/>
  </extension>
  <extension point="org.dolanan.api.opponents">
    <opponent id="sage" name="Sage" rank="50" class="org.dolanan.lab.HeapPlayers$Sage"/>
    <opponent id="liar" name="Liar" rank="90" players="2" class="org.dolanan.lab.HeapPlayers$Liar"/>
    <opponent id="drifter" name="Drifter" class="org.dolanan.lab.HeapPlayers$Drifter"/>
    <opponent id="cheat" name="Cheat" class="org.dolanan.lab.HeapPlayers$Cheat"/>
    <opponent id="crasher" name="Crasher" class="org.dolanan.lab.HeapPlayers$Crasher"/>
    <opponent id="sleeper" name="Sleeper" class="org.dolanan.lab.HeapPlayers$Sleeper"/>
  </extension>
</plugin>
