# Package managers, and the scripts and tools that they run.

- program: [pip, pip3, "pip3.*", pip2]
  syntax: options-first
  other_options: [--python, --proxy, --cache-dir, --timeout, --retries, --cert, --log]
  commands:
    - program: [install, download, wheel, sync]
      flags: {hashed: --require-hashes}
      other_flags: [--pre]
      lists: &python_sources
        indexes: [-i, --index-url, --extra-index-url, -f, --find-links, --index, --default-index]
        more: [-e, --editable, -r, --requirement, --with, --from, --spec]
        trusted: [--trusted-host, --allow-insecure-host]
      other_options: [-c, --constraint, -t, --target, --prefix, --root, -d, --dest, -w, -p, --python, --python-version, --platform, --only-binary, --no-binary, --proxy, --cache-dir, --timeout, --retries, --cert, --upgrade-strategy, -C, --config-settings, --group, --extra]
      effects:
        - {effect: package.install, packages: operands + more, index: indexes or None, verified: hashed}
        - &untrusted_host {when: trusted, effect: net.tls_off}
  probes: ["pip install {url}"]
- program: uv
  syntax: options-first
  other_options: [--directory, --project, --cache-dir, --config-file, --color]
  commands:
    - program: run
      syntax: options-first
      flags: {module: [-m, --module], is_script: [-s, --script]}
      lists: *python_sources
      other_options: &uv_options [-p, --python, --extra, --group, --only-group, --no-group, --package, --project, --directory, --env-file, --with-requirements, --with-editable, -w, -P, -C, -c, -b]
      effects:
        - {when: more or indexes, effect: package.install, packages: more, index: indexes or None}
        - {when: "matches(operands[0], '^https?://')", effect: code.run, code: "download(operands[0])", language: "'python'"}
        - unless: matches(operands[0], '^https?://')
          effect: process.run
          argv: (['python', '-m'] if module else ['python'] if is_script or matches(operands[0], '[.]py$|^-$') else []) + operands
          stdin: stdin
    - &publish {program: publish, flags: {looks: [--dry-run, -h, --help]}, effects: [{unless: looks, effect: package.publish}]}
    - {program: pip, syntax: options-first, effects: [{effect: process.run, argv: "['pip'] + operands"}]}
    - {program: tool, syntax: options-first, effects: [{effect: process.run, argv: "['pipx'] + operands", stdin: stdin}]}
    - &python_add
      program: [add, sync, install, inject]
      lists:
        indexes: [-i, --index-url, --extra-index-url, -f, --find-links, --index, --default-index]
        more: [-r, --requirement, --requirements, --with, --from, --spec]
        trusted: [--trusted-host, --allow-insecure-host]
      other_options: *uv_options
      effects: [{effect: package.install, packages: operands + more, index: indexes or None}, *untrusted_host]
  probes: ["uv run sh {path}", "uv run rm {path}"]
- program: uvx
  syntax: options-first
  options: {source: --from}
  lists: {indexes: [-i, --index-url, --extra-index-url, -f, --find-links, --index, --default-index], more: [-w, --with]}
  other_options: *uv_options
  effects:
    - {effect: package.install, packages: "([source] if source else operands[:1]) + more", index: indexes or None}
    - &run_package {when: "operands and not matches(operands[0], '^@|:')", effect: process.run, argv: "[operands[0].split('@')[0]] + operands[1:]", stdin: stdin}
- program: pipx
  syntax: options-first
  commands:
    - {program: run, effects: [{effect: process.run, argv: "['uvx'] + (['--from', source] if source else []) + operands", stdin: stdin}], syntax: options-first, options: {source: [--spec, --from]}, other_options: [--with, --python]}
    - *python_add
- program: [poetry, conda, mamba, micromamba]
  syntax: options-first
  other_options: [-C, --directory]
  commands:
    - {program: run, syntax: options-first, other_options: [-n, --name, -p, --prefix, --cwd], effects: [{effect: process.run, argv: operands, stdin: stdin}]}
    - *publish
    - program: [add, install, create]
      lists: {indexes: [-c, --channel]}
      flags: {insecure: [-k, --insecure]}
      other_options: [-n, --name, -p, --prefix, -G, --group, -E, --extras, --with, --without, --only, -f, --file]
      effects: [{effect: package.install, packages: operands, index: indexes or None}, {when: insecure, effect: net.tls_off}]
  probes: ["poetry run sh {path}"]

