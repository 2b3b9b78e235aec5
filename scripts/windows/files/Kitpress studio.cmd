@echo off
setlocal
title Kitpress
if not exist "%~dp0python\python.exe" goto packed
set "WORK=%USERPROFILE%\Kitpress work"
"%~dp0python\python.exe" -X utf8 -m generator serve --folder "%WORK%" %*
if not errorlevel 2 goto end
rem Another program, or another person's studio, may have the usual port.
"%~dp0python\python.exe" -X utf8 -m generator serve --folder "%WORK%" %* --port 8766
goto end
:packed
echo First unpack the whole zip: right-click it, and choose Extract All.
pause
exit /b
:end
if errorlevel 1 pause
