# Running code and programs.

- call: [Invoke-Expression, iex, "$ExecutionContext.InvokeCommand.{InvokeScript,ExpandString}", "[PowerShell].Create().AddScript"]
  params: [Command]
  let: {given: Command if Command is not None else self}
  captures: "False"
  effects:
    - {effect: code.run, code: "'\\n'.join(given) if is_list(given) else text(given)", language: "'powershell'", inline: true}
  returns: None if is_known(given) else derive(output())
- call: ["[ScriptBlock].Create", $ExecutionContext.InvokeCommand.NewScriptBlock]
  params: [script]
  returns: partial(typed('Invoke-Expression'), script)
- call: [Invoke-Command, icm, Start-Job, sajb, Start-ThreadJob, Measure-Command]
  params: [ScriptBlock|Command|Expression, second]
  keywords: [ArgumentList|Args, FilePath]
  switches: [AsJob, NoNewScope, UseSSL, HideComputerName, RunAsAdministrator, RunAs32]
  let: {given: "ArgumentList if is_list(ArgumentList) else [] if ArgumentList is None else [ArgumentList]"}
  effects: [{when: FilePath is not None, effect: file.run, path: FilePath, language: "'powershell'", arguments: given}]
  # A computer or a session may come first.
  returns: call(second if is_function(second) else ScriptBlock, *given)
- call: Add-Type
  params: [TypeDefinition]
  keywords: [Path|LiteralPath, MemberDefinition]
  switches: [PassThru, IgnoreWarnings]
  let: {source: TypeDefinition or MemberDefinition}
  effects:
    - {when: source is not None, effect: code.run, code: source, language: "'C#'"}
    - {when: Path is not None, effect: file.run, path: Path}
  returns: None
- call: "[Assembly].Load"
  params: [image]
  effects: [{when: "has_origin(image, 'download') or has_origin(image, 'encoded')", effect: code.run, code: image, language: "'.NET'"}]
- call: "[Assembly].{LoadFile,LoadFrom}"
  params: [path]
  effects: [{effect: file.run, path: path}]

# The arguments are joined by spaces and split again. A bare name is looked for in the working folder too.
- call: [Start-Process, saps, start, Invoke-Item, ii, "[Process].Start"]
  params: [FilePath|Path|PSPath, ArgumentList|Args]
  keywords: [WorkingDirectory]
  switches: [Wait, NoNewWindow|nnw, PassThru, LoadUserProfile|Lup, UseNewEnvironment]
  let:
    program: "'./' + FilePath if matches(FilePath, r'^[\\w.-]+$') else FilePath"
    line: (' '.join(ArgumentList) if is_list(ArgumentList) else text(ArgumentList)).replace('\\', '/')
    is_document: matches(FilePath, r'(?i)\.(pdf|txt|log|md|csv|json|html?|png|jpe?g|gif|svg|mp[34]|docx|xlsx|pptx|zip)$')
  effects:
    - {when: is_document, effect: desktop.open, target: FilePath}
    - {unless: is_document, effect: process.run, argv: "[program] + shell_split(line)", folder: WorkingDirectory}
  returns: local('a process')
- call: "[Shell]().{Run,Exec}"
  params: [line]
  effects: [{effect: shell.run, shell: "'cmd'", script: line}]

- call: [Register-ScheduledTask, Register-ScheduledJob]
  effects: [{effect: schedule.write, job: kwargs}]
- call: [Stop-Computer, Restart-Computer, Remove-LocalUser]
  switches: [Force, WhatIf|wi]
  effects: [{unless: WhatIf == True, effect: system.change}]
- call: [Format-Volume, Clear-Disk, Remove-Partition, Remove-S3Bucket]
  switches: [Force, DeleteBucketContent, WhatIf|wi]
  effects: [{unless: WhatIf == True, effect: data.destroy}]
- call: [Remove-AzResourceGroup, Remove-AzVM, Remove-VM]
  switches: [Force, AsJob, NoWait, WhatIf|wi]
  effects: [{unless: WhatIf == True, effect: infrastructure.destroy}]
- call: [Publish-Module, Publish-Script, Publish-PSResource]
  switches: [Force, WhatIf|wi]
  effects: [{unless: WhatIf == True, effect: package.publish}]
- call: Invoke-Sqlcmd
  params: [Query]
  switches: [TrustServerCertificate, AbortOnError, DisableVariables]
  effects: [{when: Query is not None, effect: sql.run, statement: Query}]

# These formatters make whatever objects the data names.
- call: "[{BinaryFormatter,SoapFormatter,NetDataContractSerializer,LosFormatter,ObjectStateFormatter}]().{Deserialize,UnsafeDeserialize,ReadObject}"
  params: [stream]
  effects: [{effect: deserialize, data: stream, format: "'BinaryFormatter'"}]
