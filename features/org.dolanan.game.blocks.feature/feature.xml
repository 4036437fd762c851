<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.dolanan.game.blocks.feature" label="Falling Blocks" version="1.1.0.qualifier" provider-name="Dolanan">
  <description>The game of falling tetrominoes for Dolanan.</description>
  <plugin id="org.dolanan.game.blocks" version="0.0.0"/>
</feature>
