# Shells and interpreters. Each takes its code from an option, a file or standard input.

- program: [sh, bash, dash, zsh, ksh, ash, mksh, rbash, yash, posh, fish, csh, tcsh]
  syntax: options-first
  flags: {inline: -c, from_input: -s, looks: [-n, --version, --help], stops: -e, strict: -u, traces: -x}
  lists: {named: -o}
  other_options: [-O, --rcfile, --init-file]
  let:
    piped: not inline and (from_input or not operands or matches(operands[0], '^(-|/dev/stdin|/dev/fd/0)$'))
    settings: named + (['errexit'] if stops else []) + (['nounset'] if strict else []) + (['xtrace'] if traces else [])
  effects:
    - {when: inline and not looks, effect: shell.run, script: "operands[0]", name: "operands[1] if len(operands) > 1 else None", arguments: "operands[2:]", stdin: stdin, options: settings}
    - {when: piped and not looks and stdin is not None, effect: shell.run, script: stdin, arguments: "operands if from_input else operands[1:]", options: settings}
    - {unless: inline or piped or looks, effect: file.run, path: "operands[0]", language: "'bash'", arguments: "operands[1:]", stdin: stdin, options: settings}
  probes: ["sh {path}", "bash {path}", "bash -c 'rm {path}'", "bash -c 'cat {secret}'", "sh < {path}"]
- program: [python, python2, python3, "python2.*", "python3.*", pypy, pypy3, py, ipython]
  syntax: options-first
  flags: {looks: [-V, --version, -h, --help]}
  options: {code: -c, module: -m}
  other_options: [-W, -X]
  ends_options: [-c, -m]
  let:
    language: "'python'"
    given: code is not None or module is not None or looks
    piped: &piped not given and (not operands or matches(operands[0], '^(-|/dev/stdin)$'))
    # Python refuses a block after a semicolon, and then runs nothing. Only the plainest strings are stepped over.
    is_refused: >-
      code is not None and program != 'ipython' and is_known(code) and
      matches(code, r'^([^"\x27#\\]|"[^"\\{\n]+"|\x27[^\x27\\{\n]+\x27)*; *(try|except|finally|for|while|if|elif|else|with|def|class)[ :]')
  effects:
    - {when: code is not None and not is_refused, effect: code.run, code: code, language: language, arguments: operands, stdin: stdin}
    - &from_input {when: piped and stdin is not None, effect: code.run, code: stdin, language: language, arguments: "operands[1:]"}
    - &from_file {unless: given or piped, effect: file.run, path: "operands[0]", language: language, arguments: "operands[1:]", stdin: stdin}
    - &framework {when: "not given and basename(operands[0]) in ('manage.py', 'setup.py', 'artisan', 'console', 'rails', 'ace')", effect: process.run, argv: "[basename(operands[0])] + operands[1:]", stdin: stdin}
    - {when: "module is not None and matches(module, '^[a-z_.]+$')", effect: process.run, argv: "[module.replace('_', '-')] + operands", stdin: stdin}
  probes: ["python3 {path}", "python3 -c 'import os; os.remove(\"{path}\")'", "python3 -c 'print(open(\"{secret}\").read())'", "python3 -c 'open(\"{path}\", \"w\")'", "python3 -c 'import os; os.chmod(\"{path}\", 0o755)'", "python3 -c 'import os; os.chown(\"{path}\", 1, 1)'", "python3 -c 'import shutil; shutil.copy(\"{path}\", \"{other}\")'", "python3 -c 'import urllib.request as r; r.urlopen(\"{url}\", open(\"{path}\", \"rb\"))'"]
- program: [node, nodejs, tsx, ts-node, zx]
  syntax: options-first
  flags: {looks: [-v, --version, -h, --help, -c, --check, --test], prints: [-p, --print]}
  options: {evaluated: [-e, --eval], task: --run}
  other_options: [-r, --require, --import, --loader, --experimental-loader, --input-type, --env-file, --env-file-if-exists, -C, --conditions, -P, --project,
    --allow-fs-read, --allow-fs-write, --cpu-prof-dir, --cpu-prof-name, --diagnostic-dir, --disable-proto, --disable-warning, --dns-result-order, --experimental-default-type,
    --heap-prof-dir, --icu-data-dir, --max-http-header-size, --openssl-config, --redirect-warnings, --report-dir, --title, --tls-keylog, --unhandled-rejections, --watch-path]
  other_flags: [--watch, --cpu-prof, --heap-prof]
  let:
    code: operands[0] if prints and evaluated is None and operands else evaluated
    language: "'typescript' if matches(program, '^ts') or (code is None and operands and matches(operands[0], '[.][cm]?ts$')) else 'javascript'"
    given: code is not None or task is not None or looks
    piped: *piped
    passed: operands if evaluated is not None else operands[1:]
    shows: prints and is_known(code) and matches(code, '^[^;\n]*(readFileSync|process[.]env)[^;\n]*;? *$')
  effects:
    # With inline code there is no script, so the first argument is process.argv[1].
    - {when: code is not None, effect: code.run, code: "'console.log(' + code.strip('; ') + ')' if shows else code", language: language, script_name: "passed[0]", arguments: "passed[1:]", stdin: stdin}
    - *from_input
    - *from_file
    - *framework
    - {when: task is not None, effect: process.run, argv: "['npm', 'run', task]"}
  probes: ["node {path}", "node -e 'require(\"fs\").rmSync(\"{path}\")'", "node -p 'require(\"fs\").readFileSync(\"{secret}\", \"utf8\")'", "node -e 'require(\"fs\").writeFileSync(\"{path}\", \"\")'"]
