<?xml version="1.0" encoding="UTF-8"?>
<!-- Makes target/dolanan, which runs on this machine, and one archive for each platform. -->
<project name="dist" default="all" xmlns:if="ant:if" xmlns:unless="ant:unless">
  <property name="version" value="1.1.0"/>
  <property name="bundles" location="../../bundles"/>
  <property name="common" location="target/common"/>
  <property name="products" location="../product/target/products/dolanan"/>

  <target name="all" depends="local, api, archives"/>

  <target name="common">
    <copy todir="${common}">
      <fileset dir="root"/>
      <fileset dir="../.." includes="README.md, CHANGELOG.md, CONTRIBUTING.md, docs/**"/>
      <fileset dir="icons" includes="dolanan.png, dolanan.ico"/>
    </copy>
    <copy todir="${common}/site">
      <fileset dir="../site/target/repository"/>
    </copy>
    <copy todir="${common}/sdk">
      <fileset dir="../sdk/target/repository"/>
    </copy>
    <copy todir="${common}/sdk/schema">
      <fileset dir="${bundles}/org.dolanan.api/schema"/>
    </copy>
    <javadoc destdir="${common}/sdk/javadoc" windowtitle="Dolanan plug-in API" encoding="UTF-8" failonerror="true"
        useexternalfile="true" additionalparam="-quiet -notimestamp -Xdoclint:reference,syntax">
      <packageset dir="${bundles}/org.dolanan.api/src"/>
      <packageset dir="${bundles}/org.dolanan.testkit/src"/>
      <packageset dir="${bundles}/org.dolanan.game.dakon/src" excludes="**/internal/**"/>
      <packageset dir="${bundles}/org.dolanan.game.fruitcrush/src" excludes="**/internal/**"/>
      <packageset dir="${bundles}/org.dolanan.game.slide/src" excludes="**/internal/**"/>
      <packageset dir="${bundles}/org.dolanan.game.popstar/src" excludes="**/internal/**"/>
      <packageset dir="${bundles}/org.dolanan.game.blocks/src" excludes="**/internal/**"/>
      <classpath path="${annotations}"/>
    </javadoc>
    <!-- Equinox is on the plain class path, where a signature is verified at every start and rules out class-data sharing. -->
    <fileset id="equinox" dir="${products}/linux/gtk/x86_64/plugins" includes="org.eclipse.osgi_*.jar"/>
    <zip destfile="${common}/plugins/${toString:equinox}">
      <zipfileset src="${products}/linux/gtk/x86_64/plugins/${toString:equinox}" excludes="META-INF/*.SF, META-INF/*.RSA"/>
    </zip>
    <fixcrlf file="${common}/dolanan" eol="lf"/>
    <fixcrlf file="${common}/jvm.options" eol="lf"/>
    <fixcrlf file="${common}/dolanan.cmd" eol="crlf"/>
  </target>

  <target name="local" depends="common">
    <condition property="os" value="win32">
      <os family="windows"/>
    </condition>
    <condition property="os" value="macosx" else="linux">
      <os family="mac"/>
    </condition>
    <condition property="arch" value="aarch64" else="x86_64">
      <os arch="aarch64"/>
    </condition>
    <copy todir="target/dolanan">
      <fileset dir="${common}"/>
    </copy>
    <copy todir="target/dolanan/plugins" flatten="true">
      <fileset dir="${products}/${os}" includes="*/${arch}/**/plugins/*.jar" excludes="**/org.eclipse.osgi_*"/>
    </copy>
    <chmod file="target/dolanan/dolanan" perm="755"/>
  </target>

  <!-- The packages that plug-ins may use, for comparing with the released ones. -->
  <target name="api" depends="local">
    <unzip dest="target/api">
      <fileset dir="target/dolanan/plugins" includes="org.dolanan.api_*, org.dolanan.testkit_*, org.dolanan.game.*"/>
      <patternset includes="**/*.class" excludes="**/internal/**"/>
    </unzip>
    <zip destfile="target/api.jar" basedir="target/api"/>
  </target>

  <macrodef name="tarball">
    <attribute name="os"/>
    <attribute name="arch"/>
    <attribute name="name"/>
    <attribute name="plugins" default="plugins"/>
    <sequential>
      <tar destfile="target/dolanan-${version}-@{name}-@{arch}.tar.gz" compression="gzip" longfile="posix">
        <tarfileset dir="${common}" prefix="dolanan" excludes="dolanan, dolanan.cmd, dolanan.ico"/>
        <tarfileset dir="${common}" prefix="dolanan" includes="dolanan" filemode="755"/>
        <tarfileset dir="${products}/@{os}/@{arch}/@{plugins}" prefix="dolanan/plugins" excludes="org.eclipse.osgi_*"/>
      </tar>
    </sequential>
  </macrodef>

  <target name="archives" depends="common" unless="skipArchives">
    <tarball name="linux" os="linux/gtk" arch="x86_64"/>
    <tarball name="linux" os="linux/gtk" arch="aarch64"/>
    <tarball name="macos" os="macosx/cocoa" arch="x86_64" plugins="Eclipse.app/Contents/Eclipse/plugins"/>
    <tarball name="macos" os="macosx/cocoa" arch="aarch64" plugins="Eclipse.app/Contents/Eclipse/plugins"/>
    <zip destfile="target/dolanan-${version}-windows-x86_64.zip">
      <zipfileset dir="${common}" prefix="dolanan" excludes="dolanan"/>
      <zipfileset dir="${products}/win32/win32/x86_64/plugins" prefix="dolanan/plugins" excludes="org.eclipse.osgi_*"/>
    </zip>
  </target>
</project>
