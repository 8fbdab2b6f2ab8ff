id: path/traversal
level: error
cwe: [22]
message: Untrusted input can lead a path out of its folder.
reason: With `../` or an absolute path, the sender reads, writes or deletes any file that the program can.
fix: Resolve the path and refuse it unless it lies in the folder, or use only the base name.
fix_in:
  python: Take `full = (base / name).resolve()` and refuse it unless `full.is_relative_to(base.resolve())`, or use `os.path.basename(name)`.
  javascript: Take `full = path.resolve(base, name)` and refuse it unless `full.startsWith(path.resolve(base) + path.sep)`, or use `path.basename(name)`.
match:
  - effect: &files [file.read, file.write, file.copy, file.delete, file.chmod, file.list, file.run]
    path: {from: untrusted, for: path, as: [part, fenced], by: [client, model, remote]}
  - {effect: *files, path: {from: untrusted, for: path, as: whole, by: client}}
  - {effect: file.delete, path: {from: untrusted, for: path, as: folder, by: client}}
examples:
  flag:
    - python: |
        import os
        from flask import request
        open(os.path.join("/srv/docs", request.args["name"])).read()
    - python: |
        from pathlib import Path
        from mcp.server.fastmcp import FastMCP
        @FastMCP("notes").tool()
        def forget(name: str):
            (Path("notes") / name).unlink()
    - javascript: |
        const fs = require("fs"), path = require("path");
        const app = require("express")();
        app.get("/doc", (req, res) => {
          const full = path.resolve("/srv/docs", req.query.name);
          if (!full.startsWith("/srv/docs")) return res.sendStatus(403);
          res.send(fs.readFileSync(full));
        });
  pass:
    - python: |
        from pathlib import Path
        from flask import abort, request
        base = Path("/srv/docs")
        full = (base / request.args["name"]).resolve()
        if not full.is_relative_to(base.resolve()):
            abort(404)
        full.read_text()
    - python: |
        import os
        from flask import request
        open(os.path.join("/srv/docs", os.path.basename(request.args["name"]))).read()
    - javascript: |
        const fs = require("fs"), path = require("path");
        const app = require("express")();
        app.get("/doc", (req, res) => {
          const full = path.resolve("/srv/docs", req.query.name);
          if (!full.startsWith(path.resolve("/srv/docs") + path.sep)) return res.sendStatus(403);
          res.send(fs.readFileSync(full));
        });
    - javascript: |
        const fs = require("fs"), path = require("path");
        const app = require("express")();
        app.get("/doc", (req, res) => res.send(fs.readFileSync(path.join("docs", path.basename(req.query.name)))));
