# Starting processes in Node, Deno and Bun.

- call: "{child_process,child-process-promise,mz/child_process}.{exec,execSync}"
  params: [command, options]
  effects: [{effect: shell.run, script: command, stdin: options.input, env: options.env, folder: options.cwd}]
  callbacks: ["local('an error')", output(), "local('the output of a command')"]
  captures: "'inherit' not in [options.stdio, options.stdio[1]]"
  returns: output() if name == 'execSync' else typed('child_process.ChildProcess()', stdout=output(), pid=harmless())
- call:
    - "{child_process,child-process-promise,mz/child_process}.{spawn,spawnSync,execFile,execFileSync}"
    - cross-spawn{,.sync,.spawn}
    - foreground-child{,.foregroundChild}
    - "@expo/spawn-async"
  params: [command, args, more]
  let:
    options: args if is_map(args) else more
    argv: "[command] if is_map(args) or is_function(args) else [command, *(args or [])]"
    interprets: matches(command, r'(^|/)((ba|z|da|k)?sh|python[\d.]*|node|cmd(\.exe)?|powershell(\.exe)?)$')
  effects:
    - when: options.shell
      effect: shell.run
      script: "' '.join(argv)"
      stdin: options.input
      env: options.env
      folder: options.cwd
    - unless: options.shell
      effect: process.run
      argv: argv
      stdin: options.input
      env: options.env
      folder: options.cwd
    - {when: "interprets and api(options.stdio[0]) == 'net.Socket()'", effect: shell.remote}
  callbacks: ["local('an error')", output(), "local('the output of a command')"]
  captures: "'inherit' not in [options.stdio, options.stdio[1]]"
  returns: >-
    output() if name == 'execFileSync' else typed('child_process.ChildProcess()', stdout=output(), pid=harmless(),
    status=harmless(), stdin=typed('child_process.Input()', interpreter=argv if interprets else None))
- call: child_process.Input().{write,end}
  params: [data]
  effects: [{when: data and self.interpreter, effect: process.run, argv: self.interpreter, stdin: data}]
- value: "?.{child,proc,childProcess,subprocess}.pid"
  is: harmless()
- call: child_process.fork
  params: [module, args]
  effects: [{effect: process.run, argv: "['node', module, *(args if is_list(args) else [])]"}]
  returns: typed('child_process.ChildProcess()', local('a child process'), pid=harmless())

- call: Deno.Command
  params: [command, options]
  effects: [{effect: process.run, argv: "[command, *(options.args or [])]"}]
- call: ["{Bun,bun}.{spawn,spawnSync}", Deno.run]
  params: [command]
  effects: [{effect: process.run, argv: command.cmd if is_map(command) else command}]

- call: "?.{sh,shell,exec,execSync,execAsync,execPromise,asyncExec,execCmd,execCommand,executeCommand,runCmd,runCommand,*Shell,*ShellCommand,shellExec}"
  params: [command]
  effects: [{effect: shell.suspect, script: command}]
