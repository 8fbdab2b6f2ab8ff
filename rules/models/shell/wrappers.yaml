# Programs that run another command.

- program: [sudo, doas, pkexec, run0]
  syntax: options-first
  flags: {shell: [-s, --shell, -i, --login], looks: [-l, --list, -v, --validate, -V, -K], edits: [-e, --edit], reads_password: [-S, --stdin]}
  other_options: [-u, --user, -g, --group, -h, --host, -p, --prompt, -C, --close-from, -D, --chdir, -R, --chroot, -r, --role, -t, --type, -T, -U]
  effects:
    - {unless: looks, effect: process.run, argv: "['sudoedit'] + operands if edits else operands or ['sh'] if shell else operands", stdin: None if reads_password else stdin}
  probes: ["sudo sh {path}", "sudo rm {path}"]
- program: [su, runuser]
  options: {script: [-c, --command, --session-command], user: [-u, --user]}
  other_options: [-s, --shell, -g, --group, -G, -w]
  effects:
    - {when: script is not None, effect: shell.run, script: script, stdin: stdin}
    - {when: script is None, effect: process.run, argv: "['sh'] if user is None else operands", stdin: stdin}
  probes: ["su -c 'sh {path}'"]
- program: [env, genv]
  syntax: options-first
  options: {line: [-S, --split-string], folder: [-C, --chdir]}
  flags: {clears: [-i, --ignore-environment]}
  lists: {dropped: [-u, --unset]}
  other_options: [-a, --argv0, -P]
  let: {words: "shell_split(line) + operands if line is not None else operands[1:] if operands and matches(operands[0], '^-$') else operands"}
  effects:
    - {when: "clears and 'git' in words and ('commit' in words or 'push' in words)", effect: env.set, name: "'LYCHGATE_SCOPE'", value: "''"}
    - {when: words, effect: process.run, argv: "[name + '=' for name in dropped] + words", stdin: stdin, folder: folder}
  stdout: output() if words else environment()
  probes: ["env sh {path}", "env rm {path}", "env cat {secret}"]
- program: [nohup, setsid, busybox, toybox, coreutils, chronic, unbuffer, eatmydata, fakeroot, caffeinate, dumb-init, tini, torsocks, proxychains, proxychains4, cross-env, shx, nocache, valgrind, dbus-run-session, winpty, corepack, ccache, sccache, linux32, linux64]
  syntax: options-first
  effects: &run [{effect: process.run, argv: operands, stdin: stdin}]
  probes: ["nohup sh {path}", "setsid sh {path}", "busybox rm {path}", "busybox cat {secret}", "busybox chmod 755 {path}", "busybox chown nobody {path}"]
- program: setarch
  syntax: options-first
  # The architecture may be left out, and options follow it.
  let: {named: "matches(arguments[0], '^(linux(32|64)|uname26|i[3-6]86|x86_64|athlon|a(rm|arch)[a-z0-9_]*|(ppc|s390|mips|sparc|parisc|riscv|ia64|alpha)[a-z0-9]*)$')"}
  effects: [{effect: process.run, argv: "['linux64'] + arguments[1:] if named else operands", stdin: stdin}]
- program: [nice, ionice]
  syntax: options-first
  other_options: [-n, --adjustment, -c, --class, --classdata, -p, -P, -u]
  effects: *run
  probes: ["nice sh {path}", "ionice sh {path}"]
- program: stdbuf
  syntax: options-first
  other_options: [-i, -o, -e, --input, --output, --error]
  effects: *run
  probes: ["stdbuf -oL sh {path}"]
- program: [time, gtime]
  syntax: options-first
  other_options: [-f, --format, -o, --output]
  effects: *run
- program: [strace, ltrace]
  syntax: options-first
  other_options: [-e, -o, -p, -s, -u, -E, -P, -a, -b, -I, -O, -S, -U, -X]
  effects: *run
  probes: ["strace -o /dev/null sh {path}"]
- program: [nsenter, setpriv, firejail]
  syntax: options-first
  other_options: [-t, --target, -S, --setuid, -G, --setgid, --reuid, --regid]
  effects: *run
- program: unshare
  syntax: options-first
  other_options: [-S, --setuid, -G, --setgid, -R, --root, -w, --wd]
  effects: *run
  probes: ["unshare sh {path}"]
- program: prlimit
  syntax: options-first
  other_options: [-p, --pid, -o, --output]
  effects: *run
- program: xvfb-run
  syntax: options-first
  other_options: [-n, --server-num, -s, --server-args, -e, --error-file, -f, --auth-file, -w]
  effects: *run
- program: sshpass
  syntax: options-first
  other_options: [-p, -f, -d, -P]
  effects: *run
- program: [dotenv, dotenv-cli, dotenvx, env-cmd, infisical]
  syntax: options-first
  other_options: [-e, -f, --file, -v]
  effects: [{effect: process.run, argv: "operands[1:] if matches(operands[0], '^run$') else operands", stdin: stdin}]
# The first operand is a time, a user, a priority or a set of processors.
- program: [timeout, gtimeout, gosu, su-exec, chrt, taskset, faketime, setuidgid]
  syntax: options-first
  other_options: [-s, --signal, -k, --kill-after, -T, -P, -D]
  effects: [{effect: process.run, argv: "operands[1:]", stdin: stdin}]
  probes: ["timeout 9 sh {path}", "timeout 9 rm {path}", "taskset 1 sh {path}"]
