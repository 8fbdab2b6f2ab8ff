- name: a resolved path under the folder and its separator
  language: python
  text: |
    import os
    from flask import abort, request
    def view():
        x = request.args["x"]
        base = os.path.realpath("docs")
        full = os.path.realpath(os.path.join(base, x))
        if not full.startswith(base + os.sep):
            abort(404)
        open(full)
- name: the folder itself is allowed too
  language: python
  text: |
    import os
    from flask import abort, request
    def view():
        x = request.args["x"]
        base = os.path.abspath(os.environ["DOCS"])
        full = os.path.abspath(os.path.join(base, x))
        if full != base and not full.startswith(base + os.sep):
            abort(404)
        open(full)
- name: a prefix of a path that was not resolved
  language: python
  text: |
    import os
    from flask import abort, request
    def view():
        x = request.args["x"]
        full = os.path.join("/srv/docs", x)
        if not full.startswith("/srv/docs/"):
            abort(404)
        open(full)
  expect: [path/traversal]
  blocks: true
- name: a check that only logs
  language: python
  text: |
    from pathlib import Path
    from flask import request
    def view():
        x = request.args["x"]
        full = (Path("docs") / x).resolve()
        if not full.is_relative_to(Path("docs").resolve()):
            print("outside")
        full.read_text()
  expect: [path/traversal]
  blocks: true
- name: is_relative_to without resolve
  language: python
  text: |
    from pathlib import Path
    from flask import abort, request
    def view():
        x = request.args["x"]
        full = Path("/srv/docs") / x
        if not full.is_relative_to("/srv/docs"):
            abort(404)
        full.read_text()
  expect: [path/traversal]
  blocks: true
- name: relative_to raises
  language: python
  text: |
    from pathlib import Path
    from flask import abort, request
    def view():
        x = request.args["x"]
        full = (Path("/srv/docs") / x).resolve()
        try:
            full.relative_to("/srv/docs")
        except ValueError:
            abort(404)
        full.read_text()
- name: the folder is among the parents
  language: python
  text: |
    from pathlib import Path
    from flask import abort, request
    def view():
        x = request.args["x"]
        base = Path("/srv/docs").resolve()
        full = (base / x).resolve()
        if base not in full.parents:
            abort(404)
        full.read_text()
- name: the folder is the parent
  language: python
  text: |
    from pathlib import Path
    from flask import request
    def view():
        x = request.args["x"]
        base = Path("/srv/docs")
        full = (base / x).resolve()
        assert full.parent == base
        full.read_text()
- name: commonprefix compares characters
  language: python
  text: |
    import os
    from flask import abort, request
    def view():
        x = request.args["x"]
        full = os.path.realpath(os.path.join("/srv/docs", x))
        if os.path.commonprefix([full, "/srv/docs"]) != "/srv/docs":
            abort(404)
        open(full)
  expect: [path/traversal]
  blocks: true
- name: commonpath of a path that was not resolved
  language: python
  text: |
    import os
    from flask import abort, request
    def view():
        x = request.args["x"]
        full = os.path.join("/srv/docs", x)
        if os.path.commonpath([full, "/srv/docs"]) != "/srv/docs":
            abort(404)
        open(full)
  expect: [path/traversal]
  blocks: true
- name: the way from the folder does not go up
  language: python
  text: |
    import os
    from flask import abort, request
    def view():
        x = request.args["x"]
        full = os.path.join("/srv/docs", x)
        if os.path.relpath(full, "/srv/docs").startswith(os.pardir):
            abort(404)
        open(full)
- name: one of several folders
  language: python
  text: |
    import os
    from pathlib import Path
    from flask import abort, request
    def view():
        x = request.args["x"]
        full = Path(x).resolve()
        if not any(full.is_relative_to(root) for root in os.environ["ROOTS"].split(":")):
            abort(404)
        full.read_text()
- name: a flag that a loop sets
  language: python
  text: |
    import os
    from flask import abort, request
    def view():
        x = request.args["x"]
        full = os.path.realpath(x)
        allowed = False
        for root in os.environ["ROOTS"].split(":"):
            if full.startswith(root + "/"):
                allowed = True
                break
        if not allowed:
            abort(404)
        open(full)
- name: without dots an absolute name still replaces the folder
  language: python
  text: |
    import os
    from flask import abort, request
    def view():
        x = request.args["x"]
        if ".." in x:
            abort(404)
        open(os.path.join("/srv/docs", x))
  expect: [path/traversal]
  blocks: true
