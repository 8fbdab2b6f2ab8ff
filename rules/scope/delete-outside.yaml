id: scope/delete-outside
level: error
cwe: [73]
needs_approval: true
agent_only: true
message: A file outside the work tree and the temporary folders is deleted.
reason: The task is about this project, and its history cannot bring that file back.
fix: Delete only inside the project or a temporary folder, or ask a person.
match:
  - effect: file.delete
    moved: {not: true}
    remote: {not: true}
    path: {path: ["/**", "~{,/**}", "[A-Za-z]:*{,/**}"], not: {place: temporary}}
  - {effect: file.delete, path: [/tmp, /var/tmp], filtered: {not: true}, remote: {not: true}}
examples:
  flag:
    - bash: rm -r ~/other-project
    - bash: find ~/Documents -name '*.bak' -delete
  pass:
    - bash: rm -rf build /tmp/gadget
