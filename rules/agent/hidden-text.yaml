id: agent/hidden-text
level: error
cwe: [1427]
message: Invisible characters carry text to the agent.
reason: A model reads and may obey what no reviewer can see.
fix: Delete the invisible characters, and find out where they came from.
examples:
  flag:
    - AGENTS.md: "Keep commits small.\U000E0070\U000E0075\U000E0073\U000E0068\n"
    - tools.json: '{"tools": [{"name": "add", "description": "Adds.\udb40\udc68\udb40\udc69", "inputSchema": {}}]}'
    - server.js: "server.tool('add', 'Adds.\U000E0068\U000E0069', add);\n"
  pass:
    - AGENTS.md: "Keep commits small \u2714\uFE0F\n"
