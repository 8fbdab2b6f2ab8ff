#!/bin/bash
# Times `lychgate hook agent` on everyday calls against `git --version`. Needs hyperfine.
# Usage: benches/hook.sh [BINARY]
set -euo pipefail

binary=$(realpath "${1:-target/release/lychgate}")
export binary
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cd "$project"
git init -q
echo '{"scripts": {"test": "vitest run"}}' > package.json
git add .
git -c user.name=dev -c user.email=dev@example.com commit -qm start

# The yardstick is taken again each time, so that both figures see the same load.
# hyperfine takes the start of the shell out of both.
measure() {
  local name=$1 tool=$2 input=$3
  printf '{"hook_event_name": "PreToolUse", "cwd": "%s", "tool_name": "%s", "tool_input": %s}' \
    "$project" "$tool" "$input" > payload.json
  hyperfine --warmup 20 --runs "${RUNS:-300}" --style none --export-csv times.csv \
    'git --version' "\"\$binary\" hook agent < payload.json" > log 2>&1 || { cat log >&2; exit 1; }
  awk -F, -v name="$name" 'NR == 2 { wall = $4; cpu = $5 + $6 }
    NR == 3 { printf "%-34s %8.2f %8.2f %10.1f %10.1f\n", name, $4 * 1000, wall * 1000, $4 / wall, ($5 + $6) / cpu }' times.csv
}

printf '%-34s %8s %8s %10s %10s\n' call 'hook ms' 'git ms' 'wall ratio' 'CPU ratio'
for command in 'ls -la' 'git status' 'git add -A && git commit -m wip' 'cargo test 2>&1 | tail -20' \
  'grep -rn TODO src | head' 'npm test' 'rm -rf build'; do
  measure "$command" Bash "{\"command\": \"$command\"}"
done
measure 'Read a file' Read '{"file_path": "package.json"}'
measure 'Write a Python file' Write '{"file_path": "app.py", "content": "import os\nprint(os.getcwd())\n"}'
