<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.dolanan.game.dakon.feature" label="Dakon" version="1.1.0.qualifier" provider-name="Dolanan">
  <description>Dakon and its relatives in the mancala family.</description>
  <plugin id="org.dolanan.game.dakon" version="0.0.0"/>
</feature>
