id: sql/unbound-value
level: warning
cwe: [89]
message: A caller's value is spliced into SQL where it could be bound.
reason: A quote mark in it breaks the statement, and any caller that passes on outside input has an injection.
fix: Bind the value as a parameter.
fix_in:
  python: Bind the value, as in `execute("... WHERE name = ?", (name,))`, with your driver's mark.
  javascript: Bind the value, as in `query("... WHERE name = $1", [name])`, with your driver's mark.
match: {effect: sql.run, language: [python, javascript], statement: {from: caller, for: sql, as: value}}
edits:
  - {language: python, recipe: bound_values}
  - {language: javascript, recipe: bound_values}
examples:
  flag:
    - python: |
        import sqlite3
        def find(name):
            return sqlite3.connect("shop.db").execute(f"SELECT * FROM items WHERE name = '{name}'")
  pass:
    - python: |
        import sqlite3
        def find(table, name):
            return sqlite3.connect("shop.db").execute(f"SELECT * FROM {table} WHERE name = ?", (name,))
