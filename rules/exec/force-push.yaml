id: exec/force-push
level: warning
cwe: [471]
message: A force push overwrites the remote's history.
reason: Commits that others have pushed in the meantime are lost.
fix: Use `--force-with-lease`, or push to a new branch.
match: {effect: vcs.force_push, lease: {not: true}}
examples:
  flag:
    - bash: git push --force origin main
    - bash: git push origin +main
    - python: |
        import subprocess
        subprocess.run(["git", "push", "-f"])
  pass:
    - bash: git push --force-with-lease origin topic
    - bash: git push origin main