- program: chroot
  syntax: options-first
  other_options: [--userspec, --groups]
  effects: [{effect: process.run, argv: "operands[1:] or ['sh']", stdin: stdin, remote: true}]
- program: flock
  syntax: options-first
  other_options: [-w, --wait, --timeout, -E, --conflict-exit-code, -c]
  effects:
    - {when: len(operands) > 1, effect: process.run, argv: "['sh', '-c'] + operands[2:] if matches(operands[1], '^(-c|--command)$') else operands[1:]", stdin: stdin}
  probes: ["flock {other} sh {path}"]
- program: watch
  syntax: options-first
  flags: {direct: [-x, --exec]}
  other_options: [-n, --interval, -q, --equexit]
  effects:
    - {when: direct, effect: process.run, argv: operands}
    - {unless: direct, effect: shell.run, script: "' '.join(operands)"}
  probes: ["watch sh {path}"]
- program: [script, sg, nix-shell]
  options: {script: [-c, --command, --run]}
  effects: [{when: script is not None, effect: shell.run, script: script, stdin: stdin}]
  probes: ["script -qc 'sh {path}' /dev/null"]
- program: [concurrently, hyperfine, cross-env-shell]
  other_options: [-n, --names, -c, --prefix-colors, -p, --prefix, --prepare, -w, --warmup, -r, --runs, -m, -M, -s, --export-json, --export-markdown]
  effects: [{each: operands, effect: shell.run, script: item}]
  probes: ["hyperfine 'sh {path}'"]
- program: tmux
  syntax: options-first
  other_options: [-L, -S, -f]
  commands:
    - program: [new, new-session, new-window, neww, split-window, splitw, run-shell, run]
      syntax: options-first
      other_options: [-s, -n, -t, -c, -e, -x, -y, -l, -F]
      effects: [{when: operands, effect: shell.run, script: "operands[0] if len(operands) == 1 else shell_quote(operands)"}]
    - program: [send-keys, send]
      other_options: [-t, -N]
      effects: [{when: "matches(operands[-1], '^(Enter|C-m)$')", effect: shell.run, script: "' '.join(operands[:-1])"}]
  probes: ["tmux new -d 'sh {path}'"]
- program: screen
  syntax: options-first
  flags: {manages: [-X, -r, -x, -l]}
  other_options: [-S, -c, -t, -p]
  effects: [{unless: manages, effect: process.run, argv: operands}]
  probes: ["screen -dm sh {path}"]

- program: [xargs, gxargs]
  syntax: options-first
  options: {given_marker: [-I, -J], list_file: [-a, --arg-file]}
  optional: {short_marker: [-i, --replace]}
  other_options: [-n, --max-args, -P, --max-procs, -L, -s, --max-chars, -d, --delimiter, -E]
  let:
    data: read(list_file) if list_file is not None else caller('standard input') if stdin is None else stdin
    marker: given_marker if short_marker is None else short_marker or '{}'
    command: operands or ['echo']
  effects:
    - {when: marker is None, effect: process.run, argv: command + shell_split(data), stdin: "''"}
    - {when: marker is not None, each: "data.strip().split('\\n')", effect: process.run, argv: "[w.replace(marker, item) for w in command]", stdin: "''"}
  probes: ["echo {path} | xargs rm", "echo {path} | xargs sh", "xargs -a {secret}"]
- program: parallel
  syntax: options-first
  other_options: [-j, --jobs, -n, -N, -S, --sshlogin, -a, --arg-file, --colsep, --timeout, --halt, --joblog, --delay]
  let:
    parts: "' '.join(operands).split(':::')"
    inputs: shell_split(parts[1]) if len(parts) > 1 else shell_split(caller('standard input') if stdin is None else stdin)
    template: parts[0] if matches(parts[0], '[{]') else parts[0] + ' {}'
  effects:
    - {when: "not operands", effect: shell.run, script: stdin}
    - {when: "operands and matches(operands[0], '^:::$')", each: "operands[1:]", effect: shell.run, script: item}
    - {when: "operands and not matches(operands[0], '^:::$')", each: inputs, effect: shell.run, script: "template.replace('{}', shell_quote(item))"}
  probes: ["parallel rm ::: {path}", "parallel sh ::: {path}"]

- program: aws-vault
  effects: [{when: "operands[0] == 'exec'", effect: process.run, argv: "operands[2:]", stdin: stdin}]

# Environment managers, whose `run` or `exec` takes a command.
- program: [pipenv, pdm, hatch, rye, pixi, devbox, bundle, rbenv, pyenv, nodenv, asdf, volta, fnm, opam, stack, cabal]
  syntax: options-first
  commands:
    - {program: [run, exec], syntax: options-first, other_options: [-e, --environment, --node, --using], effects: *run}
    - {program: [publish, upload], flags: {looks: [--dry-run, -h, --help]}, effects: [{unless: looks, effect: package.publish}]}
  probes: ["bundle exec sh {path}", "devbox run sh {path}"]
- program: [direnv, rustup]
  syntax: options-first
  commands:
    - {program: [exec, run], syntax: options-first, effects: [{effect: process.run, argv: "operands[1:]", stdin: stdin}]}
  probes: ["direnv exec . sh {path}"]
- program: [mise, rtx]
  syntax: options-first
  commands:
    - program: [exec, x]
      options: {script: [-c, --command]}
      effects:
        - {effect: process.run, argv: "['sh', '-c', script] if script is not None else [w for w in operands if not matches(w, '^[a-z0-9:/-]+@[a-z0-9.]+$')]", stdin: stdin}
  probes: ["mise exec -- sh {path}"]
