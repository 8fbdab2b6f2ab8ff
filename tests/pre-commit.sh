#!/usr/bin/env bash
# Has the real pre-commit tool install the hook from a copy of this source, and checks what it blocks.
#
# Usage: tests/pre-commit.sh BINARY   checks the hook lychgate-system with that binary
#        tests/pre-commit.sh          checks the hook lychgate, for which pre-commit makes a release build
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
id=lychgate
if [ $# -gt 0 ]; then
  id=lychgate-system
  mkdir "$scratch/bin"
  ln -s "$(realpath "$1")" "$scratch/bin/lychgate"
  PATH="$scratch/bin:$PATH"
fi
export PRE_COMMIT_HOME="$scratch/cache" GIT_CONFIG_GLOBAL=/dev/null
export GIT_{AUTHOR,COMMITTER}_NAME=dev GIT_{AUTHOR,COMMITTER}_EMAIL=dev@example.com

# expect VERDICT PLACE COMMAND...: the command's report must give the verdict and name the place.
expect() {
  local verdict=$1 place=$2 status=0 said
  shift 2
  said=$("$@" 2>&1) || status=$?
  case "$verdict $status" in
    "Passed 0" | "Blocked 1") [[ $said == *"$verdict: "* && $said == *"$place"* ]] && echo "ok: $verdict: $*" && return ;;
  esac
  printf 'FAILED: expected %s from: %s\n%s\n' "$verdict" "$*" "$said"
  exit 1
}
leak() { echo "A=glpat-$(echo "$1" | git hash-object --stdin | cut -c1-15)XqZwK"; }

source=$scratch/source
git init -q -b main "$source"
cp -R "$(dirname "$0")"/../{.pre-commit-hooks.yaml,Cargo.toml,Cargo.lock,build.rs,rules,src} "$source"
git -C "$source" add . && git -C "$source" commit -qm source

git init -q -b main "$scratch/project"
git init -q --bare "$scratch/remote"
cd "$scratch/project"
git remote add origin ../remote
printf 'repos:\n- repo: %s\n  rev: %s\n  hooks: [{id: %s}]\n' "$source" "$(git -C "$source" rev-parse HEAD)" "$id" \
  > .pre-commit-config.yaml
echo 'protected: [kept]' > lychgate.yaml
echo text > kept
leak old > old.env
git add . && git commit -qm start && git push -q origin main
pre-commit install --install-hooks -t pre-commit -t pre-merge-commit -t pre-push

echo B=1 >> old.env
expect Passed "from before the change" git commit -am "Edit around an old finding"
expect Blocked old.env:1 pre-commit run --all-files
git rm -q kept
expect Blocked scope/protected-path git commit -m "Only delete"
git reset -q --hard
leak new > ./--new.env
git add .
expect Blocked --new.env:1 git commit -m "Add a secret"
git commit -q --no-verify -m "Add it unchecked"
expect Blocked --new.env:1 pre-commit run --from-ref HEAD~1 --to-ref HEAD
expect Passed "" pre-commit run --from-ref HEAD~2 --to-ref HEAD~1
expect Blocked --new.env:1 git push origin main
