id: sql/any-statement
level: warning
cwe: [89]
message: A model can run any SQL statement here.
reason: Text that the model has read can steer it to change or leak data. Running queries may be what the tool is for.
fix: Offer fixed statements with bound values, or connect as a user who can only read what the model may see.
match: {effect: sql.run, statement: {from: untrusted, for: sql, as: whole, by: model, not: {from: local}}}
examples:
  flag:
    - python: |
        import sqlite3
        from mcp.server.fastmcp import FastMCP
        @FastMCP("shop").tool()
        def ask(query: str):
            return sqlite3.connect("shop.db").execute(query).fetchall()
  pass:
    - python: |
        import sqlite3
        from mcp.server.fastmcp import FastMCP
        @FastMCP("shop").tool()
        def price(name: str):
            return sqlite3.connect("shop.db").execute("SELECT price FROM items WHERE name = ?", (name,)).fetchall()
