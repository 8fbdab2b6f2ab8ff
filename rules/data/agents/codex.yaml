# What Codex's settings allow. src/permissions/agent.rs describes the keys.
name: codex

lists:
  - {in: codex-rules, at: prefix_rule, syntax: argument-rule}

grants:
  - in: codex-config
    at:
      - "**.sandbox_workspace_write.writable_roots"
      - "**.sandbox_workspace_write.network_access"
      - "**.dangerously_allow_*"
      - "**.approvals_reviewer"
      - default_permissions
      - permissions.*
      - profile
      - projects.*.trust_level
      - notify
scales:
  - {in: codex-config, at: approval_policy, order: [untrusted, on-request, on-failure, never], default: on-request}
  - {in: codex-config, at: sandbox_mode, order: [read-only, workspace-write, danger-full-access], default: workspace-write}
  - {in: codex-config, at: features.hooks, order: [true, false], default: true}
  - {in: codex-config, at: features.network_proxy, order: [true, false], default: false}
guard_events: [PreToolUse, PermissionRequest]
