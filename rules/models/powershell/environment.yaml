# Automatic variables, and Windows' own places. A variable that one system lacks may be null.

- value: [$HOME, "$env:HOME", "$env:USERPROFILE"]
  is: either(home(), None)
# The home folder, with or without a drive before it.
- value: "$env:HOMEPATH"
  is: either('/Users/~', None)
- value: $PSScriptRoot
  is: dirname(script_path())
- value: [$PSCommandPath, "$MyInvocation.MyCommand.{Path,Definition,Source}"]
  is: script_path()
- value: [$PROFILE, "$PROFILE.*"]
  is: home() + '/Documents/PowerShell/Microsoft.PowerShell_profile.ps1'
- value: [$PID]
  is: guessable('the process id')
- value: [$LASTEXITCODE, "$?", $IsWindows, $IsLinux, $IsMacOS, "$env:PROCESSOR_ARCHITECTURE"]
  is: harmless()
- value: ["$env:TEMP", "$env:TMP"]
  is: either(home() + '/AppData/Local/Temp', None)
- value: "$env:APPDATA"
  is: either(home() + '/AppData/Roaming', None)
- value: "$env:LOCALAPPDATA"
  is: either(home() + '/AppData/Local', None)
- value: ["$env:SystemDrive", "$env:HOMEDRIVE"]
  is: either('C:', None)
- value: ["$env:SystemRoot", "$env:windir"]
  is: either('C:/Windows', None)
- value: ["$env:ProgramFiles", "$env:ProgramW6432"]
  is: either('C:/Program Files', None)
- value: "$env:ProgramFiles(x86)"
  is: either('C:/Program Files (x86)', None)
- value: ["$env:ProgramData", "$env:ALLUSERSPROFILE"]
  is: either('C:/ProgramData', None)
- value: "$env:ComSpec"
  is: either('C:/Windows/System32/cmd.exe', None)
- call: "[Environment].GetFolderPath"
  params: [folder]
  returns: home() if matches(folder, '(?i)^UserProfile$') or matches(api(folder), '(?i)UserProfile$') else local('a folder')
- call: "[Environment].GetEnvironmentVariable"
  params: [variable]
  returns: env(variable)
- call: "[Environment].GetEnvironmentVariables"
  returns: environment()
- call: "[Environment].SetEnvironmentVariable"
  params: [variable, value]
  effects: [{effect: env.set, name: variable, value: value}]
  returns: None
- call: "[Environment].Exit"
  effects: [{effect: process.exit}]

- call: [Read-Host, "[Console].ReadLine"]
  switches: [AsSecureString, MaskInput]
  returns: harmless() if AsSecureString else credential('a password prompt') if MaskInput else caller('typed input')
# A secure string prints as the name of its type.
- call: ConvertTo-SecureString
  params: [String]
  switches: [AsPlainText, Force]
  effects: [{when: AsPlainText, effect: secret.use, password: String or self}]
  returns: harmless()
- call: [ConvertFrom-SecureString, Get-Secret, Get-AzKeyVaultSecret]
  switches: [AsPlainText]
  returns: credential('a stored secret') if AsPlainText else harmless()
- value: "**.GetNetworkCredential().Password"
  is: credential('a password')
