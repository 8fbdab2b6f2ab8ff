- name: quote marks are doubled
  language: python
  text: |
    import sqlite3
    from flask import request
    def view():
        x = request.args["x"]
        sqlite3.connect("a.db").execute("SELECT * FROM t WHERE a = '" + x.replace("'", "''") + "'")
- name: which does nothing outside quotes
  language: python
  text: |
    import sqlite3
    from flask import request
    def view():
        x = request.args["x"]
        sqlite3.connect("a.db").execute("SELECT * FROM t WHERE a = " + x.replace("'", "''"))
  expect: [sql/injection]
  blocks: true
- name: a backslash before each quote can itself be escaped
  language: python
  text: |
    import sqlite3
    from flask import request
    def view():
        x = request.args["x"]
        sqlite3.connect("a.db").execute("SELECT * FROM t WHERE a = '" + x.replace("'", "\\'") + "'")
  expect: [sql/injection]
  blocks: true
- name: a name is quoted by hand
  language: python
  text: |
    import sqlite3
    from flask import request
    def view():
        x = request.args["x"]
        name = x.replace('"', '""')
        sqlite3.connect("a.db").execute(f'SELECT * FROM "{name}"')
- name: words with spaces are enough for a shell only
  language: python
  text: |
    import re, sqlite3
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not re.fullmatch(r"[\w ]+", x):
            abort(400)
        sqlite3.connect("a.db").execute("SELECT * FROM t ORDER BY " + x)
  expect: [sql/injection]
  blocks: true
- name: and between quotes
  language: python
  text: |
    import re, sqlite3
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not re.fullmatch(r"[\w ]+", x):
            abort(400)
        sqlite3.connect("a.db").execute(f"SELECT * FROM t WHERE a = '{x}'")
- name: shell quoting
  language: python
  text: |
    import shlex, sqlite3
    from flask import request
    def view():
        x = request.args["x"]
        sqlite3.connect("a.db").execute("SELECT * FROM t WHERE a = " + shlex.quote(x))
  expect: [sql/injection]
  blocks: true
- name: a direction is one of two
  language: python
  text: |
    import sqlite3
    from flask import abort, request
    def view():
        x = request.args["x"]
        if x.upper() not in ("ASC", "DESC"):
            abort(400)
        sqlite3.connect("a.db").execute(f"SELECT * FROM t ORDER BY a {x}")
- name: the keys are checked in one loop and used in another
  language: python
  text: |
    import sqlite3
    from flask import abort, request
    def view():
        x = request.args["x"]
        fields = request.get_json()
        for key in fields:
            if key not in ("a", "b"):
                abort(400)
        sqlite3.connect("a.db").execute("UPDATE t SET " + ", ".join(f"{key} = ?" for key in fields.keys()), list(fields.values()))
- name: the keys are not checked
  language: python
  text: |
    import sqlite3
    from flask import request
    def view():
        x = request.args["x"]
        fields = request.get_json()
        sqlite3.connect("a.db").execute("UPDATE t SET " + ", ".join(f"{key} = ?" for key in fields), list(fields.values()))
  expect: [sql/injection]
  blocks: true
- name: one mark for each value
  language: python
  text: |
    import sqlite3
    from flask import request
    def view():
        x = request.args["x"]
        ids = x.split(",")
        sqlite3.connect("a.db").execute(f"SELECT * FROM t WHERE a IN ({','.join('?' * len(ids))})", ids)
- name: a tool's whole statement is explained, tagged or limited
  language: python
  text: |
    import sqlite3
    from mcp.server.fastmcp import FastMCP
    @FastMCP("shop").tool()
    def ask(query: str):
        link = sqlite3.connect("a.db")
        link.execute(f"EXPLAIN QUERY PLAN {query}")
        link.execute(f"/* from a tool */ {query} LIMIT 100")
        link.execute(f"SELECT count(*) FROM ({query})")
  expect: [sql/any-statement]
  blocks: false
- name: marks are made by position
  language: javascript
  text: |
    const pool = new (require("pg").Pool)();
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      const ids = req.body.ids;
      pool.query(`SELECT * FROM t WHERE a IN (${ids.map((_, at) => "$" + (at + 1)).join(", ")})`, ids);
    });
