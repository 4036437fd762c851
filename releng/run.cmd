@echo off
rem Builds Dolanan on Windows, unless it is built, and starts it. It needs a JDK and Maven 3.9 or later.
rem After changing a source, build again with: mvn clean package -DskipTests
setlocal
set "PRODUCT=%~dp0dist\target\dolanan\dolanan.cmd"
if not exist "%PRODUCT%" (
  call mvn -B -q -f "%~dp0..\pom.xml" clean package -DskipTests 1>&2 || exit /b 1
)
call "%PRODUCT%" %*
