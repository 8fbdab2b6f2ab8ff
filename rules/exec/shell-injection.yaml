id: exec/shell-injection
level: error
cwe: [78]
message: Untrusted input is run by a shell.
reason: Whoever sends the input can add commands of their own, and quote marks typed around it do not stop them.
fix: Pass a list of arguments and leave the shell out, or escape the value.
fix_in:
  python: Give `subprocess.run` a list of arguments, without `shell=True`, or escape the value with `shlex.quote`.
  javascript: Give `execFile` or `spawn` the program and a list of arguments, without the `shell` option.
  bash: 'Run the command without `eval`, or keep the text constant and pass the value beside it: `sh -c ''… "$1"'' sh "$value"`.'
  workflow: Set a variable to it under the step's `env`, or your CI's equivalent, and read that in the script, as `"$NAME"` in a shell.
match: {effect: shell.run, script: {from: untrusted}}
supersedes: [exec/code-injection, exec/caller-eval, exec/shell-splice, exec/hidden-code, exec/arithmetic-injection,
  exec/option-injection, path/traversal, ssrf/chosen-host]
edits:
  - {language: python, recipe: argument_list}
  - {language: javascript, recipe: argument_list}
  - {language: bash, recipe: step_variable}
  - language: python
    escape: '^\{(?<value>[\w.]+(?:\[[^\[\]{}]+\])*)\}'
    with: shlex.quote(str(${value}))
    import: import shlex
  - language: python
    escape: '^["''] *\+ *(?<value>[\w.]+(?:\[[^\[\]]+\])*) *(?:[,)]|\+ *["''] |$)'
    with: shlex.quote(${value})
    import: import shlex
examples:
  flag:
    - python: |
        import subprocess
        from flask import request

        def lookup():
            domain = request.args["domain"]
            return subprocess.check_output(f"whois {domain}", shell=True)
    - python: |
        import os
        from flask import request
        os.system("convert " + request.form["image"] + " out.png")
    - python: |
        import os
        from flask import request
        os.popen("grep '%s' notes.txt" % request.args.get("word"))
    - python: |
        import subprocess
        from flask import request
        subprocess.run(["sh", "-c", request.json["command"]])
    - javascript: |
        const { execSync } = require("child_process");
        const app = require("express")();
        app.get("/whois", (req, res) => res.send(execSync(`whois ${req.query.domain}`)));
    - typescript: |
        import { spawn } from "node:child_process";
        import express from "express";
        express().post("/tag", (req) => spawn("git", ["tag", req.body.name as string], { shell: true }));
    - .github/workflows/greet.yml: |
        on: pull_request
        jobs:
          greet:
            runs-on: ubuntu-latest
            steps:
              - run: echo "Thanks for ${{ github.event.pull_request.title }}"
  pass:
    - python: |
        import subprocess
        from flask import request
        subprocess.check_output(["whois", "--", request.args["domain"]])
    - python: |
        import os, shlex
        from flask import request
        os.system("whois -- " + shlex.quote(request.args["domain"]))
    - python: |
        import os
        from flask import request
        os.system(f"head -n {int(request.args['count'])} notes.txt")
    - javascript: |
        const { execFileSync } = require("child_process");
        const app = require("express")();
        app.get("/whois", (req, res) => res.send(execFileSync("whois", ["--", req.query.domain])));
    - .github/workflows/greet.yml: |
        on: pull_request
        jobs:
          greet:
            runs-on: ubuntu-latest
            steps:
              - run: echo "Thanks for $SUBJECT"
                env:
                  SUBJECT: ${{ github.event.pull_request.title }}
