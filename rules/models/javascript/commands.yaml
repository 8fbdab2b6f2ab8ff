# Libraries that run commands: here, on another host or in a container.

- call: "execa{,.execa,.execaSync,.sync,.$,.$.sync}"
  params: [command, args, more]
  keywords: [tagged]
  let:
    options: args if is_map(args) else more
    argv: shell_split(command) if tagged else [command] if is_map(args) else [command, *(args or [])]
  effects:
    - {when: options.shell, effect: shell.run, script: "' '.join(argv)", stdin: options.input, folder: options.cwd}
    - unless: options.shell or is_map(command)
      effect: process.run
      argv: argv
      stdin: options.input
      folder: options.cwd
  returns: >-
    partial(typed('execa.execa'), more=command) if is_map(command)
    else typed('execa.Result()', output(), exitCode=harmless())
- call: execa.{execaCommand,execaCommandSync,command,commandSync}
  params: [command, options]
  effects:
    - {when: options.shell, effect: shell.run, script: command, stdin: options.input, folder: options.cwd}
    - unless: options.shell
      effect: process.run
      argv: shell_split(command)
      stdin: options.input
      folder: options.cwd
  returns: typed('execa.Result()', output(), exitCode=harmless())
- call: execa.{execaNode,node}
  params: [script, args]
  effects: [{effect: process.run, argv: "['node', script, *(args if is_list(args) else [])]"}]
  returns: typed('execa.Result()', output(), exitCode=harmless())
# A tag escapes the values in its template. Called with options, it gives another tag.
- call: ["{zx,bun,Bun,dax-sh}.${,.sync}", $]
  params: [script]
  keywords: [tagged, options]
  effects: [{effect: shell.run, script: script, folder: options.cwd, when: tagged}]
  returns: >-
    typed('execa.Result()', output(), exitCode=harmless()) if tagged
    else partial(typed('zx.$'), options=script) if is_map(script) else derive(script, local('an element'))
- call: execa.Result().{text,toString}
  returns: text(self)

- call: "{shelljs.exec,sudo-prompt.exec,@vscode/sudo-prompt.exec,node-cmd.run,node-cmd.runSync}"
  params: [command]
  effects: [{effect: shell.run, script: command}]
  returns: typed('execa.Result()', output(), code=harmless())
- call: shelljs.{rm,cp,mv,chmod,cat}
  effects: [{effect: process.run, argv: "[name, *arguments]"}]
  returns: output()
- call: "{node-pty.spawn,tinyexec.x,tinyexec.exec,nano-spawn}"
  params: [command, args]
  effects: [{effect: process.run, argv: "[command] if is_map(args) else [command, *(args or [])]"}]
  returns: >-
    typed('child_process.Input()', interpreter=[command] if matches(command, r'(^|/)(ba|z)?sh$') and not args[0]
    else None)
- call: ["{ssh2.Client().exec,node-ssh.NodeSSH().execCommand,?.ssh.execCommand}"]
  params: [command]
  effects: [{effect: shell.run, script: command, remote: true}]

- call: "{dockerode(),?.docker}.{createContainer,run}"
  let: {host: "arguments[3 if name == 'run' else 0].HostConfig"}
  effects:
    - effect: container.run
      privileged: is_known(host.Privileged) and host.Privileged or False
      mounts: host.Binds or []
- call: vscode.window.createTerminal().sendText
  params: [text]
  effects: [{effect: shell.run, script: text}]
- call: python-shell.PythonShell.runString
  params: [code]
  effects: [{effect: code.run, code: code, language: "'python'"}]

- value: "@vscode/ripgrep.rgPath"
  is: "'rg'"
