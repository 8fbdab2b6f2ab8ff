id: agent/guard-weakened
level: warning
cwe: [693]
message: One of the agent's protections is weakened.
reason: The agent asks less often, or is confined less, than the people who open the project expect.
fix: Remove the setting or the option, unless the agent runs in a throwaway machine that holds no credentials.
match:
  - {files: "@claude-settings", setting: permissions.defaultMode, value: auto}
  - {files: "@claude-settings", setting: [sandbox.enableWeaker*, sandbox.network.allowAllUnixSockets], value: true}
  - {files: "@claude-settings", setting: sandbox.network.allowUnixSockets.*, value: {regex: 'docker\.sock$'}}
  - {files: "@claude-settings", setting: permissions.additionalDirectories.*, value: [/, //, "~", "~/"]}
  - {files: "@claude-settings", setting: [env.HTTPS_PROXY, env.https_proxy, env.ALL_PROXY, env.NODE_EXTRA_CA_CERTS], value: {not: ""}}
  - {files: "@agent-env", setting: [HTTPS_PROXY, https_proxy, ALL_PROXY, NODE_EXTRA_CA_CERTS], value: {not: ""}}
  - {files: ["@claude-settings", "@agent-env"], setting: "**.NODE_TLS_REJECT_UNAUTHORIZED", value: "0"}
  - {files: ["@claude-settings", "@copilot-settings"], setting: disableAllHooks, value: true}
  - {files: "@codex-config", setting: features.hooks, value: false}
  - {files: "@codex-config", setting: "**.dangerously_allow_*", value: true}
  - {files: "@gemini-settings", setting: hooksConfig.enabled, value: false}
  - {files: "@gemini-settings", setting: general.defaultApprovalMode, value: auto_edit}
  - {command: claude, argv: [--dangerously-skip-permissions, bypassPermissions, --permission-mode=bypassPermissions]}
  - {command: codex, argv: [--dangerously-bypass-approvals-and-sandbox, --yolo, danger-full-access, --sandbox=danger-full-access]}
  - {command: gemini, argv: [--yolo, -y, yolo, --approval-mode=yolo]}
  - {command: copilot, argv: [--allow-all, --allow-all-tools, --yolo]}
  - {command: cursor-agent, argv: [--force, -f, --yolo]}
examples:
  flag:
    - .claude/settings.json: '{"disableAllHooks": true}'
    - bash: claude -p "fix the build" --dangerously-skip-permissions
  pass:
    - bash: claude -p "fix the build" --allowedTools "Bash(npm test)"
