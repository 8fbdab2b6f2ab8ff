# Libraries that run commands: here, on another host or in a container.

- call: pexpect.{run,runu,popen_spawn.PopenSpawn}
  params: [command|cmd]
  returns: typed('pexpect').spawn(command)
- call: pexpect.{spawn,spawnu}
  params: [command, args]
  effects: [{effect: process.run, argv: "[command, *args] if is_list(args) else shell_split(command)"}]
  returns: typed('pexpect.spawn()', output(), shell=matches(command, r'(^|/)(ba|z|da)?sh$'))
- call: "{pexpect.spawn(),pexpect.pxssh.pxssh()}.sendline"
  params: [s]
  effects: [{effect: shell.run, script: s, when: "self.shell or api(self) == 'pexpect.pxssh.pxssh()'"}]
- call:
    - "{paramiko.**,?.*}.exec_command"
    - "{asyncssh.connect(),fabric.Connection(),fabric.*Group(),fabric.api}.{run,sudo}"
  params: [command]
  effects: [{effect: shell.run, script: command, remote: true}]
  returns: local('the output of a command')
- call:
    - invoke.{,Context().,context.Context().}{run,sudo}
    - fabric.{Connection(),api}.local
    - delegator.run
    - sarge.{run,capture_stdout}
  params: [command|cmd]
  effects: [{effect: shell.run, script: command}]
  returns: typed('subprocess.CompletedProcess()', output())
- parameter: {decorator: "{invoke,fabric}.task", position: 0}
  is: typed('invoke.Context()')
- call: sh.{bash,sh,zsh,rm,curl,wget,chmod,git,sudo,python,python3}
  effects: [{effect: process.run, argv: "[name, *arguments]", stdin: kwargs._in}]
  returns: output()
- call: sh.Command
  params: [path]
  effects: [{effect: process.run, argv: "[path]"}]
- call: ["{anyio,trio}.{run_process,open_process}"]
  params: [command]
  effects:
    - {effect: process.run, argv: command, when: is_list(command)}
    - {effect: shell.run, script: command, when: is_text(command)}
  returns: typed('subprocess.CompletedProcess()', output(), returncode=harmless())

- call: "{docker.from_env(),docker.DockerClient(),?.client,?.docker_client}.containers.{run,create}"
  keywords: [privileged, volumes]
  effects:
    - effect: container.run
      privileged: is_known(privileged) and privileged or False
      mounts: list(volumes or [])
- call: "**.exec_run"
  params: [cmd]
  effects: [{effect: process.run, argv: cmd if is_list(cmd) else shell_split(cmd), remote: true}]
- call: airflow.{operators.bash,operators.bash_operator,providers.standard.operators.bash}.BashOperator
  keywords: [bash_command]
  # Jinja's statements are not shell.
  effects: [{effect: shell.run, script: bash_command, unless: "is_known(bash_command) and matches(bash_command, '[{][{%]')"}]
- call: [pip.main, pip._internal.main]
  params: [args]
  effects: [{effect: process.run, argv: "['pip', *args]"}]
- call: crontab.CronTab().new
  params: [command]
  effects: [{effect: schedule.write, job: command}]