- program: [npm, pnpm, yarn, bun]
  syntax: options-first
  options: {folder: [--prefix, -C, --dir, --cwd], member: [-w, --workspace, -F, --filter], code: [-e, --eval], chosen: --registry}
  other_options: [--loglevel, --userconfig, --cache]
  let:
    manager: program
    given: arguments
    command: (operands + ['install' if program == 'yarn' else ''])[0]
    named: command in ('run', 'run-script', 'rum', 'urn')
    rest: "[w for w in operands[1:] if w.startswith('-') != True]"
    task: (rest + [''])[0] if named else 'test' if command in ('t', 'tst') else command
    installs: command in ('install', 'i', 'ci', 'add')
    # bun's own commands start no script of the same name.
    events: >-
      [] if ('--ignore-scripts' in arguments and installs) or (program == 'bun' and command in ('test', 'build', 'publish', 'x', 'init', 'create')) else
      (['preinstall', 'install', 'postinstall', 'prepare'] if not rest else []) if installs else
      ['pre' + task, task, 'post' + task] if named or program != 'npm' or task in ('test', 'start', 'stop', 'restart') else []
    scripts: parse_json(read(join_path(folder or '.', 'package.json'))).scripts if events and member is None else None
    defined: "[e for e in events if is_text(scripts.get(e))] if is_map(scripts) else []"
  effects:
    - {each: defined, effect: shell.run, script: "scripts[item] + (' ' + shell_quote([w for w in operands[2 if named else 1:] if w != '--']) if item == task else '')", folder: folder}
    - {when: "program == 'bun' and code is not None", effect: code.run, code: code, language: "'typescript'"}
    - {when: "program == 'bun' and matches(task, '[.][cm]?[jt]sx?$')", effect: file.run, path: task, language: "'typescript'", stdin: stdin}
    - {when: "'ssl' in ' '.join(arguments) and matches(' '.join(arguments), 'strict-?ssl[= ]false|--no-strict-ssl')", effect: net.tls_off}
  commands:
    - program: [install, i, ci, add, update, up]
      options: {registry: --registry}
      other_options: [--prefix, -w, --workspace, -F, --filter, --tag, --omit, --include, --cache]
      effects: [{effect: package.install, packages: operands, index: registry or chosen}]
    - program: [publish, unpublish, deprecate, npm]
      flags: {looks: [-h, --help]}
      # Yarn 1 has no dry run of `publish`.
      let: {dry: "'--dry-run' in given and (manager != 'yarn' or program == 'npm')"}
      effects: [{when: "not (looks or dry) and (program != 'npm' or operands[0] == 'publish')", effect: package.publish}]
    # Another package's scripts are not read, but a tool that it names is known.
    - program: workspace
      syntax: options-first
      effects: [{effect: process.run, argv: "['yarn', '--filter'] + operands", stdin: stdin}]
    # These managers run a package's binary when no script has the name.
    - &binary
      program: [rimraf, shx, husky, lefthook, lychgate, node, tsx, dotenv, prisma, drizzle-kit, sequelize, sequelize-cli, typeorm, mikro-orm, knex, supabase, wrangler, vercel, netlify, firebase, cdk, sst, serverless, sls, lerna, changeset, vsce, semantic-release, release-it]
      effects: [{unless: manager == 'npm' or defined, effect: process.run, argv: "[program] + arguments", stdin: stdin}]
    - {program: run, syntax: options-first, commands: [*binary]}
    - program: [exec, x, dlx]
      syntax: options-first
      options: {script: [-c, --call], source: [-p, --package]}
      other_options: [-w, --workspace]
      effects: [{effect: process.run, argv: "['npx'] + (['-p', source] if source else []) + operands if script is None else ['sh', '-c', script]", stdin: stdin}]
  probes: ["npm exec -c 'sh {path}'", "npm install {url}"]
- program: [npx, pnpx, bunx]
  syntax: options-first
  options: {script: [-c, --call], registry: --registry}
  flags: {installed: [--no, --no-install, --offline]}
  lists: {more: [-p, --package]}
  other_options: [-w, --workspace, --prefix, --cache]
  effects:
    - {unless: installed, effect: package.install, packages: "more or operands[:1]", index: registry}
    - {when: script is not None, effect: shell.run, script: script, stdin: stdin}
    - *run_package
    - {when: "operands[0] in ('@vscode/vsce', '@changesets/cli')", effect: process.run, argv: "['vsce' if 'vsce' in operands[0] else 'changeset'] + operands[1:]"}
  probes: ["npx rimraf {path}", "npx -c 'sh {path}'"]

- program: [apt, apt-get, aptitude, dnf, yum, microdnf, zypper, apk, brew, snap, port, choco, pkg]
  flags: {insecure: --no-check-certificate}
  lists: {settings: [-o, --option, --setopt]}
  other_options: [-X, --repository, -t, --target-release, -c, --virtual, --enablerepo, --disablerepo]
  effects:
    - {when: "matches(operands[0], '^(install|reinstall|localinstall|in|add)$')", effect: package.install, packages: "operands[1:]"}
    - {when: "insecure or matches(' '.join(settings), '(?i)(verify-peer|sslverify)=(false|0)')", effect: net.tls_off}
    - {each: settings, when: "matches(item, '(?i)(pre|post)-invoke(::)?=')", effect: shell.run, script: "item.split('=', 1)[1]"}
  probes: ["apt-get update -o 'APT::Update::Pre-Invoke::=sh {path}'"]
- program: [dpkg, rpm, pacman]
  flags: {installs: [-i, --install, -U, --upgrade]}
  effects: [{when: installs, effect: package.install, packages: operands}]
- program: [gem, cargo, go, composer, luarocks, cpanm, dotnet]
  lists: {indexes: [--source, --index, --server, --mirror], more: --git}
  let: {manager: program}
  other_options: [--version, --path, --root, --features, --branch, --tag, --rev, --target]
  effects: [{when: "operands[0] in ('install', 'add', 'get', 'require')", effect: package.install, packages: "operands[1:] + more", index: indexes or None}]
  commands:
    - program: [publish, push, yank, upload, release]
      flags: {looks: [-n, --dry-run, -h, --help, --undo], executes: [-x, --execute]}
      # `dotnet publish` only builds, and `cargo release` rehearses unless told otherwise.
      effects: [{when: "not looks and manager != 'dotnet' and (program != 'release' or executes)", effect: package.publish}]
    - {program: [nuget, sqlx, ef], effects: [{effect: process.run, argv: "['dotnet-ef' if program == 'ef' else program] + arguments"}]}
    # rustup's choice of a toolchain.
    - {program: "+*", effects: [{effect: process.run, argv: "[manager] + arguments"}]}
