<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <game id="blocks" name="%game.name" description="%game.description" icon="icon.svg" defaultVariant="marathon"
          class="org.dolanan.game.blocks.internal.rules.Blocks"/>
    <variant game="blocks" file="variants/marathon.toml"/>
    <variant game="blocks" file="variants/classic.toml"/>
    <variant game="blocks" file="variants/sprint.toml"/>
    <variant game="blocks" file="variants/research.toml"/>
    <variant game="blocks" file="variants/pentomino.toml" since="1.1"/>
    <variant game="blocks" file="variants/dig.toml" since="1.1"/>
    <variant game="blocks" file="variants/landslide.toml" since="1.1"/>
    <lessons game="blocks" file="lessons/learn.toml"/>
    <part id="bag" name="%bag.name" game="blocks" option="generator"
          class="org.dolanan.game.blocks.internal.parts.Bag"/>
    <part id="uniform" name="%uniform.name" game="blocks" option="generator"
          class="org.dolanan.game.blocks.internal.parts.Uniform"/>
    <part id="super" name="%super.name" game="blocks" option="rotation"
          class="org.dolanan.game.blocks.internal.parts.SuperRotation"/>
    <part id="plain" name="%plain.name" game="blocks" option="rotation"
          class="org.dolanan.game.blocks.internal.parts.PlainRotation"/>
    <part id="rows" name="%rows.name" game="blocks" option="gravity"
          class="org.dolanan.game.blocks.internal.parts.RowGravity"/>
    <part id="cascade" name="%cascade.name" game="blocks" option="gravity"
          class="org.dolanan.game.blocks.internal.parts.CascadeGravity"/>
    <part id="random" name="%random.name" game="blocks" option="garbage"
          class="org.dolanan.game.blocks.internal.parts.RandomGaps"/>
  </extension>
  <extension point="org.dolanan.api.renderers">
    <renderer id="glazed" name="%renderer.name" game="blocks" handles="polyominoes garbage"
              class="org.dolanan.game.blocks.internal.scene.BlocksRenderer"/>
    <skin game="blocks" id="batik" name="%skin.batik" file="skins/batik/skin.toml"/>
    <skin game="blocks" id="sorbet" name="%skin.sorbet" file="skins/sorbet/skin.toml"/>
  </extension>
  <extension point="org.dolanan.api.opponents">
    <opponent id="blocks-stacker" name="%stacker.name" game="blocks" rank="100" handles="polyominoes garbage house-rules"
              class="org.dolanan.game.blocks.internal.player.BlocksOpponent"/>
  </extension>
</plugin>
