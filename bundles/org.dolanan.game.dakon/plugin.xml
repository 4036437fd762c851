<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <game id="dakon" featuredVariant="adil" name="%game.name" description="%game.description" icon="icon.svg" defaultVariant="javanese"
          class="org.dolanan.game.dakon.internal.Dakon"/>
    <variant game="dakon" file="variants/javanese.toml"/>
    <variant game="dakon" file="variants/adil.toml" since="1.1"/>
    <variant game="dakon" file="variants/js1k.toml"/>
    <variant game="dakon" file="variants/no-mikul.toml"/>
    <variant game="dakon" file="variants/congkak.toml"/>
    <variant game="dakon" file="variants/sungka.toml"/>
    <variant game="dakon" file="variants/kalah.toml"/>
    <variant game="dakon" file="variants/kalah-irving.toml"/>
    <variant game="dakon" file="variants/oware.toml"/>
    <variant game="dakon" file="variants/bohnenspiel.toml"/>
    <variant game="dakon" file="variants/pallanguzhi.toml"/>
    <lessons game="dakon" file="lessons/learn.toml"/>
    <part id="nembak" name="%part.nembak" game="dakon" option="captures"
          class="org.dolanan.game.dakon.internal.capture.Nembak"/>
    <part id="mikul" name="%part.mikul" game="dakon" option="captures"
          class="org.dolanan.game.dakon.internal.capture.Mikul"/>
    <part id="count" name="%part.count" game="dakon" option="captures"
          class="org.dolanan.game.dakon.internal.capture.Count"/>
    <part id="beyond" name="%part.beyond" game="dakon" option="captures"
          class="org.dolanan.game.dakon.internal.capture.Beyond"/>
    <part id="across" name="%part.across" game="dakon" option="captures"
          class="org.dolanan.game.dakon.internal.capture.Across"/>
    <part id="next" name="%part.next" game="dakon" option="captures"
          class="org.dolanan.game.dakon.internal.capture.Next"/>
    <part id="gather" name="%part.gather" game="dakon" option="captures"
          class="org.dolanan.game.dakon.internal.capture.Gather"/>
    <part id="facing" name="%part.facing" game="dakon" option="captures"
          class="org.dolanan.game.dakon.internal.capture.Facing"/>
    <part id="levy" name="%part.levy" game="dakon" option="captures"
          class="org.dolanan.game.dakon.internal.capture.Levy"/>
    <part id="last-seeds" name="%part.last-seeds" game="dakon" option="captures"
          class="org.dolanan.game.dakon.internal.capture.LastSeeds"/>
    <part id="claim" name="%part.claim" game="dakon" option="captures"
          class="org.dolanan.game.dakon.internal.capture.Claim"/>
    <part id="raid" name="%part.raid" game="dakon" option="captures"
          class="org.dolanan.game.dakon.internal.capture.Raid"/>
    <part id="skip" name="%part.skip" game="dakon" option="sowing"
          class="org.dolanan.game.dakon.internal.restriction.Skip"/>
    <part id="relay-if" name="%part.relay-if" game="dakon" option="sowing"
          class="org.dolanan.game.dakon.internal.restriction.RelayIf"/>
    <part id="avoid" name="%part.avoid" game="dakon" option="restrictions"
          class="org.dolanan.game.dakon.internal.restriction.Avoid"/>
    <part id="last-pits" name="%part.last-pits" game="dakon" option="restrictions"
          class="org.dolanan.game.dakon.internal.restriction.LastPits"/>
    <part id="land-empty" name="%part.land-empty" game="dakon" option="restrictions"
          class="org.dolanan.game.dakon.internal.restriction.LandEmpty"/>
    <part id="opposite" name="%part.opposite" game="dakon" option="restrictions"
          class="org.dolanan.game.dakon.internal.restriction.Opposite"/>
    <part id="no-return" name="%part.no-return" game="dakon" option="restrictions"
          class="org.dolanan.game.dakon.internal.restriction.NoReturn"/>
    <example game="dakon" file="examples/five-again.toml"/>
    <example game="dakon" file="examples/no-singles.toml"/>
    <example game="dakon" file="examples/not-the-fullest.toml"/>
    <example game="dakon" file="examples/no-repeat.toml"/>
    <example game="dakon" file="examples/leader-pays.toml"/>
    <example game="dakon" file="examples/three-captures.toml"/>
    <example game="dakon" file="examples/capture-again.toml"/>
    <example game="dakon" file="examples/two-relays.toml"/>
    <example game="dakon" file="examples/home-relays.toml"/>
    <example game="dakon" file="examples/fours.toml"/>
    <example game="dakon" file="examples/overflow.toml"/>
    <example game="dakon" file="examples/twos-and-threes.toml"/>
    <example game="dakon" file="examples/twins.toml"/>
    <example game="dakon" file="examples/sweep.toml"/>
    <example game="dakon" file="examples/toll.toml"/>
    <example game="dakon" file="examples/homestead.toml"/>
    <example game="dakon" file="examples/bounce.toml"/>
    <example game="dakon" file="examples/safe-heaps.toml"/>
    <example game="dakon" file="examples/skip-empty.toml"/>
    <example game="dakon" file="examples/short-first-turn.toml"/>
    <example game="dakon" file="examples/knockout.toml"/>
  </extension>
  <extension point="org.dolanan.api.renderers">
    <renderer id="boat" name="%renderer.name" game="dakon" class="org.dolanan.game.dakon.internal.boat.BoatRenderer"
              handles="more-moves territory marked-seeds points"/>
    <skin game="dakon" id="beach" name="%skin.beach" file="skins/beach/skin.toml"/>
  </extension>
  <extension point="org.dolanan.api.opponents">
    <opponent id="dakon-search" name="%opponent.name" game="dakon" rank="60" nodes="10,1500,200000"
              handles="more-moves territory marked-seeds points decided-otherwise learnt-evaluation"
              class="org.dolanan.game.dakon.internal.search.DakonSearch"/>
  </extension>
</plugin>
