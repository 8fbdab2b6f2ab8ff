# What a program learns from its caller and its machine.

- value: os.{environ,environb}
  is: environment()
- call: os.{getenv,getenvb}
  params: [key, default]
  returns: either(env(key), default) if default else env(key)
- call: os.putenv
  params: [key, value]
  effects: [{effect: env.set, name: key, value: value}]
- value: sys.{argv,orig_argv}
  is: "[script_path(), *argv()]"
- value: sys.executable
  is: "'python3'"
- value: sys.stdin
  is: typed('sys.stdin', stdin())
- call: [input, raw_input, fileinput.input, "sys.stdin{,.buffer}.{read,readline}"]
  returns: stdin()
- call: ["{click,typer}.prompt", rich.prompt.Prompt.ask, "rich.console.Console().input"]
  returns: >-
    credential('a password prompt') if kwargs.hide_input or kwargs.password
    else harmless() if kwargs.choices or api(kwargs.type) in ['int', 'float', 'bool', 'click.Choice()']
    else caller('typed input')

- call: os.{getcwd,getcwdb}
  returns: either(cwd(), local('the working folder'))
- call:
    - os.{getuid,geteuid,getgid,getegid,cpu_count,urandom}
    - os.path.{getsize,getmtime}
    - multiprocessing.cpu_count
    - platform.{system,machine,python_version}
    - time.{monotonic,perf_counter}
    - datetime.{datetime,date}.{now,utcnow,today,fromtimestamp}
    - datetime.{datetime,date,timedelta}
    - random.{random,randint,randrange,getrandbits,uniform}
    - secrets.{token_hex,token_urlsafe,token_bytes,randbelow,randbits}
    - uuid.{uuid1,uuid3,uuid4,uuid5,uuid7}
    - math.*
    - decimal.Decimal
  returns: harmless()
- call: os.{getpid,getppid}
  returns: guessable('a process id')
- call: time.{time,time_ns}
  returns: guessable('the time')
- value: [sys.platform, sys.version_info, os.name]
  is: harmless()
- value: os.{sep,path.sep}
  is: "'/'"
- value: os.{devnull,path.devnull}
  is: "'/dev/null'"
- value: os.linesep
  is: "'\\n'"
- call: time.strftime
  returns: derive(*arguments)
# A test's parameters are fixtures and cases that its author wrote.
- parameter: {function: "test*", file: ["test_*.py", "*_test.py"]}
  is: harmless()
- parameter: {decorator: pytest.fixture}
  is: harmless()
- call: "{random,secrets}.choice"
  params: [seq]
  returns: element(seq)
