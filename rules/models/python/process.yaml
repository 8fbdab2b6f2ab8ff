# Starting processes with the standard library.

- call: [os.system, "{subprocess,commands}.{getoutput,getstatusoutput}"]
  params: [command]
  keywords: [cmd]
  effects: [{effect: shell.run, script: command or cmd}]
  captures: name != 'system'
  returns: harmless() if name == 'system' else output() if name == 'getoutput' else [harmless(), output()]
- call: [os.popen, "os.popen{2,3,4}", platform.popen]
  params: [cmd]
  effects: [{effect: shell.run, script: cmd}]
  returns: typed('io.File()', output())

# With a list and shell=True, only the first element is shell text.
- call: "{subprocess,gevent.subprocess}.{run,call,check_call,check_output,Popen}"
  params: [args]
  keywords: [shell, input, stdin, executable]
  let:
    # The program is not known when unknown lists are added up, or when code elsewhere builds the list.
    is_built: >-
      matches(args, r'^\x{FFFC}{2,}$') if is_text(args) else not is_list(args) and has_origin(args, 'local')
    words: >-
      [args] if api(args) == 'pathlib.Path()' else [local('a program'), *args] if is_built
      else shell_split(args) if is_text(args) else args
    # Naming the first word lets a guard on it count.
    argv: "[words[0], *words[1:]] if not is_list(words) or len(words) == 1 else words"
    fed: input or (text(stdin) if api(stdin) == 'io.File()' else None)
    interprets: matches(text(argv[0]), r'(^|/)((ba|z|da|k)?sh|python[\d.]*|node|cmd(\.exe)?|powershell(\.exe)?)$')
    # Writing to it runs it again, which would report code that is among its arguments twice.
    reader: argv if interprets and not (matches(argv[1], '^-[ce]$') and matches(argv[2], r'^\x{FFFC}$')) else None
  effects:
    - when: shell
      effect: shell.run
      script: args[0] if is_list(args) else args
      stdin: fed
      env: kwargs.env
      folder: kwargs.cwd
    - unless: shell
      effect: process.run
      argv: "[executable, *argv[1:]] if executable else argv"
      stdin: fed
      env: kwargs.env
      folder: kwargs.cwd
    - {when: "interprets and api(stdin) in ['socket.socket()', 'socket.Descriptor()']", effect: shell.remote}
  captures: name == 'check_output' or kwargs.capture_output or kwargs.stdout is not None
  returns: >-
    output() if name == 'check_output' else harmless() if name in ['call', 'check_call']
    else typed('subprocess.CompletedProcess()', output(), stdout=output(), returncode=harmless()) if name == 'run'
    else typed('subprocess.Popen()', output(), stdout=typed('io.File()', output()), returncode=harmless(),
    pid=harmless(), interpreter=reader, stdin=typed('subprocess.Input()', interpreter=reader))
- call: subprocess.Popen().communicate
  params: [input]
  effects: [{when: input and self.interpreter, effect: process.run, argv: self.interpreter, stdin: input}]
  returns: "[text(self), local('the output of a command')]"
- call: subprocess.Input().write
  params: [data]
  effects: [{when: self.interpreter, effect: process.run, argv: self.interpreter, stdin: data}]
- call: subprocess.Popen().{wait,poll}
  returns: harmless()
- value: "?.{child,proc,process}.pid"
  is: harmless()
- call: subprocess.list2cmdline
  params: [seq]
  returns: "' '.join(seq)"

- call: "{asyncio,asyncio.subprocess}.create_subprocess_shell"
  params: [cmd]
  effects: [{effect: shell.run, script: cmd, env: kwargs.env, folder: kwargs.cwd}]
  returns: typed('subprocess.Popen()', output(), returncode=harmless(), pid=harmless())
- call: "{asyncio,asyncio.subprocess}.create_subprocess_exec"
  effects: [{effect: process.run, argv: arguments, env: kwargs.env, folder: kwargs.cwd}]
  returns: typed('subprocess.Popen()', output(), returncode=harmless(), pid=harmless())

- call: os.{execv,execve,execvp,execvpe,posix_spawn,posix_spawnp}
  params: [path|file, args|argv]
  effects: [{effect: process.run, argv: "[path, *args[1:]]"}]
- call: os.{execl,execle,execlp,execlpe}
  params: [path|file, title, "*rest"]
  effects: [{effect: process.run, argv: "[path, *rest]"}]
- call: os.{spawnv,spawnve,spawnvp,spawnvpe}
  params: [mode, path|file, args]
  effects: [{effect: process.run, argv: "[path, *args[1:]]"}]
- call: os.{spawnl,spawnle,spawnlp,spawnlpe}
  params: [mode, path|file, title, "*rest"]
  effects: [{effect: process.run, argv: "[path, *rest]"}]
- call: [pty.spawn, os.startfile]
  params: [argv|filepath]
  effects: [{effect: process.run, argv: "argv if is_list(argv) else [argv]"}]
- call: os.dup2
  params: [fd, fd2]
  effects: [{effect: shell.remote, when: "api(fd) == 'socket.Descriptor()' and fd2 == 0"}]

- call: ["{shlex,pipes,shellescape,oslex,six.moves.shlex}.quote", six.moves.shlex_quote, "{shlex,oslex}.join"]
  params: [s|split_command]
  returns: shell_quote(s)
- call: "{shlex,oslex}.split"
  params: [s]
  returns: shell_split(s)
- call: [shutil.which, distutils.spawn.find_executable]
  params: [cmd|executable]
  returns: either(cmd, None)

- call: "?.{sh,shell,system,exec,exec_cmd,exec_command,execute_cmd,execute_command,run_cmd,run_command,run_bash,*_shell,*_shell_command,shell_exec,shell_run,shell_command}"
  params: [command]
  effects: [{effect: shell.suspect, script: command}]
