id: exec/code-injection
level: error
cwe: [94, 95]
message: Untrusted input is run as code.
reason: Whoever sends the input, or steers the model that wrote it, gets all the rights of this program.
fix: Parse it as data, or let it pick from a table of functions.
fix_in:
  powershell: Run the command with the call operator, as in `& program $argument`, or read the value with `ConvertFrom-Json`.
  python: Parse it with `json.loads` or `ast.literal_eval`, or let it pick from a dict of functions.
  javascript: Parse it with `JSON.parse`, or let it pick from a `Map` of functions.
  bash: Keep the code constant, and give it the value as an argument or in a variable of the environment.
  workflow: Set a variable to it under the step's `env`, or your CI's equivalent, and read that in the script, as `process.env.NAME` or `os.environ["NAME"]`.
match: {effect: code.run, code: {from: untrusted}}
supersedes: [exec/caller-eval, exec/hidden-code]
examples:
  flag:
    - python: |
        from flask import request
        total = eval(request.args["sum"])
    - python: |
        from openai import OpenAI
        answer = OpenAI().chat.completions.create(model="small", messages=[])
        exec(answer.choices[0].message.content)
    - python: |
        import subprocess
        from flask import request
        subprocess.run(["python3", "-c", request.form["program"]])
    - javascript: |
        const app = require("express")();
        app.post("/sum", (req, res) => res.json(eval(req.body.sum)));
    - javascript: |
        const app = require("express")();
        app.post("/filter", (req, res) => res.json(new Function("row", req.body.test)({})));
  pass:
    - python: |
        import ast
        from flask import request
        numbers = ast.literal_eval(request.args["numbers"])
    - javascript: |
        const app = require("express")();
        app.post("/sum", (req, res) => res.json(JSON.parse(req.body.numbers)));
