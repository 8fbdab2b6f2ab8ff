id: race/check-then-use
level: warning
cwe: [367]
message: A path in a shared folder is checked and then used.
reason: Between the two steps, another user can put a link there that leads to a file of yours.
fix: Create the file in one exclusive step, or work in a private temporary folder.
fix_in:
  python: Open it with mode `"x"`, which fails if it exists, or work in a folder from `tempfile.mkdtemp`.
  javascript: Open it with the flag `"wx"`, which fails if it exists, or work in a folder from `fs.mkdtemp`.
  bash: Work in a folder from `mktemp -d`, or use `mkdir`, which fails if the path exists.
match:
  - {effect: file.write, checked: true, exclusive: {not: true}, path: {place: shared}}
  - {effect: [file.chmod, file.delete], checked: true, path: {place: shared}}
supersedes: [race/guessable-name]
examples:
  flag:
    - bash: "[ -e /tmp/gadget.pid ] || echo started > /tmp/gadget.pid"
    - python: |
        import os
        if not os.path.isfile("/var/tmp/gadget.state"):
            open("/var/tmp/gadget.state", "w").write("new")
    - javascript: |
        const fs = require("fs");
        if (!fs.existsSync("/tmp/gadget.state")) fs.writeFileSync("/tmp/gadget.state", "new");
  pass:
    - bash: "[ -e gadget.pid ] || echo started > gadget.pid"
    - python: open("/var/tmp/gadget.state", "x").write("new")
    - javascript: |
        const fs = require("fs");
        fs.writeFileSync("/tmp/gadget.state", "new", { flag: "wx" });
