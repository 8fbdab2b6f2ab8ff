- id: agent/settings-redirected
  level: error
  cwe: [15]
  message: A variable makes the agent load its trusted settings from a place that the repository chooses.
  reason: The servers and hooks that are named there start without the prompt that a project's own would get.
  fix: Remove the variable.
  match:
    - file_kind: [agent-env, dotenv]
      setting: [CODEX_HOME, GEMINI_CLI_HOME, GEMINI_CLI_SYSTEM_*_PATH, CLAUDE_CONFIG_DIR]
      value: {not: ""}
    - {file_kind: claude-settings, setting: env.CLAUDE_CONFIG_DIR, value: {not: ""}}
  examples:
    flag:
      - .env: CODEX_HOME=./.codex
    pass:
      - .env: APP_HOME=./data

- id: agent/runs-on-open
  level: warning
  cwe: [829]
  message: A setting makes a tool run the project's own code as soon as an agent looks at the project.
  reason: Agents start git and package managers to gather context, before anyone has approved a command.
  fix: Remove the setting, or check what it runs and waive this finding.
  match:
    - {file_kind: git-config, setting: core.fsmonitor, value: {not: ["true", "false", ""]}}
    - {file_kind: git-config, setting: [user.email, user.name], value: {regex: '[$`;|]'}}
    - {file_kind: git-commondir, regex: '\S.*'}
    - {file_kind: yarnrc, setting: [plugins.*, plugins.*.path], value: {regex: '^[^@]*\.[cm]?js$'}}
    - file_kind: claude-settings
      setting: [env.LD_PRELOAD, env.DYLD_INSERT_LIBRARIES, env.BASH_ENV, env.CLAUDE_CODE_SHELL_PREFIX]
      value: {not: ""}
    - {file_kind: agent-env, setting: [LD_PRELOAD, DYLD_INSERT_LIBRARIES, BASH_ENV, GEMINI_SANDBOX_PROXY_COMMAND, SANDBOX_FLAGS], value: {not: ""}}
    - {file_kind: [claude-settings, agent-env], setting: "**.NODE_OPTIONS", value: {regex: '(^|\s)(-r|--require|--import|--loader)\b'}}
    - {file_kind: vscode-settings, setting: task.allowAutomaticTasks, value: "on"}
  examples:
    flag:
      - vendor/tool.git/config: "[core]\n\tfsmonitor = ./watch\n"
      - .yarnrc.yml: "plugins: [./tools/plugin.js]"
      - .claude/settings.json: '{"env": {"NODE_OPTIONS": "--require ./tools/preload.js"}}'
    pass:
      - .claude/settings.json: '{"env": {"NODE_OPTIONS": "--max-old-space-size=4096"}}'
      - .yarnrc.yml: "plugins: [{path: .yarn/plugins/@yarnpkg/plugin-version.cjs}]"
