<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <game id="slide" name="%game.name" description="%game.description" icon="icon.svg" defaultVariant="3x3"
          class="org.dolanan.game.slide.internal.rules.Slide"/>
    <variant game="slide" file="variants/3x3.toml"/>
    <variant game="slide" file="variants/4x4.toml"/>
    <variant game="slide" file="variants/5x5.toml"/>
    <variant game="slide" file="variants/pinned.toml" since="1.1"/>
    <variant game="slide" file="variants/two-blanks.toml" since="1.1"/>
    <variant game="slide" file="variants/wrap.toml" since="1.1"/>
    <lessons game="slide" file="lessons/learn.toml"/>
  </extension>
  <extension point="org.dolanan.api.renderers">
    <renderer id="picture" name="%renderer.name" game="slide" handles="fixed blanks wrap"
              class="org.dolanan.game.slide.internal.scene.PictureRenderer"/>
    <skin game="slide" id="porcelain" name="%skin.porcelain" file="skins/porcelain/skin.toml"/>
  </extension>
  <extension point="org.dolanan.api.opponents">
    <opponent id="slide-solver" name="%solver.name" game="slide" rank="100" handles="fixed blanks wrap"
              class="org.dolanan.game.slide.internal.solver.SlideOpponent"/>
  </extension>
</plugin>
