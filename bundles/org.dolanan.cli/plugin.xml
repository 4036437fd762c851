<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension id="application" point="org.eclipse.core.runtime.applications">
    <application cardinality="singleton-global" thread="main">
      <run class="org.dolanan.cli.Application"/>
    </application>
  </extension>
</plugin>
