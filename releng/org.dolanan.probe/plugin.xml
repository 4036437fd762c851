<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="probe" point="org.eclipse.e4.workbench.model">
    <processor beforefragment="false" class="org.dolanan.probe.Probe"/>
  </extension>
</plugin>
