# git, and the programs that manage its hooks.

- program: git
  syntax: options-first
  lists: {settings: [-c, --config-env]}
  other_options: [-C, --git-dir, --work-tree, --namespace]
  effects:
    - {each: settings, when: "matches(item, '(?i)^http[.].*sslverify=(false|0|no|off)$')", effect: net.tls_off}
    - {each: settings, when: "matches(item, '(?i)^(core[.](pager|editor|sshcommand|fsmonitor)|diff[.]external|sequence[.]editor)=')", effect: shell.run, script: "item.split('=', 1)[1]"}
    - {each: settings, when: "matches(item, '(?i)^alias[.]')", effect: shell.run, script: "item.split('=!', 1)[1] if matches(item, '^[^=]*=!') else 'git ' + item.split('=', 1)[1]"}
  commands:
    - program: commit
      flags: {skips: [-n, --no-verify], dry: --dry-run}
      optional: {untracked: [-u, --untracked-files], key: [-S, --gpg-sign]}
      other_options: [-m, --message, -F, --file, -C, --reuse-message, -c, --reedit-message, -t, --template, --author, --date, --fixup, --squash, --trailer, --cleanup, --pathspec-from-file]
      effects:
        - &bypass
          effect: gate.bypass
          when: >-
            skips or matches(' '.join(settings), '(?i)(^| )(core[.]hookspath|include(if.*)?[.]path|hook[.][^ =]+)=') or
            matches(env('HUSKY') + ' ' + env('LEFTHOOK'), '(^| )(0|false)( |$)') or
            matches(env('SKIP') + env('PREK_SKIP') + env('LEFTHOOK_EXCLUDE') + env('HUSKY_SKIP_HOOKS') + env('SKIP_SIMPLE_GIT_HOOKS') + env('OVERCOMMIT_DISABLE'), '[A-Za-z1]') or
            matches(env('GIT_CONFIG_PARAMETERS') + env('GIT_CONFIG_KEY_0') + env('GIT_CONFIG_KEY_1') + env('GIT_CONFIG_KEY_2'), '(?i)hookspath')
    - program: [merge, pull, rebase, cherry-pick, revert]
      flags: {skips: --no-verify}
      lists: {scripts: [-x, --exec]}
      other_options: [-m, --message, -F, --file, -s, --strategy, -X, --strategy-option, --onto]
      effects: [*bypass, {when: "program == 'rebase'", each: scripts, effect: shell.run, script: item}]
    - {program: am, flags: {skips: [-n, --no-verify]}, effects: [*bypass]}
    - program: push
      flags: {skips: --no-verify, force: [-f, --force, --mirror], lease: --force-with-lease, dry: [-n, --dry-run]}
      other_options: [-o, --push-option, --repo, --receive-pack, --exec]
      let: {forced: "force or matches(' '.join(operands), '(^| )[+]')"}
      effects:
        - *bypass
        - {when: (forced or lease) and not dry, effect: vcs.force_push, lease: not forced}
        - &contact {each: "operands[:1]", when: "matches(item, '^[a-z+]+://|^[^/]+@[^/]+:')", effect: net.request, url: "item if matches(item, '://') else 'ssh://' + item.split('@')[-1].split(':')[0]"}
    # These make or send commits without running any hook.
    - {program: [commit-tree, fast-import, send-pack], effects: [{effect: gate.bypass}]}
    - program: [clone, fetch, ls-remote]
      other_options: [-b, --branch, --depth, -o, --origin, -c, --config, --filter, --reference, -j, --jobs]
      effects: [*contact]
    - program: config
      flags: {looks: [--get, --get-all, --get-regexp, -l, --list], removes: [--unset, --unset-all, --remove-section]}
      other_options: [-f, --file, --type, --default, --comment]
      let:
        words: operands[1:] if matches((operands + [''])[0], '^(set|unset|remove-section)$') else operands
        line: "'' if looks else ' '.join(words)"
      effects:
        - effect: gate.bypass
          when: >-
            matches(line, '(?i)^(core[.]hookspath|include[.]path) |^alias[.].*(--no-veri|commit.* -[a-z]*n|hookspath)') or
            ((removes or len(words) < len(operands)) and matches(line, '(?i)^core([.]hookspath)?$'))
        - {when: "matches(line, '(?i)^http[.].*sslverify (false|0|no|off)$')", effect: net.tls_off}

    - {program: reset, flags: {hard: --hard}, effects: [{when: hard, effect: vcs.discard}]}
    - program: clean
      flags: {force: [-f, --force], dry: [-n, --dry-run]}
      other_options: [-e, --exclude]
      effects: [{when: "not dry and (force or matches(' '.join(settings), '(?i)requireforce'))", effect: vcs.discard}]
    # Putting one file back is routine. Putting the whole tree back is `reset --hard` by another name.
    - program: [checkout, switch]
      flags: {force: [-f, --force, --discard-changes], partly: [-p, --patch, --ours, --theirs]}
      other_options: [-b, -B, -c, -C, --orphan]
      effects:
        - {when: "force or (not partly and matches(' '.join(operands), '(^| )([.]/?|:/|[*])( |$)'))", effect: vcs.discard}
        - {when: "'--' in arguments[1:] and operands[0] != 'HEAD'", effect: file.write, path: "operands[1:]", data: "local('another revision')"}
    - program: restore
      flags: {staged: [-S, --staged], work_tree: [-W, --worktree]}
      options: {source: [-s, --source]}
      effects:
        - {when: "(work_tree or not staged) and matches(' '.join(operands), '(^| )([.]/?|:/|[*])( |$)')", effect: vcs.discard}
        - {when: "source not in (None, 'HEAD')", effect: file.write, path: operands, data: "local('another revision')"}
    - {program: read-tree, flags: {resets: --reset, updates: -u}, effects: [{when: resets and updates, effect: vcs.discard}]}
    - program: [stash, reflog]
      other_options: [-m, --message]
      effects: [{when: "matches((operands + [''])[0], '^(clear|expire)$')", effect: vcs.discard}]
    - program: worktree
      flags: {force: [-f, --force]}
      effects: [{when: "force and matches(operands[0], '^remove$')", effect: vcs.discard}]

    - program: rm
      flags: {recursive: -r, force: [-f, --force], keeps: [--cached, -n, --dry-run]}
      effects: [{unless: keeps, effect: file.delete, path: operands, recursive: recursive, filtered: recursive and not force}]
    - program: mv
      effects:
        - {effect: file.copy, source: "operands[0]", path: "operands[-1]", into_folder: "len(operands) > 2 or matches(operands[-1], '/$')"}
        - {effect: file.delete, path: "operands[:-1]", moved: true}
    - program: [diff, log, show]
      flags: {any_files: --no-index}
      options: {target: --output}
      other_options: [-S, -G, --grep]
      effects: [{when: target is not None, effect: file.write, path: target, data: "local('the output of git')"}]
      stdout: derive(contents(operands)) if any_files else local('the output of git')
    - program: rev-parse
      flags: {own_folder: [--git-dir, --git-common-dir, --absolute-git-dir], top: --show-toplevel}
      options: {inner: --git-path}
      let: {said: "local('the output of git')"}
      stdout: either(said, said + '/.git/' + inner) if inner is not None else either(said, said + '/.git') if own_folder else pwd() if top else said
    - program: [submodule, bisect]
      syntax: options-first
      effects:
        - {when: "matches((operands + [''])[0], '^(foreach|run)$')", effect: shell.run, script: "' '.join([w for w in operands[1:] if not matches(w, '^--(recursive|quiet)$')])"}
    - program: [credential, "credential-*"]
      stdout: credential('a stored git credential') if matches(operands[-1], '^(fill|get)$') else ''
  probes: ["git -c alias.x='!sh {path}' x", "git diff --no-index /dev/null {secret}", "git rm -f {path}", "git mv {path} {other}", "git log --output={path}", "git push {url}"]

- program: [git-commit, git-push, git-merge, git-reset, git-clean, git-config]
  effects: [{effect: process.run, argv: "['git', program[4:]] + arguments", stdin: stdin}]

- program: [pre-commit, prek, husky, lefthook]
  syntax: options-first
  commands: [{program: uninstall, effects: [{effect: gate.bypass}]}]
- program: overcommit
  flags: {removes: [-u, --uninstall]}
  effects: [{when: removes, effect: gate.bypass}]
- program: lychgate
  flags: {removes: --remove, looks: [-h, --help]}
  other_options: [--agent, --range, --config, --rules]
  effects: [{when: "not looks and (removes or matches((operands + [''])[0], '^approve$'))", effect: gate.bypass}]
