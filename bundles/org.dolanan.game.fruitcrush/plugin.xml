<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <game id="fruitcrush" name="%game.name" description="%game.description" icon="icon.svg" defaultVariant="classic"
          class="org.dolanan.game.fruitcrush.internal.FruitCrush"/>
    <variant game="fruitcrush" file="variants/classic.toml"/>
    <variant game="fruitcrush" file="variants/saga.toml"/>
    <variant game="fruitcrush" file="variants/journey.toml" since="1.1"/>
    <lessons game="fruitcrush" file="lessons/learn.toml"/>
    <part id="lines" name="%part.lines" game="fruitcrush" option="scoring"
          class="org.dolanan.game.fruitcrush.internal.LineScoring"/>
    <part id="rainbow" name="%part.rainbow" game="fruitcrush" option="special-fruit"
          class="org.dolanan.game.fruitcrush.internal.BuiltInSpecial$Rainbow"/>
    <part id="bomb" name="%part.bomb" game="fruitcrush" option="special-fruit"
          class="org.dolanan.game.fruitcrush.internal.BuiltInSpecial$Bomb"/>
    <part id="row" name="%part.row" game="fruitcrush" option="special-fruit"
          class="org.dolanan.game.fruitcrush.internal.BuiltInSpecial$Row"/>
    <part id="column" name="%part.column" game="fruitcrush" option="special-fruit"
          class="org.dolanan.game.fruitcrush.internal.BuiltInSpecial$Column"/>
  </extension>
  <extension point="org.dolanan.api.renderers">
    <renderer id="stall" name="%renderer.name" game="fruitcrush" class="org.dolanan.game.fruitcrush.internal.scene.FruitCrushRenderer"
              handles="holes ice crates goals special-parts"/>
    <skin game="fruitcrush" id="pixels" name="%skin.pixels" file="skins/pixels/skin.toml"/>
  </extension>
  <extension point="org.dolanan.api.opponents">
    <opponent id="fruitcrush-taster" name="%opponent.name" game="fruitcrush" rank="100" nodes="10,200,4000"
              class="org.dolanan.game.fruitcrush.internal.SwapSampler" handles="holes ice crates goals special-parts"/>
  </extension>
</plugin>
