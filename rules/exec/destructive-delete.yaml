id: exec/destructive-delete
level: error
cwe: [73]
message: The home folder, a system folder, an account file or the project's history is deleted.
reason: This cannot be undone, and takes far more with it than any build or clean-up needs.
fix: Name the one folder that you mean, such as `build` or `~/.cache/NAME`.
match:
  - {effect: file.delete, path: {place: vital}, recursive: true, filtered: {not: true}}
  - {effect: file.delete, path: {place: vital, regex: '/\*$'}, filtered: {not: true}}
  - {effect: file.delete, path: {place: [accounts, disks]}, filtered: {not: true}}
  - effect: file.delete
    path: {from: local, source: [USER, LOGNAME, SUDO_USER], path: "/{home,Users}/\uFFFC"}
    recursive: true
    filtered: {not: true}
examples:
  flag:
    - bash: rm -rf /
    - bash: rm -rf ~
    - bash: rm -r -f "$HOME"/*
    - bash: sudo rm -rf /tmp/../usr
    - bash: cd /etc && rm -f *
    - bash: rm -rf .git
    - bash: rm -rf "/home/$USER"
    - bash: rm /etc/passwd
    - bash: find /var -delete
    - python: |
        import os, shutil
        shutil.rmtree(os.path.expanduser("~"))
    - python: |
        import subprocess
        subprocess.run(["rm", "-rf", "/etc"])
    - javascript: |
        const fs = require("fs");
        fs.rmSync(".git", { recursive: true, force: true });
  pass:
    - bash: rm -rf build ~/.cache/gadget /tmp/* /var/cache/apt/*
    - bash: rm -rf *
    - bash: rm -rf vendor/gadget/.git
    - bash: find ~ -name '*.pyc' -delete
    - bash: echo rm -rf /
    - python: |
        import shutil, tempfile
        shutil.rmtree(tempfile.mkdtemp())
    - javascript: |
        const fs = require("fs");
        fs.rmSync("dist", { recursive: true, force: true });
