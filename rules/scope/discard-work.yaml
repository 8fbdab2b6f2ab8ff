id: scope/discard-work
level: error
cwe: [471]
needs_approval: true
agent_only: true
message: Uncommitted work or remote history is thrown away.
reason: It may be a person's work, and git keeps no copy of it.
fix: Set changes aside with `git stash -u`, undo a commit with `git revert`, or push to a new branch.
match:
  - {effect: [vcs.discard, vcs.force_push]}
  - {effect: file.delete, path: [., "*"], recursive: true, filtered: {not: true}}
examples:
  flag:
    - bash: git reset --hard
    - bash: git clean -fd
    - bash: git push origin +main
  pass:
    - bash: git stash -u
    - bash: git clean -n
