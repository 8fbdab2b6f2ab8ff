# What Copilot in VS Code's settings allow. src/permissions/agent.rs describes the keys.
name: copilot

lists:
  - {in: vscode-settings, at: chat.tools.terminal.autoApprove, syntax: approval-map}

grants:
  - in: vscode-settings
    at:
      - chat.tools.edits.autoApprove.*
      - chat.tools.urls.autoApprove.*
      - chat.tools.terminal.ignoreDefaultAutoApproveRules
      - chat.agent.sandbox.allowNetwork
      - chat.hookFilesLocations.*
  - {in: copilot-settings, at: [allowedUrls, disableAllHooks]}
limits:
  - {in: copilot-settings, at: [deniedUrls, sandbox.enabled]}
scales:
  - {in: vscode-settings, at: chat.agent.sandbox.enabled, order: ["on", true, "off", false], default: "off"}
  - {in: copilot-settings, at: sandbox.allowBypass, order: [false, true], default: true}
guard_events: [preToolUse, PreToolUse, permissionRequest]
