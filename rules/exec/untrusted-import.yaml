id: exec/untrusted-import
level: warning
cwe: [470, 829]
message: Untrusted input chooses the module or script that is loaded, or a global function.
reason: Loading a file runs it, so the sender can run any code that is on the machine or that they can upload.
fix: Check the name against a constant set first.
match:
  - {effect: module.import, name: {from: untrusted}}
  - {effect: file.run, path: {from: untrusted, not: {from: download}}}
examples:
  flag:
    - python: |
        import importlib
        from flask import request
        importlib.import_module("exporters." + request.args["format"])
    - javascript: |
        const app = require("express")();
        app.get("/export", (req, res) => require(req.query.format).write(res));
  pass:
    - python: |
        import importlib
        from flask import request
        kind = request.args["format"]
        if kind in ("csv", "json"):
            importlib.import_module("exporters." + kind)
    - python: |
        import importlib

        def load(name):
            return importlib.import_module(name)
