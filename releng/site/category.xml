<?xml version="1.0" encoding="UTF-8"?>
<site>
  <category-def name="games" label="Games"/>
  <feature id="org.dolanan.game.dakon.feature">
    <category name="games"/>
  </feature>
  <feature id="org.dolanan.game.fruitcrush.feature">
    <category name="games"/>
  </feature>
  <feature id="org.dolanan.game.slide.feature">
    <category name="games"/>
  </feature>
  <feature id="org.dolanan.game.popstar.feature">
    <category name="games"/>
  </feature>
  <feature id="org.dolanan.game.blocks.feature">
    <category name="games"/>
  </feature>
</site>
