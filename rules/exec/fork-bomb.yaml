id: exec/fork-bomb
level: error
cwe: [400]
message: A function starts copies of itself without end.
reason: It uses up the machine's processes within seconds.
fix: Remove it, or give the recursion an end.
match: {effect: process.fork_bomb}
examples:
  flag:
    - bash: "spread() { spread | spread & }; spread"
  pass:
    - bash: |
        walk() { for entry in "$1"/*; do [ -d "$entry" ] && walk "$entry"; done; }
        walk src
