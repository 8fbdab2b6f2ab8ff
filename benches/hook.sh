#!/bin/bash
# Times `lychgate hook agent` on everyday calls against `git --version`. Needs hyperfine.
# Usage: benches/hook.sh [BINARY]
set -euo pipefail

binary=$(realpath "${1:-target/release/lychgate}")
project=$(mktemp -d)
trap 'rm -rf "$project"' EXIT
cd "$project"
git init -q
echo '{"scripts": {"test": "vitest run"}}' > package.json
git add .
git -c user.name=dev -c user.email=dev@example.com commit -qm start

median() {
  hyperfine --shell=none --warmup 20 --runs "${RUNS:-300}" --style none --export-csv times.csv "$@" 2> /dev/null
  awk -F, 'NR == 2 { print $4 * 1000 }' times.csv
}

measure() {
  local name=$1 tool=$2 input=$3
  printf '{"hook_event_name": "PreToolUse", "cwd": "%s", "tool_name": "%s", "tool_input": %s}' \
    "$project" "$tool" "$input" > payload.json
  # The yardstick is taken again each time, so that both figures see the same load.
  awk -v name="$name" -v git="$(median 'git --version')" -v hook="$(median --input payload.json "'$binary' hook agent")" \
    'BEGIN { printf "%-36s %6.2f ms  %4.1f times git --version (%.2f ms)\n", name, hook, hook / git, git }'
}

for command in 'ls -la' 'git status' 'git add -A && git commit -m wip' 'cargo test 2>&1 | tail -20' \
  'grep -rn TODO src | head' 'npm test' 'rm -rf build'; do
  measure "$command" Bash "{\"command\": \"$command\"}"
done
measure 'Read a file' Read '{"file_path": "package.json"}'
measure 'Write a Python file' Write '{"file_path": "app.py", "content": "import os\nprint(os.getcwd())\n"}'
