name: gemini
title: Gemini CLI
files:
  - {path: ~/.gemini/settings.json}
  - {path: ~/.gemini/policies/*.toml}
  - {path: .gemini/settings.json}
  - {path: .gemini/policies/*.toml, ignored: Gemini CLI does not apply a workspace's policies. Move them to ~/.gemini/policies.}
  - {path: /etc/gemini-cli/settings.json}
  - {path: /etc/gemini-cli/policies/*.toml, tier: 1}

matching:
  redirects: prompt
  only: tools.core
  mode: [general.defaultApprovalMode]

sandbox:
  enabled: [{at: tools.sandbox, not: [null, false]}, {at: security.toolSandboxing, is: [true]}]
  network_open: [{at: tools.sandboxNetworkAccess, is: [true]}]
  writable: [tools.sandboxAllowedPaths]
  turn_on: '"tools": {"sandbox": true}'

entry: run_shell_command({})
entry_goes: to tools.exclude
advice:
  network: Set tools.sandboxNetworkAccess to false.