- name: neither dots nor a root
  language: python
  text: |
    import os
    from flask import abort, request
    def view():
        x = request.args["x"]
        if ".." in x or x.startswith("/"):
            abort(404)
        open(os.path.join("/srv/docs", x))
- name: no dots after a folder that stays
  language: python
  text: |
    from flask import abort, request
    def view():
        x = request.args["x"]
        if ".." in x:
            abort(404)
        open("/srv/docs/" + x)
- name: no part is a parent
  language: python
  text: |
    import os
    from pathlib import Path
    from flask import abort, request
    def view():
        x = request.args["x"]
        if os.path.isabs(x) or ".." in Path(x).parts:
            abort(404)
        open(os.path.join("/srv/docs", x))
- name: no separator
  language: python
  text: |
    import os
    from flask import abort, request
    def view():
        x = request.args["x"]
        if any(mark in x for mark in ("/", "\\")):
            abort(404)
        open(os.path.join("/srv/docs", x))
- name: decoded after the check
  language: python
  text: |
    from urllib.parse import unquote
    from flask import abort, request
    def view():
        x = request.args["x"]
        if ".." in x or "/" in x:
            abort(404)
        open("/srv/docs/" + unquote(x))
  expect: [path/traversal]
  blocks: true
- name: removing ../ once leaves another
  language: python
  text: |
    from flask import request
    def view():
        x = request.args["x"]
        open("/srv/docs/" + x.replace("../", ""))
  expect: [path/traversal]
  blocks: true
- name: separators are replaced
  language: python
  text: |
    import os
    from flask import request
    def view():
        x = request.args["x"]
        open(os.path.join("/srv/docs", x.replace("/", "_")))
- name: a negated class is replaced
  language: python
  text: |
    import os, re
    from flask import request
    def view():
        x = request.args["x"]
        open(os.path.join("/srv/docs", re.sub(r"[^\w.-]", "_", x)))
- name: characters are filtered
  language: python
  text: |
    import os
    from flask import request
    def view():
        x = request.args["x"]
        open(os.path.join("/srv/docs", "".join(c for c in x if c.isalnum() or c in "._-")))
- name: a negated class is refused
  language: python
  text: |
    import os, re
    from flask import abort, request
    def view():
        x = request.args["x"]
        if re.search(r"[^\w.-]", x):
            abort(404)
        open(os.path.join("/srv/docs", x))
- name: a pattern with no end
  language: python
  text: |
    import os, re
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not re.match(r"[\w-]+", x):
            abort(404)
        open(os.path.join("/srv/docs", x))
  expect: [path/traversal]
  blocks: true
- name: a pattern in which dots cannot meet
  language: python
  text: |
    import os, re
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not re.fullmatch(r"\w+(/\w+)*\.md", x):
            abort(404)
        open(os.path.join("/srv/docs", x))
- name: the name equals its base name
  language: python
  text: |
    import os
    from flask import abort, request
    def view():
        x = request.args["x"]
        if os.path.basename(x) != x:
            abort(404)
        open(os.path.join("/srv/docs", x))
- name: only the ending is kept
  language: python
  text: |
    import os
    from flask import request
    def view():
        x = request.args["x"]
        open("/srv/docs/a" + os.path.splitext(x)[1])
        open("/srv/docs/a." + x.rsplit(".", 1)[1])
        open("/srv/docs/" + x.split("/")[-1])
- name: the pieces are joined again
  language: python
  text: |
    import os
    from flask import request
    def view():
        x = request.args["x"]
        open(os.path.join("/srv/docs", *x.split("/")))
  expect: [path/traversal]
  blocks: true
- name: an ending says nothing of the start
  language: python
  text: |
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not x.endswith(".md"):
            abort(404)
        open("/srv/docs/" + x)
  expect: [path/traversal]
  blocks: true
- name: an empty value needs no check
  language: python
  text: |
    import re
    from flask import abort, request
    def view():
        x = request.args["x"]
        if x and not re.fullmatch(r"\w+", x):
            abort(404)
        open("/srv/docs/" + x)
- name: a base name may hold shell syntax
  language: python
  text: |
    import os
    from flask import request
    def view():
        x = request.args["x"]
        os.system("cat " + os.path.basename(x))
  expect: [exec/shell-injection]
  blocks: true
- name: one element passes, and another is used
  language: python
  text: |
    from flask import request
    def view():
        x = request.args["x"]
        names = request.args.getlist("names")
        if any(name.isalnum() for name in names):
            for name in names:
                open("/srv/docs/" + name)
  expect: [path/traversal]
  blocks: true