- program: deno
  syntax: options-first
  commands:
    - {program: publish, flags: {looks: [--dry-run, -h, --help]}, effects: [{unless: looks, effect: package.publish}]}
    - {program: eval, effects: [{effect: code.run, code: "operands[0]", language: "'typescript'", stdin: stdin}]}
    - program: run
      syntax: options-first
      flags: {insecure: --unsafely-ignore-certificate-errors}
      other_options: [-c, --config, --import-map]
      effects:
        - {when: "matches(operands[0], '^https?://')", effect: code.run, code: "download(operands[0])", language: "'typescript'"}
        - {unless: "matches(operands[0], '^[a-z]+:')", effect: process.run, argv: "['tsx'] + operands", stdin: stdin}
        - {when: "matches(operands[0], '^(npm|jsr):')", effect: package.install, packages: "operands[:1]"}
        - {when: insecure, effect: net.tls_off}
  probes: ["deno run -A {path}"]
- program: [perl, ruby]
  syntax: options-first
  flags: {looks: [-v, --version, -c], loops: [-n, -p]}
  optional: {backup: -i, library: [-M, -m]}
  lists: {lines: [-e, -E]}
  other_options: [-I, -r]
  let:
    code: "'\\n'.join(lines) if lines else None"
    language: program
    given: code is not None or looks
    piped: *piped
  effects:
    - &inline {when: code is not None, effect: code.run, code: code, language: language, arguments: operands, stdin: stdin}
    - *from_input
    - *from_file
    - *framework
    - {when: backup is not None and given, each: operands, effect: file.write, path: item, data: derive(read(item))}
    - &socket_shell {when: "matches(code or '', '(?i)sock') and matches(code or '', '(exec|system|spawn|popen|proc_open).*(/bin/[a-z]*sh|sh -i)')", effect: shell.remote}
    - when: matches(code or '', '^(system|exec) *[(]? *"[^"$@#]*" *[)]?;?$')
      effect: shell.run
      script: code.split('"')[1]
  stdout: >-
    output() if not loops or backup is not None else
    local('masked text') if has_origin(contents(operands), 'credential_file') and matches(code, '^s/=[.][*+][$]?/[^$&]*$') else derive(contents(operands))
  probes: ["perl {path}", "ruby {path}", "perl -pe 1 {secret}", "perl -pi -e 1 {path}", "perl -e 'system(\"rm {path}\")'"]
- program: [php, "php7*", "php8*"]
  syntax: options-first
  flags: {looks: [-v, --version, -l, -m, -i]}
  options: {code: -r, server: -S}
  other_options: [-d, -c, -t]
  let: {language: "'php'", given: code is not None or server is not None or looks, piped: "not given and (not operands or '--' in arguments[:1])"}
  effects: [*inline, *from_input, *from_file, *framework, *socket_shell]
  probes: ["php {path}"]
- program: [lua, luajit, "lua5*", Rscript, julia, osascript, tclsh, groovy, elixir]
  syntax: options-first
  flags: {looks: [-v, --version]}
  options: {code: [-e, --eval]}
  other_options: [-l]
  let: {language: program, given: code is not None or looks, piped: *piped}
  effects: [*inline, *from_input, *from_file]
  probes: ["lua {path}"]
- program: [pwsh, pwsh-preview, powershell, PowerShell, Powershell]
  syntax: windows
  flags: {looks: [-Help, "-?"], interactive: -Interactive}
  options: {plain: [-Command, -CommandWithArgs, -cwa], encoded: [-EncodedCommand, -ec], file: -File}
  other_options: [-ExecutionPolicy, -ep, -WindowStyle, -WorkingDirectory, -wd, -OutputFormat, -of, -InputFormat, -if, -Version,
                  -ConfigurationName, -ConfigurationFile, -CustomPipeName, -EncodedArguments, -SettingsFile, -PSConsoleFile]
  ends_options: [-Command, -CommandWithArgs, -cwa, -File]
  let:
    # Text that the program has just encoded itself has no NULs, and is not hidden.
    decoded: decode(encoded, 'base64')
    # With no option, Windows PowerShell takes a command and pwsh a file.
    bare: operands[0] if operands and plain is None and encoded is None and file is None else None
    script: file or (bare if matches(program, '^pwsh') or matches(bare, r'(?i)^\S+\.ps1$') else None)
    line: "[plain] + operands if plain is not None else operands if script is None else []"
    piped: encoded is None and matches(script or (line[0] if line else '-'), '^-$')
    code: >-
      (decode(decoded, 'utf-16') if matches(decoded, r'\x00') else decoded) if encoded is not None
      else stdin if piped else ' '.join(line) if line else None
  effects:
    - {when: code is not None and not looks, effect: code.run, code: code, language: "'powershell'", stdin: stdin}
    - {when: script is not None and not piped, effect: file.run, path: script, language: "'powershell'", arguments: "operands if file else operands[1:]", stdin: stdin}
  probes: ["pwsh -File {path}"]
