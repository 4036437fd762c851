<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <game id="popstar" name="%game.name" description="%game.description" icon="icon.svg" defaultVariant="classic"
          class="org.dolanan.game.popstar.internal.PopStar"/>
    <variant game="popstar" file="variants/classic.toml"/>
    <variant game="popstar" file="variants/arcade.toml"/>
    <variant game="popstar" file="variants/samegame.toml"/>
    <variant game="popstar" file="variants/fireworks.toml" since="1.1"/>
    <variant game="popstar" file="variants/quarry.toml" since="1.1"/>
    <variant game="popstar" file="variants/shower.toml" since="1.1"/>
    <variant game="popstar" file="variants/puzzles.toml" since="1.1"/>
    <lessons game="popstar" file="lessons/learn.toml"/>
    <part id="squares" name="%part.squares" game="popstar" option="scoring"
          class="org.dolanan.game.popstar.internal.SquareScoring"/>
    <part id="samegame" name="%part.samegame" game="popstar" option="scoring"
          class="org.dolanan.game.popstar.internal.SameGameScoring"/>
    <part id="bomb" name="%part.bomb" game="popstar" option="special-stars"
          class="org.dolanan.game.popstar.internal.BombStar"/>
    <part id="wild" name="%part.wild" game="popstar" option="special-stars"
          class="org.dolanan.game.popstar.internal.WildStar"/>
  </extension>
  <extension point="org.dolanan.api.renderers">
    <renderer id="night" name="%renderer.name" game="popstar" class="org.dolanan.game.popstar.internal.scene.PopStarRenderer"
              handles="holes stones special-stars gravity refill"/>
    <skin game="popstar" id="reef" name="%skin.reef" file="skins/reef/skin.toml"/>
  </extension>
  <extension point="org.dolanan.api.opponents">
    <opponent id="popstar-planner" name="%opponent.name" game="popstar" rank="100" nodes="50,3000,100000"
              class="org.dolanan.game.popstar.internal.Planner" handles="holes stones special-stars gravity refill"/>
  </extension>
</plugin>
