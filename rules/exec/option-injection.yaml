id: exec/option-injection
level: error
cwe: [88]
message: Untrusted input can be read as an option of the program.
reason: A word that starts with a dash needs no shell. `git --upload-pack`, `rg --pre` and their kin run a command or write a file.
fix: Put `--` before the value, or refuse a value that starts with `-`.
fix_in:
  python: Put `"--"` before the value in the list. Where that would change its meaning, as for a git revision, refuse it if `value.startswith("-")`.
  javascript: Put `"--"` before the value in the list. Where that would change its meaning, as for a git revision, refuse it if `value.startsWith("-")`.
match: {effect: process.option, word: {from: untrusted, for: option, by: [client, model]}}
examples:
  flag:
    - python: |
        import subprocess
        from flask import request
        subprocess.run(["git", "clone", request.form["url"], "work"])
    - javascript: |
        const { execFile } = require("child_process");
        const app = require("express")();
        app.get("/search", (req) => execFile("rg", ["--json", req.query.word]));
  pass:
    - python: |
        import subprocess
        from flask import request
        subprocess.run(["git", "clone", "--", request.form["url"], "work"])
    - javascript: |
        const { execFile } = require("child_process");
        const app = require("express")();
        app.get("/diff", (req, res) => {
          if (req.query.revision.startsWith("-")) return res.sendStatus(400);
          execFile("git", ["diff", req.query.revision]);
        });
