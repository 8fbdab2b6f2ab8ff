id: exec/local-in-shell
level: warning
cwe: [78]
message: A value from the environment, a file or another call is spliced into a shell command.
reason: A space or quote in the value breaks the command, and whoever can set the value can add commands.
fix: Pass a list of arguments and leave the shell out, or escape the value.
fix_in:
  python: Give `subprocess.run` a list of arguments, without `shell=True`, or escape the value with `shlex.quote`.
  javascript: Give `execFile` or `spawn` the program and a list of arguments, without the `shell` option.
match: {effect: shell.run, language: [python, javascript], script: {from: local, spliced: true}}
edits:
  - {language: python, recipe: argument_list}
  - {language: javascript, recipe: argument_list}
examples:
  flag:
    - python: |
        import os
        os.system("helm rollback " + os.environ["RELEASE"])
    - python: |
        import subprocess
        version = open("VERSION").read().strip()
        subprocess.call(f"git tag v{version}", shell=True)
    - javascript: |
        const { execSync } = require("child_process");
        execSync(`helm rollback ${process.env.RELEASE}`);
  pass:
    - python: |
        import os, subprocess
        subprocess.run(["helm", "rollback", os.environ["RELEASE"]])
    - python: |
        import os
        os.system("make " + "test")
    - bash: helm rollback "$RELEASE"
