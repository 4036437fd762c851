<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.opponents">
    <!-- Take out game="…" to play every turn-based game. The player with the highest rank plays easy, medium and hard. -->
    <opponent id="template-slug" name="Template Name" game="template-game" rank="5" class="org.example.template.Greedy"/>
  </extension>
</plugin>
