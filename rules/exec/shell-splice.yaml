id: exec/shell-splice
level: error
cwe: [78]
message: A caller's value is spliced into a shell command.
reason: The caller passes what looks like data, and a space, quote or semicolon in it changes the command.
fix: Pass a list of arguments and leave the shell out, or escape the value.
fix_in:
  python: Give `subprocess.run` a list of arguments, without `shell=True`, or escape the value with `shlex.quote`.
  javascript: Give `execFile` or `spawn` the program and a list of arguments, without the `shell` option.
match: {effect: shell.run, language: [python, javascript], script: {from: caller, spliced: true}}
edits:
  - {language: python, recipe: argument_list}
  - {language: javascript, recipe: argument_list}
  - language: python
    escape: '^\{(?<value>[\w.]+(?:\[[^\[\]{}]+\])*)\}'
    with: shlex.quote(str(${value}))
    import: import shlex
  - language: python
    escape: '^["''] *\+ *(?<value>[\w.]+(?:\[[^\[\]]+\])*) *(?:[,)]|\+ *["''] |$)'
    with: shlex.quote(${value})
    import: import shlex
supersedes: [exec/caller-eval, exec/hidden-code]
examples:
  flag:
    - python: |
        import subprocess

        def checkout(branch):
            subprocess.run(f"git checkout {branch}", shell=True)
    - python: |
        import os, sys
        os.system("gzip " + sys.argv[1])
    - python: |
        import os
        os.system("mkdir {}".format(input("Name: ")))
    - javascript: |
        const { execSync } = require("child_process");
        exports.checkout = (branch) => execSync(`git checkout ${branch}`);
    - javascript: |
        const cp = require("child_process");
        cp.exec("gzip " + process.argv[2]);
  pass:
    - python: |
        import subprocess

        def checkout(branch):
            subprocess.run(["git", "checkout", branch])
    - python: |
        import os, shlex, sys
        os.system("gzip " + shlex.quote(sys.argv[1]))
    - python: |
        import os

        def _checkout(branch):
            os.system(f"git checkout {branch}")

        _checkout("main")
    - javascript: |
        const cp = require("child_process");
        cp.execFile("gzip", [process.argv[2]]);
