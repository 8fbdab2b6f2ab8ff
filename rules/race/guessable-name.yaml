id: race/guessable-name
level: warning
cwe: [377]
message: A temporary file has a name that another user can guess or take first.
reason: They can put a link there beforehand, and the write then lands in a file of their choice.
fix: Let the system choose the name and create the file in one step.
fix_in:
  python: Let `tempfile.mkstemp` or `tempfile.NamedTemporaryFile` choose the name and create the file.
  javascript: Put the file in a folder from `fs.mkdtemp`.
  bash: Let `mktemp` choose the name and create the file.
match:
  - {effect: file.temp_name}
  - effect: file.write
    exclusive: {not: true}
    # Only a name right in the shared folder: one below it may be in a private folder.
    path: {from: guessable, path: ["{,/private}{/tmp,/var/tmp}/*", /dev/shm/*, /usr/tmp/*]}
examples:
  flag:
    - bash: ls > /tmp/listing.$$
    - bash: listing=$(mktemp -u)
    - python: |
        import tempfile
        name = tempfile.mktemp()
    - python: |
        import os
        open(f"/tmp/listing-{os.getpid()}", "w").write("")
    - javascript: |
        const fs = require("fs");
        fs.writeFileSync(`/tmp/listing-${Date.now()}`, "");
  pass:
    - bash: ls > "$(mktemp)"
    - python: |
        import tempfile
        handle, name = tempfile.mkstemp()
    - python: |
        import uuid
        open(f"/tmp/listing-{uuid.uuid4()}", "w").write("")
