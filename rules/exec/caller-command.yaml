id: exec/caller-command
level: warning
cwe: [78]
message: The caller supplies a whole shell command.
reason: Every caller must now escape what it puts in the command, and those in other files are not checked here.
fix: Take a list of arguments and run it without a shell.
fix_in:
  python: Take a list of arguments, and give it to `subprocess.run` without `shell=True`.
  javascript: Take the program and a list of arguments, and give them to `execFile` or `spawn`.
match: {effect: shell.run, language: [python, javascript], script: {from: caller, spliced: false}}
supersedes: [exec/local-in-shell]
examples:
  flag:
    - python: |
        import subprocess

        def run(line):
            return subprocess.run(line, shell=True, check=True)
    - javascript: |
        const { execSync } = require("child_process");
        exports.run = (line) => execSync(line);
  pass:
    - python: |
        import subprocess

        def run(argv):
            return subprocess.run(argv, check=True)
    - javascript: |
        const { execFileSync } = require("child_process");
        exports.run = (program, args) => execFileSync(program, args);
