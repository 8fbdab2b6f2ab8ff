# How Cursor matches compound commands is not documented. This model splits them.
name: cursor
title: Cursor
files:
  - {path: ~/.cursor/cli-config.json}
  - {path: ~/.cursor/permissions.json}
  - {path: ~/.cursor/sandbox.json}
  - {path: .cursor/cli.json}
  - {path: .cursor/permissions.json}
  - {path: .cursor/sandbox.json}

matching:
  prompts:
    - {when: [{at: approvalMode, is: [unrestricted]}], then: allow, because: the approval mode `unrestricted`}

sandbox:
  enabled: [{at: type, is: [workspace_readwrite, workspace_readonly]}]
  read_only: [{at: type, is: [workspace_readonly]}]
  network_open: [{at: networkPolicy.default, is: [allow]}]
  filters_hosts: [true]
  star_covers_domain: true
  writable: [additionalReadwritePaths]
  allowed_hosts: [networkPolicy.allow]
  denied_hosts: [networkPolicy.deny]
  turn_on: '"type": "workspace_readwrite" in .cursor/sandbox.json'

entry: Shell({})
entry_goes: to permissions.deny
advice:
  network: Set networkPolicy.default to "deny".
