<?xml version="1.0" encoding="UTF-8"?>
<feature id="org.dolanan.platform.feature" label="Dolanan" version="1.1.0.qualifier" provider-name="Dolanan">
  <description>The workbench and the command line, without any game.</description>
  <plugin id="org.dolanan.api" version="0.0.0"/>
  <plugin id="org.dolanan.testkit" version="0.0.0"/>
  <plugin id="org.dolanan.core" version="0.0.0"/>
  <plugin id="org.dolanan.lab" version="0.0.0"/>
  <plugin id="org.dolanan.mods" version="0.0.0"/>
  <plugin id="org.dolanan.web" version="0.0.0"/>
  <plugin id="org.dolanan.sdk" version="0.0.0"/>
  <plugin id="org.dolanan.launcher" version="0.0.0"/>
  <plugin id="org.dolanan.cli" version="0.0.0"/>
  <plugin id="org.dolanan.workbench" version="0.0.0"/>
  <plugin id="org.dolanan.opponents" version="0.0.0"/>
  <!-- Needed at run time, although nothing imports them. -->
  <plugin id="org.apache.felix.scr" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.event" version="0.0.0"/>
  <plugin id="org.eclipse.e4.core.di.extensions.supplier" version="0.0.0"/>
  <plugin id="org.eclipse.e4.ui.workbench.renderers.swt" version="0.0.0"/>
  <plugin id="org.dolanan.jface.nl" version="0.0.0"/>
  <plugin id="org.eclipse.swt.svg" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.metadata.repository" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.artifact.repository" version="0.0.0"/>
  <plugin id="org.eclipse.equinox.p2.engine" version="0.0.0"/>
  <plugin id="com.adobe.xmp.xmpcore" version="0.0.0"/>
  <plugin id="org.eclipse.swt.gtk.linux.x86_64" version="0.0.0" os="linux" ws="gtk" arch="x86_64"/>
  <plugin id="org.eclipse.swt.gtk.linux.aarch64" version="0.0.0" os="linux" ws="gtk" arch="aarch64"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.x86_64" version="0.0.0" os="macosx" ws="cocoa" arch="x86_64"/>
  <plugin id="org.eclipse.swt.cocoa.macosx.aarch64" version="0.0.0" os="macosx" ws="cocoa" arch="aarch64"/>
  <plugin id="org.eclipse.swt.win32.win32.x86_64" version="0.0.0" os="win32" ws="win32" arch="x86_64"/>
  <plugin id="org.eclipse.e4.ui.swt.gtk" version="0.0.0" ws="gtk"/>
  <plugin id="org.eclipse.e4.ui.swt.win32" version="0.0.0" ws="win32"/>
  <plugin id="org.eclipse.e4.ui.workbench.renderers.swt.cocoa" version="0.0.0" ws="cocoa"/>
</feature>
