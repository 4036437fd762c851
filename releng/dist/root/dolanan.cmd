@echo off
rem Starts Dolanan from the folder that this script is in, also through a symbolic link.
setlocal
set "SELF=%~f0"
for /f "tokens=2 delims=[]" %%L in ('dir /al "%~f0" 2^>nul ^| find "<SYMLINK>"') do set "SELF=%%L"
pushd "%~dp0"
for %%F in ("%SELF%") do set "HERE=%%~dpF"
popd

set "JAVA="
for %%J in (java.exe) do set "JAVA=%%~$PATH:J"
if exist "%JAVA_HOME%\bin\java.exe" set "JAVA=%JAVA_HOME%\bin\java.exe"
if exist "%HERE%dolanan.cfg" set "JAVA=%HERE%..\runtime\bin\java.exe"
if not defined JAVA (
  echo Dolanan needs Java 17 or newer, and found none. Install it, or set JAVA_HOME. 1>&2
  exit /b 1
)

set "VERSION=0"
for /f "tokens=3" %%V in ('call "%JAVA%" -version 2^>^&1 ^| find " version "') do set "VERSION=%%~V"
for /f "delims=.-" %%M in ("%VERSION%") do set "MAJOR=%%M"
if %MAJOR% LSS 17 (
  echo Dolanan needs Java 17 or newer, and found Java %VERSION%. Install a newer one, or set JAVA_HOME. 1>&2
  exit /b 1
)

for %%F in ("%HERE%plugins\org.dolanan.launcher_*") do set "LAUNCHER=%%~fF"
for %%F in ("%HERE%plugins\org.eclipse.osgi_*") do set "EQUINOX=%%~fF"
"%JAVA%" -XX:+UseSerialGC -Xms64m -XX:MetaspaceSize=128m -XX:-UsePerfData --enable-native-access=ALL-UNNAMED %DOLANAN_JAVA_OPTIONS% -cp "%LAUNCHER%;%EQUINOX%" org.dolanan.launcher.Main %*
exit /b %ERRORLEVEL%
