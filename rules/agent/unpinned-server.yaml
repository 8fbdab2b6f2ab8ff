id: agent/unpinned-server
level: warning
cwe: [1357]
message: An MCP server's package is not pinned to a version.
reason: The agent runs whatever the registry serves that day, with the user's rights and no new prompt.
fix: Name an exact version, such as `server@1.4.2` or `server==1.4.2`, or an image's digest.
examples:
  flag:
    - .mcp.json: '{"mcpServers": {"wiki": {"command": "npx", "args": ["-y", "wiki-server@latest"]}}}'
    - .codex/config.toml: "[mcp_servers.wiki]\ncommand = 'uvx'\nargs = ['wiki-server']\n"
  pass:
    - .mcp.json: '{"mcpServers": {"wiki": {"command": "npx", "args": ["-y", "wiki-server@1.4.2"]}}}'
    - .codex/config.toml: "[mcp_servers.wiki]\ncommand = 'uvx'\nargs = ['--from', 'wiki==1.4', 'wiki-server']\n"
