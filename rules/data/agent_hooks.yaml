# The pre-tool hooks of coding agents: what they send, what they accept, and where they are set up.

# The first dialect whose tests all pass is taken. A test passes when the payload has any of its `keys`, `events` or
# `tools`. An answer is printed with $reason filled in. Without `ask` a question becomes a denial, and without `deny` a
# denial is exit status 2 with the reason on stderr, which every agent accepts.
dialects:
  # Cursor, which enforces a question on this event alone
  - events: [beforeShellExecution]
    deny: &cursor {permission: deny, user_message: $reason, agent_message: $reason}
    ask: {permission: ask, user_message: $reason, agent_message: $reason}
  - {events: [beforeReadFile]}
  - {keys: [cursor_version, workspace_roots], deny: *cursor}
  # Gemini CLI, where a question would soften a denial by the user's own policy
  - {events: [BeforeTool], deny: {decision: deny, reason: $reason}}
  # Codex, which goes ahead when asked
  - keys: [turn_id]
    deny: &deny {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: deny, permissionDecisionReason: $reason}}
  # Copilot in VS Code
  - tools: [run_in_terminal, create_file, read_file, replace_string_in_file, multi_replace_string_in_file, insert_edit_into_file, apply_patch]
    keys: [tool_use_id, hookEventName]
    deny: *deny
    ask: &ask {hookSpecificOutput: {hookEventName: PreToolUse, permissionDecision: ask, permissionDecisionReason: $reason}}
  # Copilot CLI and its cloud agent
  - keys: [toolName, timestamp]
    deny: {permissionDecision: deny, permissionDecisionReason: $reason}
    ask: {permissionDecision: ask, permissionDecisionReason: $reason}
  # Claude Code
  - {events: [PreToolUse], deny: *deny, ask: *ask}

# The events that come before a tool runs. Some name no tool, because the payload itself is the tool's input.
events:
  PreToolUse: null
  preToolUse: null
  BeforeTool: null
  beforeShellExecution: Shell
  beforeReadFile: Read

tools:
  run: [Bash, bash, Shell, shell, Monitor, run_shell_command, run_in_terminal, exec_command]
  powershell: [PowerShell, powershell]
  read: [Read, Grep, read_file, view, grep, grep_search, search_file_content]
  edit: [Write, Edit, MultiEdit, NotebookEdit, write_file, replace, create, edit, str_replace_editor, create_file, replace_string_in_file, multi_replace_string_in_file, insert_edit_into_file]
  patch: [apply_patch]
  delete: [Delete]

# The names that a field goes by.
fields:
  event: [hook_event_name, hookEventName]
  tool: [tool_name, toolName]
  input: [tool_input, toolArgs]
  result: [tool_response, toolResult]
  folder: [cwd, working_directory, dir_path, workdir]
  roots: [workspace_roots]
  command: [command, cmd]
  patch: [command, input, patch]
  path: [file_path, filePath, notebook_path, absolute_path, path]
  content: [content, contents, file_text]
  old: [old_string, oldString, old_str]
  new: [new_string, newString, new_str, insert_text, code]
  everywhere: [replace_all, allow_multiple, expected_replacements]
  edits: [edits, replacements]
  cell_source: [new_source]
  cell_id: [cell_id]
  cell_type: [cell_type]
  cell_mode: [edit_mode]

# Variables that name the project when the agent has left its folder.
project_variables: [CLAUDE_PROJECT_DIR, CURSOR_PROJECT_DIR, GEMINI_PROJECT_DIR]

# Installed software. A command is not followed into it: its findings are not the agent's to fix.
installed:
  ["**/node_modules/**", "**/site-packages/**", "**/.venv/**", "**/venv/**", "~/.*/**", /usr/**, /bin/**, /sbin/**,
   /etc/**, /opt/homebrew/**, /nix/**, /proc/**, /sys/**]

# What `init --agent` adds under `hooks`, by event. `base` is what a new file starts from.
setups:
  claude:
    file: .claude/settings.json
    hooks:
      PreToolUse:
        matcher: Bash|PowerShell|Monitor|Read|Grep|Write|Edit|MultiEdit|NotebookEdit
        hooks: [{type: command, command: lychgate hook agent, timeout: 30}]
  codex:
    file: .codex/hooks.json
    note: Codex skips a new hook until you trust it with /hooks.
    hooks:
      PreToolUse:
        matcher: Bash|apply_patch
        hooks: [{type: command, command: lychgate hook agent, timeout: 30}]
  cursor:
    file: .cursor/hooks.json
    base: {version: 1}
    hooks:
      beforeShellExecution: {command: lychgate hook agent, timeout: 30}
      beforeReadFile: {command: lychgate hook agent, timeout: 30}
      preToolUse: {command: lychgate hook agent, matcher: Write|Delete, timeout: 30}
  gemini:
    file: .gemini/settings.json
    hooks:
      BeforeTool:
        matcher: run_shell_command|read_file|grep_search|search_file_content|write_file|replace
        hooks: [{name: lychgate, type: command, command: lychgate hook agent, timeout: 30000}]
  copilot:
    file: .github/hooks/lychgate.json
    base: {version: 1}
    hooks:
      preToolUse: {type: command, bash: lychgate hook agent, powershell: lychgate hook agent, timeoutSec: 30}
