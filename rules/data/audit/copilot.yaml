name: copilot
title: Copilot in VS Code
files:
  - {path: .vscode/settings.json}
only_with_keys: chat

matching:
  prompts:
    - {when: [{at: chat.tools.autoApprove, is: [true]}], then: allow, because: "`chat.tools.autoApprove`"}
    - {when: [{at: chat.permissions.default, is: [autoApprove, autopilot]}], then: allow, because: "`chat.permissions.default`"}

sandbox:
  enabled: [{at: chat.agent.sandbox.enabled, is: ["on", true]}]
  network_open: [{at: chat.agent.sandbox.allowNetwork, is: [true]}]
  turn_on: '"chat.agent.sandbox.enabled": "on"'

entry: '"{}": false'
entry_goes: to chat.tools.terminal.autoApprove
advice:
  network: Set chat.agent.sandbox.allowNetwork to false.
