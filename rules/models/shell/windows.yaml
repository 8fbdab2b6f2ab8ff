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
  # Switches need no blank between them, and `*.*` is every name.
  let: {switches: "[w for w in operands if matches(w, '^(/[A-Za-z](:-?[A-Za-z]+)?)+$')]"}
  effects:
    - effect: file.delete
      path: "[w.replace('\\\\', '/').replace('*.*', '*') if matches(w, r'(^|[/\\\\])\\*\\.\\*$') else w.replace('\\\\', '/') for w in operands if w not in switches]"
      recursive: "matches(''.join(switches), '(?i)/s') or matches(' '.join(arguments), '(?i) -r|^-r')"
- program: [Format-Volume, Clear-Disk, Remove-Partition, Remove-S3Bucket]
  effects: [{unless: "'-WhatIf' in arguments", effect: data.destroy}]
- program: [Remove-AzResourceGroup, Remove-AzVM, Remove-VM]
  effects: [{unless: "'-WhatIf' in arguments", effect: infrastructure.destroy}]
- program: vssadmin
  effects: [{when: "matches(' '.join(arguments), '(?i)^delete shadows')", effect: data.destroy}]

- program: [certutil, CertUtil]
  let:
    line: "' '.join(arguments)"
    words: "[w for w in arguments if not matches(w, r'^[-/]\\w+$')]"
    fetches: matches(line, '(?i)(^| )[-/]urlcache ') and len(words) > 0 and not matches(line, r'(?i) delete$|\*')
  effects:
    - {when: fetches, effect: net.request, url: "words[0]"}
    - {when: fetches and len(words) > 1, effect: file.write, path: "words[1]", data: "download(words[0])"}
  stdout: digest(read(words[0])) if matches(line, '(?i)(^| )[-/]hashfile ') else local('the output of certutil')
# After the job's name and any options come a source and a target.
- program: bitsadmin
  let:
    copies: matches(' '.join(arguments), '(?i)(^| )/(transfer|addfile) ') and len(arguments) > 3
    uploads: matches(' '.join(arguments), '(?i) /upload ')
  effects:
    - {when: copies, effect: net.request, url: "arguments[-2]", data: "read(arguments[-1]) if uploads else None"}
    - {when: copies and not uploads, effect: file.write, path: "arguments[-1]", data: "download(arguments[-2])"}
- program: [mshta, cscript, wscript]
  let: {script: "[w for w in arguments if not matches(w, r'^(//\\w|/\\w+(:|$))')][:1]"}
  effects:
    - {each: "[w for w in script if matches(w, '(?i)^https?://')]", effect: process.run, argv: "[download(item)]"}
    - {effect: file.run, path: "[w for w in script if not matches(w, r'^\\w\\w+:')]", language: "'Windows Script Host'"}
- program: wsl
  syntax: options-first
  flags: {manages: [--install, --import, --export, --mount, --unmount, --manage, --set-version, -l, --list]}
  options: {removed: --unregister}
  other_options: [-d, --distribution, -u, --user, --cd, --shell-type, -s, --set-default, -t, --terminate, --set-default-version]
  effects:
    - {when: removed is not None, effect: data.destroy}
    - {when: operands and not manages, effect: process.run, argv: operands, stdin: stdin}
