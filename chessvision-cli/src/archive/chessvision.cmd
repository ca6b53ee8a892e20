@echo off
rem Runs ChessVision. Needs Java 17 or later.
setlocal
set "CV_JAVA=java"
if defined JAVA_HOME set "CV_JAVA=%JAVA_HOME%\bin\java"
if "%~1"=="serve" (set "CV_TIER=4") else set "CV_TIER=1"
set "CV_PATH=%~dp0lib\*"
if defined CHESSVISION_CLASSPATH set "CV_PATH=%CV_PATH%;%CHESSVISION_CLASSPATH%"
"%CV_JAVA%" -XX:TieredStopAtLevel=%CV_TIER% -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED -Djava.awt.headless=true %JAVA_OPTS% -cp "%CV_PATH%" io.github.chessvision.cli.ChessVisionCommand %*
exit /b %ERRORLEVEL%
