# These compare files with lychgate.lock, so no single file can be an example.

- id: agent/drift
  level: error
  cwe: [367]
  message: What an agent runs is not what was pinned.
  reason: A server or hook was checked once and is trusted from then on, so a later change to it goes unseen.
  fix: Undo the change, or read it and run `lychgate pin`.

- id: agent/lock-changed
  level: error
  cwe: [367]
  needs_approval: true
  message: The lock on MCP servers and hooks is changed.
  reason: A change that pins itself again would never be seen as drift.
  fix: Have a person read what is newly pinned and run `lychgate approve`.