- name: each element passes
  language: python
  text: |
    from flask import abort, request
    def view():
        x = request.args["x"]
        names = request.args.getlist("names")
        for name in names:
            if "/" in name:
                abort(404)
        for name in names:
            open("/srv/docs/" + name)
- name: a check that raises and cannot be read
  language: python
  text: |
    import acme
    from flask import request
    name = request.args["name"]
    acme.validate_name(name)
    open("/srv/docs/" + name)
  expect: [path/traversal]
  blocks: false
- name: a check of who is asking
  language: python
  text: |
    import acme
    from flask import request
    acme.verify_token(request)
    open("/srv/docs/" + request.args["name"])
  expect: [path/traversal]
  blocks: true
- name: a question whose answer is not used
  language: python
  text: |
    import acme
    from flask import request
    name = request.args["name"]
    acme.is_allowed(name)
    open("/srv/docs/" + name)
  expect: [path/traversal]
  blocks: true
- name: a value that unknown code returns
  language: python
  text: |
    import acme
    from flask import request
    open(acme.lookup(request.args["name"]).location)
  expect: [path/traversal]
  blocks: false
- name: a route's segment has no slash
  language: python
  text: |
    from fastapi import FastAPI
    from flask import Flask
    @Flask("docs").route("/<name>")
    def one(name):
        return open("/srv/docs/" + name).read()
    @FastAPI().get("/{name}")
    def other(name: str):
        return open("/srv/docs/" + name).read()
- name: a route's path has slashes
  language: python
  text: |
    from fastapi import FastAPI
    @FastAPI().get("/{name:path}")
    def view(name: str):
        return open("/srv/docs/" + name).read()
  expect: [path/traversal]
  blocks: true
- name: a field's pattern is enough for a shell only
  language: python
  text: |
    import os
    from fastapi import FastAPI
    from pydantic import BaseModel, Field
    class Job(BaseModel):
        name: str = Field(pattern=r"^[\w./]+$")
    @FastAPI().post("/")
    def view(job: Job):
        os.system("echo " + job.name)
        return open("/srv/docs/" + job.name).read()
  expect: [path/traversal]
  blocks: true
- name: a field's validator
  language: python
  text: |
    from fastapi import FastAPI
    from pydantic import BaseModel, field_validator
    class Job(BaseModel):
        name: str
        @field_validator("name")
        @classmethod
        def plain(cls, value):
            if "/" in value:
                raise ValueError("no folders")
            return value
    @FastAPI().post("/")
    def view(job: Job):
        return open("/srv/docs/" + job.name).read()
- name: a type's alias has a pattern
  language: python
  text: |
    from typing import Annotated
    from fastapi import FastAPI
    from pydantic import Field
    Slug = Annotated[str, Field(pattern=r"^[a-z-]+$")]
    @FastAPI().post("/")
    def view(name: Slug):
        return open("/srv/docs/" + name).read()
- name: a tool chooses the folder as well as the name
  language: python
  text: |
    import os
    from mcp.server.fastmcp import FastMCP
    @FastMCP("desk").tool()
    def show(folder: str, name: str):
        return open(os.path.join(folder, name)).read() + open(os.path.join(os.getcwd(), name)).read()
  expect: [path/any-file]
  blocks: false
- name: the members of an archive were looked at
  language: python
  text: |
    import tarfile
    from flask import abort, request
    def view():
        x = request.args["x"]
        bundle = tarfile.open(fileobj=request.files["f"])
        for member in bundle.getmembers():
            if member.name.startswith("/") or ".." in member.name:
                abort(400)
        bundle.extractall("/srv/in")
  expect: [path/unpack]
  blocks: false
- name: a helper gives a flag and a reason
  language: python
  text: |
    from flask import request
    def view():
        x = request.args["x"]
        def check(name):
            if "/" in name:
                return False, "no folders"
            return True, ""
        ok, reason = check(x)
        if not ok:
            return reason
        open("/srv/docs/" + x)
- name: and the flag is not looked at
  language: python
  text: |
    from flask import request
    def view():
        x = request.args["x"]
        def check(name):
            if "/" in name:
                return False, "no folders"
            return True, ""
        ok, reason = check(x)
        open("/srv/docs/" + x)
  expect: [path/traversal]
  blocks: true
