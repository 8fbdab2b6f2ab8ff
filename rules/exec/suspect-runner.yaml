id: exec/suspect-runner
level: warning
cwe: [78]
message: Untrusted input is spliced into text for a function that is named like a shell runner.
reason: The function is in another file. If it does what its name says, the sender can add commands.
fix: Give the function a list of arguments, or escape the value.
match: {effect: shell.suspect, script: {from: untrusted, spliced: true}}
examples:
  flag:
    - python: |
        from flask import request
        from .tools import run_shell
        run_shell("whois " + request.args["domain"])
    - javascript: |
        const { execCommand } = require("./tools");
        const app = require("express")();
        app.get("/whois", (req, res) => res.send(execCommand(`whois ${req.query.domain}`)));
  pass:
    - python: |
        from flask import request
        from .tools import run_shell
        run_shell(["whois", request.args["domain"]])
