@echo off
rem Runs ChessVision from this checkout, building first whatever is stale.
setlocal
set "CV_ROOT=%~dp0"
set "CV_JAVA=java"
if defined JAVA_HOME set "CV_JAVA=%JAVA_HOME%\bin\java"
set "CV_MODULE=cli"
set "CV_MAIN=io.github.chessvision.cli.ChessVisionCommand"
set CV_ARGS=%*
if "%~1"=="lab" (set "CV_MODULE=lab" & set "CV_MAIN=io.github.chessvision.lab.LabCommand")
if "%~1"=="bench" (set "CV_MODULE=bench" & set "CV_MAIN=io.github.chessvision.bench.BenchCommand")
if "%CV_MODULE%"=="lab" set CV_ARGS=%CV_ARGS:*lab=%
if "%CV_MODULE%"=="bench" set CV_ARGS=%CV_ARGS:*bench=%
set "CV_TIER=4"
if "%CV_MODULE%"=="cli" if not "%~1"=="serve" set "CV_TIER=1"
set "CV_TARGET=%CV_ROOT%chessvision-%CV_MODULE%\target"
set "CV_STAMP=%CV_TARGET%\launcher-arguments"
set "CHESSVISION_LAUNCHER=%~f0"
if defined CHESSVISION_CLASSPATH (set "CV_STAMP=%CV_STAMP%-extended" & goto build)

if not exist "%CV_STAMP%" goto build
powershell -NoProfile -Command "$built = (Get-Item -LiteralPath $env:CV_STAMP).LastWriteTime; Set-Location -LiteralPath $env:CV_ROOT; if (@(Get-Item pom.xml, */pom.xml) + @(Get-Item */src/main | Get-ChildItem -Recurse) | Where-Object LastWriteTime -gt $built) { exit 1 }" <nul
if not errorlevel 1 goto run

:build
echo chessvision: building... 1>&2
pushd "%CV_ROOT%"
call mvn -B -q -Dquick "-Dmaven.test.skip" -pl chessvision-%CV_MODULE% -am package 1>&2 <nul
if errorlevel 1 (popd & exit /b 2)
popd
rem The class path is longer than a command line may be, so it goes in an argument file.
powershell -NoProfile -Command "$path = $env:CV_TARGET + '\chessvision-' + $env:CV_MODULE + '.jar;' + [IO.File]::ReadAllText($env:CV_TARGET + '\classpath'); if ($env:CHESSVISION_CLASSPATH) { $path += ';' + $env:CHESSVISION_CLASSPATH }; Set-Content -LiteralPath $env:CV_STAMP ('-cp ' + [char]34 + $path.Replace('\', '/') + [char]34)" <nul

:run
"%CV_JAVA%" -XX:TieredStopAtLevel=%CV_TIER% -XX:+UseSerialGC --enable-native-access=ALL-UNNAMED -Djava.awt.headless=true %JAVA_OPTS% "@%CV_STAMP%" %CV_MAIN% %CV_ARGS%
exit /b %ERRORLEVEL%
