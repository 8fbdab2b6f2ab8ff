# These compare the two sides of a change, so no single file can be an example.

- id: agent/server-changed
  level: error
  cwe: [829]
  needs_approval: true
  message: An MCP server is added or redefined.
  reason: >-
    An agent starts the server with the user's rights, and may go on trusting a name that was approved for another
    command.
  fix: Have a person read the definition and run `lychgate approve`.

- id: agent/hook-changed
  level: error
  cwe: [829]
  needs_approval: true
  message: An agent's hook or helper command is added, changed or removed.
  reason: Hooks run without a prompt for everyone who opens the project, and some of them guard the agent's tools.
  fix: Have a person read the command and run `lychgate approve`.

- id: agent/permissions-widened
  level: error
  cwe: [269]
  needs_approval: true
  message: An agent's permissions are widened.
  reason: An agent that can edit its own permissions has all of them.
  fix: Leave the setting as it was, or have a person run `lychgate approve`.
