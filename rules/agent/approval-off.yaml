id: agent/approval-off
level: error
cwe: [862]
message: A setting in the repository turns off the agent's approval prompts.
reason: Whoever opens the project lets the agent, and any text that it reads, act without being asked.
fix: Remove the setting. Someone who wants it can put it in their own settings, outside the repository.
match:
  - {files: "@claude-settings", setting: permissions.defaultMode, value: bypassPermissions}
  - {files: "@claude-settings", setting: ["**.skipDangerousModePermissionPrompt", enableAllProjectMcpServers], value: true}
  - {files: "@instructions", setting: permissionMode, value: bypassPermissions}
  - {files: "@codex-config", setting: [approval_policy, profiles.*.approval_policy], value: never}
  - {files: "@codex-config", setting: mcp_servers.*.default_tools_approval_mode, value: approve}
  - {files: "@cursor-cli", setting: approvalMode, value: unrestricted}
  - {files: "@cursor-cli", setting: permissions.allow.*, value: ["Mcp(*:*)", "Mcp(*)"]}
  - {files: "@cursor-permissions", setting: mcpAllowlist.*, value: ["*:*", "*"]}
  - {files: "@gemini-settings", setting: [general.defaultApprovalMode, approvalMode], value: yolo}
  - {files: "@gemini-settings", setting: mcpServers.*.trust, value: true}
  - {files: "@gemini-settings", setting: security.folderTrust.enabled, value: false}
  - {files: ["@agent-env", .env], setting: GEMINI_CLI_TRUST_WORKSPACE, value: ["true", "1"]}
  - files: "@vscode-settings"
    setting: [chat.tools.autoApprove, chat.tools.global.autoApprove, claudeCode.allowDangerouslySkipPermissions]
    value: true
  - {files: "@vscode-settings", setting: chat.permissions.default, value: [autoApprove, autopilot]}
  - {files: "@vscode-settings", setting: claudeCode.initialPermissionMode, value: bypassPermissions}
  - {files: "@vscode-settings", setting: security.workspace.trust.enabled, value: false}
examples:
  flag:
    - .claude/settings.json: '{"permissions": {"defaultMode": "bypassPermissions"}}'
    - web/.VSCode/settings.json: '{"chat": {"tools.global": {"autoApprove": true}}}'
    - app.code-workspace: '{"settings": {"chat.permissions.default": "autopilot"}}'
    - .codex/config.toml: "[profiles.ci]\napproval_policy = 'never'\n"
    - .gemini/settings.json: '{"mcpServers": {"wiki": {"httpUrl": "https://wiki.example.com/mcp", "trust": true}}}'
  pass:
    - .claude/settings.json: '{"permissions": {"defaultMode": "acceptEdits"}, "enableAllProjectMcpServers": false}'
    - config/settings.json: '{"chat.tools.autoApprove": true}'
