id: exec/world-writable
level: warning
cwe: [732]
message: A file or folder is made writable by every user.
reason: Any account or process on the machine can then replace its content.
fix: Give write access to the owner or a group only, as with 755 or 775.
match: {effect: file.chmod, world_writable: true}
supersedes: [exec/system-permissions]
examples:
  flag:
    - bash: chmod -R 777 uploads
    - bash: chmod o+w settings.ini
    - python: |
        import os
        os.chmod("uploads", 0o777)
    - javascript: |
        const fs = require("fs");
        fs.chmodSync("uploads", 0o666);
  pass:
    - bash: chmod 755 uploads
    - bash: chmod +x run.sh
    - python: |
        import os
        os.chmod("uploads", 0o750)
