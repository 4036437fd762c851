<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.dolanan.game.popstar.feature" label="PopStar" version="1.1.0.qualifier" provider-name="Dolanan">
  <description>PopStar and SameGame: pop groups of stars to reach rising targets.</description>
  <plugin id="org.dolanan.game.popstar" version="0.0.0"/>
</feature>
