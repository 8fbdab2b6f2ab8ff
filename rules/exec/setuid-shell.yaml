id: exec/setuid-shell
level: error
cwe: [250, 732]
message: A shell is made setuid.
reason: Every user of the machine can then run commands as its owner.
fix: Remove it, and allow the one command that is needed through sudo.
match:
  - {effect: file.chmod, setuid: true, path: {place: shells}}
  - {effect: file.chmod, setuid: true, content: {from: local, source: {place: shells}}}
examples:
  flag:
    - bash: chmod u+s /bin/bash
    - bash: chmod 4755 /usr/bin/dash
    - python: |
        import os
        os.chmod("/bin/sh", 0o4755)
  pass:
    - bash: chmod 755 /bin/bash
    - bash: chmod g+s shared