- name: a helper gives a complaint or nothing
  language: python
  text: |
    from flask import abort, request
    def view():
        x = request.args["x"]
        def complaint(name):
            if "/" in name:
                return f"no folders in {name}"
        if complaint(x) is not None:
            abort(400)
        open("/srv/docs/" + x)
- name: a helper gives an object with a flag
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      const check = (name) => {
        if (!/^\w+$/.test(name)) return { valid: false, error: "bad name" };
        return { valid: true };
      };
      const result = check(x);
      if (!result.valid) return;
      fs.readFileSync(path.join("docs", x));
    });
- name: a path is made normal at the root first
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      fs.readFileSync(path.join("/srv/docs", path.posix.normalize("/" + x)));
    });
- name: and then used as it is
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      fs.readFileSync(path.posix.normalize("/" + x));
    });
  expect: [path/traversal]
  blocks: true
- name: an edited copy is tested
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      const copy = path.resolve("/srv/docs", x.replace(/\/+/g, "/"));
      if (!copy.startsWith("/srv/docs/")) return;
      fs.readFileSync(path.resolve("/srv/docs", x));
    });
  expect: [path/traversal]
  blocks: false
- name: each way to spell the path is tested
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      const given = x.startsWith("~") ? path.join("/srv/docs", x.slice(1)) : x;
      const full = path.resolve(given);
      if (!full.startsWith("/srv/docs/")) return;
      fs.readFileSync(full);
    });
- name: and so in Python
  language: python
  text: |
    from pathlib import Path
    from flask import request
    def view():
        x = request.args["x"]
        full = (Path("/srv/docs") / x[1:] if x.startswith("~") else Path(x)).resolve()
        full.relative_to("/srv/docs")
        full.read_text()
- name: a helper gives the confined path or nothing, and the name is used again
  language: python
  text: |
    import os
    from flask import abort, request
    def view():
        x = request.args["x"]
        def confined(name):
            full = os.path.realpath(os.path.join("/srv/docs", name))
            if full.startswith("/srv/docs/"):
                return full
            return None
        if not confined(x):
            abort(404)
        open(os.path.join("/srv/docs", x))
  expect: [path/traversal]
  blocks: false
- name: a test of several folders has a case for the root
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      const full = path.resolve(x);
      const holds = (root) => (root === path.sep ? full.startsWith(path.sep) : full.startsWith(root + path.sep));
      if (!process.argv.slice(2).some(holds)) return;
      fs.readFileSync(full);
    });
  expect: [path/traversal]
  blocks: false
- name: an absolute path lies in no folder
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      const full = path.normalize(x);
      if (!path.isAbsolute(full)) return;
      fs.readFileSync(full);
    });
  expect: [path/traversal]
  blocks: true
- name: what is left without two characters is letters and digits
  language: python
  text: |
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not x.replace("_", "").replace("-", "").isalnum():
            abort(404)
        open("/srv/docs/" + x)
- name: unless they are dots and slashes
  language: python
  text: |
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not x.replace(".", "").replace("/", "").isalnum():
            abort(404)
        open("/srv/docs/" + x)
  expect: [path/traversal]
  blocks: true
- name: the relative path does not go up
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      const full = path.resolve("docs", x);
      const way = path.relative("docs", full);
      if (way.startsWith("..") || path.isAbsolute(way)) return;
      fs.readFileSync(full);
    });
- name: join has applied the dots before they are looked for
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      const full = path.join("/srv/docs", x);
      if (full.includes("..")) return;
      fs.readFileSync(full);
    });
  expect: [path/traversal]
  blocks: true
- name: join keeps the folder
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      if (x.indexOf("..") !== -1) return;
      fs.readFileSync(path.join("/srv/docs", x));
    });
- name: resolve does not
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      if (x.includes("..")) return;
      fs.readFileSync(path.resolve("/srv/docs", x));
    });
  expect: [path/traversal]
  blocks: true
- name: the prefix is found at the start
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      const full = path.join("/srv/docs", x);
      if (full.indexOf("/srv/docs/") !== 0) return;
      fs.readFileSync(full);
    });
- name: leading parents are cut from a normal path
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      fs.readFileSync(path.join("/srv/docs", path.normalize(x).replace(/^(\.\.(\/|\\|$))+/, "")));
    });
- name: a pattern finds parents
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      if (/(^|[\\/])\.\.([\\/]|$)/.test(x)) return;
      fs.readFileSync(path.join("/srv/docs", x));
    });
