<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application visible="false">
      <run class="org.dolanan.workbench.WorkbenchApplication"/>
    </application>
  </extension>
  <extension id="product" point="org.eclipse.core.runtime.products">
    <product name="Dolanan" application="org.dolanan.cli.application">
      <property name="applicationXMI" value="org.dolanan.workbench/Application.e4xmi"/>
      <property name="lifeCycleURI" value="bundleclass://org.dolanan.workbench/org.dolanan.workbench.LifeCycle"/>
      <!-- A saved model would override the shipped one after an upgrade. -->
      <property name="persistState" value="false"/>
      <property name="clearPersistedState" value="true"/>
    </product>
  </extension>
  <extension point="org.eclipse.e4.ui.css.swt.theme">
    <theme id="org.dolanan.workbench.light" label="Light" basestylesheeturi="css/light.css"/>
    <theme id="org.dolanan.workbench.dark" label="Dark" basestylesheeturi="css/dark.css"/>
  </extension>
</plugin>
