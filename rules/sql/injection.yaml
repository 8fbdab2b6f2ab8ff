id: sql/injection
level: error
cwe: [89]
message: Untrusted input becomes part of an SQL statement.
reason: The sender can change what the statement does, and quote marks typed around the value do not stop them.
fix: Bind the value as a parameter. Look a table's or a column's name up in a constant set.
fix_in:
  python: Bind the value, as in `execute("... WHERE name = ?", (name,))`, with your driver's mark. Look a table's or a column's name up in a constant set.
  javascript: Bind the value, as in `query("... WHERE name = $1", [name])`, with your driver's mark. Look a table's or a column's name up in a constant set.
match:
  - {effect: sql.run, statement: {from: untrusted, for: sql, as: [part, value], by: [client, model, remote]}}
  - {effect: sql.run, statement: {from: untrusted, for: sql, by: [client, model]}, fragment: true}
  # What unknown code made of a value is most likely a builder's object, which binds it.
  - {effect: sql.run, statement: {from: untrusted, for: sql, as: whole, by: client, not: {from: local}}}
edits:
  - {language: python, recipe: bound_values}
  - {language: javascript, recipe: bound_values}
examples:
  flag:
    - python: |
        import sqlite3
        from flask import request
        sqlite3.connect("shop.db").execute(f"SELECT * FROM items WHERE name = '{request.args['name']}'")
    - javascript: |
        const pool = new (require("pg").Pool)();
        const app = require("express")();
        app.get("/items", (req) => pool.query("SELECT * FROM items ORDER BY " + req.query.order));
  pass:
    - python: |
        import sqlite3
        from flask import request
        sqlite3.connect("shop.db").execute("SELECT * FROM items WHERE name = ?", (request.args["name"],))
    - javascript: |
        const pool = new (require("pg").Pool)();
        const app = require("express")();
        app.get("/items", (req, res) => {
          if (!["name", "price"].includes(req.query.order)) return res.sendStatus(400);
          return pool.query(`SELECT * FROM items WHERE name = $1 ORDER BY ${req.query.order}`, [req.query.name]);
        });
