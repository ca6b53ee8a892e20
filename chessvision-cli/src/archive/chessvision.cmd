@echo off
rem Runs ChessVision. Needs Java 17 or later.
setlocal
set "CV_JAVA=java"
if defined JAVA_HOME set "CV_JAVA=%JAVA_HOME%\bin\java"
"%CV_JAVA%" -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED -Djava.awt.headless=true %JAVA_OPTS% -cp "%~dp0lib\*" io.github.chessvision.cli.ChessVisionCommand %*
exit /b %ERRORLEVEL%
