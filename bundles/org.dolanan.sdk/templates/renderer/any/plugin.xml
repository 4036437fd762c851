<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.renderers">
    <renderer id="template-slug" name="Template Name" game="template-game" class="org.example.template.Buttons"/>
  </extension>
</plugin>
