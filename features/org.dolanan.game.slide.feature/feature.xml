<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.dolanan.game.slide.feature" label="Sliding Puzzle" version="1.1.0.qualifier" provider-name="Dolanan">
  <description>The sliding picture puzzle for Dolanan.</description>
  <plugin id="org.dolanan.game.slide" version="0.0.0"/>
</feature>
