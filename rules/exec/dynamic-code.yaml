id: exec/dynamic-code
level: warning
cwe: [95]
message: Text that is not constant is run as code.
reason: Whoever can change the text can run code here. A `vm` context is not a security boundary.
fix: Read it as data, or put the code in a module and import it.
match:
  - {effect: code.run, language: [python, javascript], code: {from: local}}
  - {effect: code.run, language: [python, javascript], code: {from: caller}, isolated: true}
examples:
  flag:
    - python: exec(open("settings.conf").read())
    - python: |
        import os
        limits = eval(os.environ["LIMITS"])
    - javascript: eval(process.env.LIMITS);
    - javascript: |
        const vm = require("vm");
        exports.compute = (formula) => vm.runInNewContext(formula);
  pass:
    - python: |
        import json, os
        limits = json.loads(os.environ["LIMITS"])
    - javascript: const root = Function("return this")();
