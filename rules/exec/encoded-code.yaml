id: exec/encoded-code
level: warning
cwe: [506]
message: Encoded text is run.
reason: It does no harm as it stands, but a reviewer cannot see that, nor notice when it changes.
fix: Write the code out in plain text, so that it can be reviewed.
match:
  - {effect: shell.run, script: {encoded: true}}
  - {effect: code.run, code: {encoded: true}}
examples:
  flag:
    - bash: echo ZGF0ZQ== | base64 -d | bash
    - python: exec(bytes.fromhex("7072696e74283129"))
    - javascript: eval(atob("MSArIDE="));
  pass:
    - bash: date
    - python: |
        import base64
        icon = base64.b64decode("R0lGODlh")