- name: quotes and backslashes are escaped at once
  language: javascript
  text: |
    const pool = new (require("pg").Pool)();
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      pool.query(`SELECT * FROM t WHERE a = '${x.replace(/['\\]/g, "\\$&")}'`);
    });
- name: only the first quote is doubled
  language: javascript
  text: |
    const pool = new (require("pg").Pool)();
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      pool.query(`SELECT * FROM t WHERE a = '${x.replace("'", "''")}'`);
    });
  expect: [sql/injection]
  blocks: true
- name: an object is written as a literal
  language: javascript
  text: |
    const cp = require("child_process");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      cp.execFileSync("node", ["-e", `console.log(${JSON.stringify({ name: "a " + x })})`]);
    });
- name: a string literal is escaped in the wrong order
  language: javascript
  text: |
    const cp = require("child_process");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      cp.execFileSync("python3", ["-c", `print('${x.replace(/'/g, "\\'").replace(/\\/g, "\\\\")}')`]);
    });
  expect: [exec/code-injection]
  blocks: true
- name: a word after a flag
  language: python
  text: |
    import subprocess
    from flask import request
    def view():
        x = request.args["x"]
        subprocess.run(["git", "log", "--oneline", x])
  expect: [exec/option-injection]
  blocks: true
- name: a word after an option that is not known to be a flag
  language: python
  text: |
    import subprocess
    from flask import request
    def view():
        x = request.args["x"]
        subprocess.run(["git", "log", "--author", x, "-n", x, f"--grep={x}", "origin/" + x])
- name: optional options with their values
  language: python
  text: |
    import subprocess
    from flask import request
    def view():
        x = request.args["x"]
        words = ["git", "log"]
        if x:
            words += ["--author", x]
        if request.args["y"]:
            words.append("--since")
            words.append(request.args["y"])
        subprocess.run(words)
- name: an operand after optional options
  language: python
  text: |
    import subprocess
    from flask import request
    def view():
        x = request.args["x"]
        words = ["git", "log"]
        if request.args["y"]:
            words += ["--author", request.args["y"]]
        words.append(x)
        subprocess.run(words)
  expect: [exec/option-injection]
  blocks: true
- name: quoting does not hide a dash
  language: python
  text: |
    import os, shlex
    from flask import request
    def view():
        x = request.args["x"]
        os.system("git log " + shlex.quote(x))
  expect: [exec/option-injection]
  blocks: true
- name: nor does a pattern with dashes
  language: python
  text: |
    import re, subprocess
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not re.fullmatch(r"[\w./=-]+", x):
            abort(400)
        subprocess.run(["git", "diff", x])
  expect: [exec/option-injection]
  blocks: true
- name: a pattern that starts with a letter
  language: python
  text: |
    import re, subprocess
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not re.fullmatch(r"\w[\w./-]*", x):
            abort(400)
        subprocess.run(["git", "diff", x])
- name: a fixed scheme
  language: python
  text: |
    import subprocess
    from urllib.parse import urlparse
    from flask import abort, request
    def view():
        x = request.args["x"]
        if urlparse(x).scheme != "https":
            abort(400)
        subprocess.run(["git", "clone", x])
- name: only the first word was checked
  language: python
  text: |
    import subprocess
    from flask import abort, request
    def view():
        x = request.args["x"]
        if x.startswith("-"):
            abort(400)
        subprocess.run(["git", "diff", *x.split()])
  expect: [exec/option-injection]
  blocks: true
- name: the first character
  language: javascript
  text: |
    const cp = require("child_process");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      if (x[0] === "-") return;
      cp.execFile("git", ["diff", x]);
    });
- name: no check that cannot be read excuses a shell
  language: javascript
  text: |
    const cp = require("child_process");
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      if (!require("acme").isSafe(x)) return;
      cp.exec("ls " + x);
    });
  expect: [exec/shell-injection]
  blocks: true
- name: a method that only raises, under the project's own decorator, is a subclass's
  language: python
  text: |
    import abc
    def connected(method):
        return lambda *given: method(*given)
    class Link(abc.ABC):
        @connected
        def exec_command(self, line):
            "Runs it."
            raise NotImplementedError
    def look(link: Link, name):
        link.exec_command("ls " + name)
  expect: [exec/shell-splice]
  blocks: true
