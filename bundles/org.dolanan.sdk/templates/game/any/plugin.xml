<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.dolanan.api.rules">
    <game id="template-slug" name="Template Name" description="Three in a row." defaultVariant="classic"
          class="org.example.template.Noughts"/>
    <variant game="template-slug" file="variants/classic.toml"/>
    <variant game="template-slug" file="variants/reverse.toml"/>
  </extension>
  <extension point="org.dolanan.api.renderers">
    <renderer id="paper" name="Paper" game="template-slug" class="org.example.template.Paper"/>
  </extension>
</plugin>
