id: exec/program-injection
level: error
cwe: [78]
message: Untrusted input chooses the program that is run.
reason: Leaving the shell out does not help when the sender can name a shell, or any other program.
fix: Look the program up in a constant table.
match:
  effect: process.run
  # A downloaded version number in a tool's path is everyday practice.
  program: {from: untrusted, not: {from: download, spliced: true}}
examples:
  flag:
    - python: |
        import subprocess
        from flask import request
        subprocess.run([request.args["formatter"], "main.c"])
    - python: |
        import shlex, subprocess
        from flask import request
        subprocess.run(shlex.split(request.form["line"]))
    - javascript: |
        const { spawn } = require("child_process");
        const app = require("express")();
        app.post("/format", (req) => spawn(req.body.formatter, ["main.c"]));
  pass:
    - python: |
        import subprocess
        from flask import request
        FORMATTERS = {"c": "clang-format", "go": "gofmt"}
        subprocess.run([FORMATTERS[request.args["language"]], "main.c"])
    - bash: |
        version=$(curl -fsS https://example.com/latest)
        "./tool-$version/bin/tool" --help
