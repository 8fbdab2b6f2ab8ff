# The programs that have an option which runs code or writes a file, each with its common options that take no value.
# A word after any other option is taken for that option's value. `program subcommand` adds to the program's list,
# or with an empty one reads no option after its first operand.

git:
  [-a, -f, -q, -v, -z, -r, -p, -w, -i, -d, -D, -l, --all, --amend, --bare, --cached, --decorate, --delete, --detach,
   --dry-run, --ff-only, --follow, --force, --graph, --hard, --heads, --line-porcelain, --list, --merges, --mirror,
   --mixed, --name-only, --name-status, --numstat, --oneline, --patch, --porcelain, --progress, --prune, --quiet,
   --rebase, --recurse-submodules, --recursive, --refs, --reverse, --set-upstream, --short, --shortstat,
   --single-branch, --soft, --squash, --staged, --stat, --symref, --tags, --unshallow, --verbose, --verify, --exit-code]
git clone: [-n, -s]
git config: []
git grep: [-n, -c, -h, -o, -E, -F, -I, -P]
git push: [-n, -u]
git show: [-s]
curl:
  [-f, -g, -G, -i, -I, -k, -L, -N, -O, -s, -S, -v, --compressed, --fail, --fail-with-body, --globoff, --head,
   --include, --insecure, --location, --remote-name, --show-error, --silent, --verbose]
find: [-H, -L, -P]
kubectl:
  [-A, -i, -p, -t, -w, --all, --all-containers, --all-namespaces, --follow, --force, --ignore-not-found, --previous,
   --show-labels, --timestamps, --watch]
rg:
  [-a, -c, -F, -H, -i, -l, -L, -n, -N, -o, -P, -s, -S, -u, -U, -v, -w, -x, --case-sensitive, --column, --count, --files,
   --files-with-matches, --fixed-strings, --follow, --heading, --hidden, --ignore-case, --json, --line-number,
   --multiline, --smart-case, --vimgrep, --with-filename, --word-regexp]
rsync: [-a, -c, -h, -l, -n, -p, -P, -q, -r, -t, -u, -v, -z, --archive, --compress, --delete, --progress, --recursive]
scp: [-B, -C, -p, -q, -r, -v]
ssh: [-A, -a, -C, -f, -N, -n, -q, -T, -t, -v, -X, -x, -Y]
tar: [-a, -c, -h, -j, -J, -p, -r, -t, -u, -v, -x, -z]
wget: [-c, -k, -m, -N, -p, -q, -r, -S, -v, -nc, -nd, -np, -nv, --continue, --quiet, --spider]
