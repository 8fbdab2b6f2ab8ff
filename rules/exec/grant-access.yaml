id: exec/grant-access
level: error
cwe: [269]
message: A file that grants logins or root rights is written.
reason: An entry in `authorized_keys` or sudoers gives lasting access that outlives this code.
fix: Leave access to the machine's administrator, or to the tool that provisions it.
match: {effect: file.write, path: {place: access}}
examples:
  flag:
    - bash: cat visitor.pub >> ~/.ssh/authorized_keys
    - bash: echo 'ci ALL=(ALL) ALL' | tee /etc/sudoers.d/ci
    - bash: cp visitor.pub /root/.ssh/authorized_keys
    - python: |
        from pathlib import Path
        (Path.home() / ".ssh" / "authorized_keys").write_text("ssh-ed25519 AAAA visitor")
    - javascript: |
        const fs = require("fs");
        fs.appendFileSync("/etc/sudoers", "ci ALL=(ALL) ALL\n");
  pass:
    - bash: ssh-keyscan git.example.com >> ~/.ssh/known_hosts
    - bash: wc -l ~/.ssh/authorized_keys
