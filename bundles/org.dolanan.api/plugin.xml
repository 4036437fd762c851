<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension-point id="rules" name="Games, variants and parts" schema="schema/rules.exsd"/>
  <extension-point id="renderers" name="Renderers" schema="schema/renderers.exsd"/>
  <extension-point id="opponents" name="Computer players" schema="schema/opponents.exsd"/>
</plugin>