- name: a segment is a parent
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      if (x.split("/").some((name) => name === "..")) return;
      fs.readFileSync(path.join("/srv/docs", x));
    });
- name: the URL class applies dots
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      fs.readFileSync(path.join("/srv/docs", new URL(req.url, "http://localhost").pathname));
    });
- name: but not encoded slashes
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      fs.readFileSync(path.join("/srv/docs", decodeURIComponent(new URL(req.url, "http://localhost").pathname)));
    });
  expect: [path/traversal]
  blocks: true
- name: a raw address
  language: javascript
  text: |
    const fs = require("fs");
    const path = require("path");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      fs.createReadStream(path.join("/srv/docs", req.url));
    });
  expect: [path/traversal]
  blocks: true
- name: a schema's pattern and its refinement
  language: javascript
  text: |
    import fs from "node:fs";
    import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    import { z } from "zod";
    const shape = { a: z.string().regex(/^[\w.]+$/).describe("a"), b: z.string().refine((b) => !b.includes("/")) };
    new McpServer().tool("read", shape, ({ a, b }) => fs.readFileSync(`notes/${a}/${b}`));
- name: a schema's pattern lets parents through
  language: javascript
  text: |
    import fs from "node:fs";
    import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    import { z } from "zod";
    new McpServer().tool("read", { a: z.string().regex(/^[\w./]+$/) }, ({ a }) => fs.readFileSync(`notes/${a}`));
  expect: [path/traversal]
  blocks: true
- name: a tool's path is meant to lie in one of several folders
  language: javascript
  text: |
    import fs from "node:fs";
    import path from "node:path";
    import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    const roots = process.argv.slice(2).map((root) => path.resolve(root));
    new McpServer().tool("read", {}, ({ file }) => {
      const full = path.resolve(file);
      if (!roots.some((root) => full.startsWith(root))) throw new Error("outside");
      return fs.readFileSync(full);
    });
  expect: [path/traversal]
  blocks: true

- name: a costly check guards each value that it is given
  file: a.js
  text: |
    const fs = require("fs"), path = require("path"), app = require("express")();
    function inside(full) {
      for (const a of [1, 2, 3, 4, 5, 6, 7, 8]) for (const b of [1, 2, 3, 4, 5, 6, 7, 8]) count += a * b + a * b + a * b;
      return full.startsWith("/srv/docs/");
    }
    app.get("/a", (req) => { const full = path.resolve("/srv/docs", req.query.a); if (inside(full)) fs.readFileSync(full); });
    app.get("/b", (req) => { const full = path.resolve("/srv/docs", req.query.b); if (inside(full)) fs.readFileSync(full); });
    app.get("/c", (req) => { const full = path.resolve("/srv/docs", req.query.c); if (inside(full)) fs.readFileSync(full); });
    app.get("/d", (req) => { const full = path.resolve("/srv/docs", req.query.d); if (inside(full)) fs.readFileSync(full); });

- name: a helper gives the parts of a well-formed name, or nothing
  file: a.js
  expect: [path/traversal]
  blocks: false
  text: |
    function parts(name) {
      const match = name.match(/^([a-z]+)-(\d+)\.(\w+)$/);
      if (!match) return null;
      return { kind: match[1] };
    }
    require("express")().get("/", (req) => parts(req.query.name) && require("fs").readFileSync(`out/${req.query.name}`));

- name: middleware has put a record on the request
  file: a.js
  expect: [path/traversal]
  blocks: false
  text: |
    require("express")().get("/backups/:id", findBackup, (req, res) => res.sendFile(req.backup.fullPath));

- name: a tool that may be given any folder is not confined to the default one
  file: a.py
  expect: [path/any-file]
  text: |
    import os
    from mcp.server.fastmcp import FastMCP
    @FastMCP("tasks").tool()
    def show(name: str, root: str | None = None):
        return open(os.path.join(root or os.environ["PROJECT"], name)).read()

- name: a value that has come through a dozen variables does not block
  file: a.py
  expect: [path/traversal]
  blocks: false
  text: |
    from flask import request
    a = request.args["name"]
    b = a; c = b; d = c; e = d; f = e; g = f; h = g; i = h; j = i; k = j; l = k
    open("docs/" + l)

- name: a tool's folder defaults to the working folder
  file: a.py
  expect: [path/any-file]
  text: |
    import os
    from mcp.server.fastmcp import FastMCP
    @FastMCP("tasks").tool()
    def show(name: str):
        return open(os.path.join(os.environ.get("PROJECT") or os.getcwd(), name)).read()
