@ECHO don't ^& stop & rmdir /s /q "%UserProfile%\a b" 2>nul && (type a.txt | findstr x >> out.txt)
if not exist a start "" /wait call setup.exe
rem del x
