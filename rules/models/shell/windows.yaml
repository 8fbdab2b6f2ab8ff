# Windows' own programs and the commands of cmd.

- program: [cmd, CMD, Cmd]
  syntax: windows
  flags: {other: [/s, /q, /d, /a, /u, /e, /f, /v, /t]}
  options: {first: [/c, /k, /r]}
  ends_options: [/c, /k, /r]
  # It reads all of its words again as one line, in which whoever started it has quoted those with a space.
  let: {line: "first if not operands else ' '.join(['\"' + w + '\"' if matches(w, '^[^\"]* [^\"]*$') else w for w in [first] + operands])"}
  effects:
    - {when: first is not None, effect: shell.run, shell: "'cmd'", script: line, stdin: stdin}
    - {when: first is None and stdin is not None, effect: shell.run, shell: "'cmd'", script: stdin}
- program: [msiexec, MsiExec]
  effects:
    - {each: "[w for w in arguments if matches(w, r'(?i)^https?://')]", effect: process.run, argv: "[download(item)]"}
    - {effect: file.run, path: "[w for w in arguments if not matches(w, r'(?i)^(https?://|[/-]\\w+\\W?\\w*$)|=')]"}
# An agent on Windows may send a cmdlet through a tool that is named for Bash.
- program: [Remove-Item, remove-item, ri]
  syntax: single-dash
  flags: {recursive: [-Recurse, -recurse, -Recurs, -Rec, -rec, -R, -r], looks: [-WhatIf, -whatif]}
  lists: {named: [-Path, -path, -LiteralPath, -literalpath], filters: [-Filter, -Include]}
  other_options: [-Exclude, -ErrorAction, -ea]
  effects:
    - {unless: looks, effect: file.delete, path: "[w.strip(',') for w in operands + named]", recursive: recursive, filtered: len(filters) > 0}
- program: [rd, del, erase]
  effects:
    - effect: file.delete
      path: "[w.replace('\\\\', '/') for w in operands if not matches(w, '^/[A-Za-z]$')]"
      recursive: "'/s' in operands or '/S' in operands or matches(' '.join(arguments), '(?i) -r|^-r')"
- program: [Format-Volume, Clear-Disk, Remove-Partition]
  effects: [{unless: "'-WhatIf' in arguments", effect: data.destroy}]
