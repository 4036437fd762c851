<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.dolanan.game.fruitcrush.feature" label="Fruit Crush" version="1.1.0.qualifier" provider-name="Dolanan">
  <description>Fruit Crush: swap neighbours to make lines of three or more.</description>
  <plugin id="org.dolanan.game.fruitcrush" version="0.0.0"/>
</feature>
