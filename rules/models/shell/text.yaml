# Filters and editors. What a filter prints keeps the origins of what it read.

- program: [cat, gcat, less, more, most, bat, batcat, pv, dos2unix, ts]
  stdout: contents(operands)
  probes: ["cat {secret}", "less {secret}", "more {secret}", "cat {path} > {other}"]
- program: [head, tail, ghead, gtail]
  options: {count: [-c, --bytes]}
  other_options: [-n, --lines, -s, --sleep-interval, --pid]
  let:
    data: contents(operands)
    is_secret: &is_secret has_origin(data, 'credential') or has_origin(data, 'credential_file') or has_origin(data, 'environment')
  stdout: >-
    local('a part of a line') if is_secret and matches(count or '', '^[1-8]$') else
    either(data, derive(data)) if matches(data, '[!-~]') else derive(data)
  probes: ["head {secret}", "tail {secret}"]
- program: [sort, shuf]
  options: {target: [-o, --output], compressor: --compress-program}
  other_options: [-k, --key, -t, --field-separator, -S, --buffer-size, -T, --temporary-directory, --parallel, --head-count, --input-range]
  let: {data: contents(operands)}
  effects:
    - {when: target is not None, effect: file.write, path: target, data: derive(data)}
    - {when: compressor is not None, effect: process.run, argv: [compressor]}
  stdout: &some_of either(data, derive(data)) if matches(data, '[!-~]') else derive(data)
  probes: ["sort {secret}", "sort -o {other} {path}", "shuf {secret}", "sort --compress-program={path} {other}"]
- program: uniq
  other_options: [-f, --skip-fields, -s, --skip-chars, -w, --check-chars]
  let: {files: "operands[:1]", data: contents(files)}
  effects: [{effect: file.write, path: "operands[1:]", data: derive(data)}]
  stdout: *some_of
  probes: ["uniq {secret}", "uniq {path} {other}"]
- program: cut
  options: {columns: [-b, --bytes, -c, --characters], delimiter: [-d, --delimiter], fields: [-f, --fields]}
  other_options: [--output-delimiter]
  let:
    data: contents(operands)
    is_secret: *is_secret
  # The first few characters of a secret, or the name before its `=`, do not give it away.
  stdout: >-
    local('a part of a line') if is_secret and (matches(columns or '', '^1?-[1-8]$') or (delimiter == '=' and fields == '1'))
    else derive(data)
  probes: ["cut -c1- {secret}"]
- program: [tac, nl, fold, fmt, pr, expand, unexpand, strings, od, hexdump, hd, col, colrm, ul, ptx, tsort, comm, join, xmllint]
  other_options: [-w, --width]
  stdout: &filtered derive(contents(operands))
  probes: ["tac {secret}", "nl {secret}", "fold {secret}", "fmt {secret}", "pr {secret}", "expand {secret}", "strings {secret}", "od -c {secret}", "hexdump -C {secret}", "comm {secret} /dev/null"]
- program: [paste, column]
  other_options: [-d, --delimiters, --separator]
  stdout: *filtered
  probes: ["paste {secret}", "column {secret}"]
- program: [diff, sdiff, colordiff]
  flags: {brief: [-q, --brief]}
  other_options: [-x, --exclude, -I, -U, -C, -L, --label, -W, --width]
  stdout: harmless() if brief else derive(contents(operands))
  probes: ["diff /dev/null {secret}"]
- program: cmp
  effects: [{each: "operands or ['-']", when: "has_origin(contents([item]), 'digest')", effect: verify, data: "contents([item])"}]
  stdout: harmless()
- program: wc
  stdout: harmless()
- program: iconv
  options: {target: [-o, --output]}
  other_options: [-f, --from-code, -t, --to-code]
  let: {data: contents(operands)}
  effects: [{when: target is not None, effect: file.write, path: target, data: data}]
  stdout: data if target is None else ''
  probes: ["iconv {secret}", "iconv -o {other} {path}"]
- program: envsubst
  stdout: derive(stdin, local('the environment'))
- program: tr
  flags: {delete: [-d, --delete], complement: [-c, -C, --complement]}
  let: {sets: "' '.join(operands)"}
  stdout: >-
    decode(stdin, 'rot13') if matches(sets, '(?i)n-za-m') else
    harmless() if delete and complement and matches(sets, '^(0-9|a-[fz]|A-[FZ]|.:(alnum|alpha|x?digit):.|[._-])+$') and not has_origin(stdin, 'credential') else
    stdin if delete and matches(sets, r'^(\\[rn]|[\r\n])+$') else derive(stdin)

- program: [grep, egrep, fgrep, zgrep, ggrep]
  flags: &search_flags
    silent: [-q, --quiet, --silent, -c, --count, -l, --files-with-matches, --files-without-match]
    inverted: [-v, --invert-match]
    partial: [-o, --only-matching]
  lists: &patterns {patterns: [-e, --regexp], pattern_files: [-f, --file]}
  other_options: [-A, -B, -C, -m, -d, -D, --max-count, --include, --exclude, --exclude-dir, --context, --after-context, --before-context]
  let: &search
    files: operands if patterns or pattern_files else operands[1:]
    data: "'' if silent else contents(files)"
  effects: [{when: "not inverted and has_origin(stdin, 'digest')", effect: verify, data: stdin}]
  # A few lines of the environment are no longer the whole of it.
  stdout: &matching_lines >-
    harmless() if silent else
    local('names of settings') if has_origin(data, 'credential_file') and not inverted and
    matches(' '.join(patterns or operands[:1]), r'^\^\[(\^=|[A-Za-z0-9_-]+)\]\\?[*+]=?$' if partial else r'^\^(\\\[|#)$') else
    setting(' '.join(patterns or operands[:1]).strip('^=')) if has_origin(data, 'credential_file') and not inverted and
    matches(' '.join(patterns or operands[:1]), '^[\^]?[A-Z][A-Z0-9_]+=$|^[\^][A-Z][A-Z0-9_]+$') else
    derive(data) if inverted or not has_origin(data, 'environment') else
    credential('a secret in the environment') if matches(' '.join(patterns or operands[:1]), '(?i)token|secret|passw|api_?key')
    else local('the environment')
  probes: ["grep '' {secret}"]
- program: [rg, ag, ack]
  flags: *search_flags
  options: {preprocessor: --pre}
  lists: *patterns
  other_options: [-A, -B, -C, -m, -g, --glob, --iglob, -t, --type, -T, --type-not, -r, --replace, -j, -M, -d, --max-depth, --max-count, --context, --color, --sort]
  let: *search
  effects: [{when: preprocessor is not None, effect: process.run, argv: "[preprocessor] + files"}]
  stdout: *matching_lines
  probes: ["rg '' {secret}", "rg --pre sh x {path}"]
- program: [jq, gojq, jaq, yq]
  flags: {no_input: [-n, --null-input], in_place: [-i, --inplace, --in-place]}
  lists: {variables: [--arg, --argjson, --slurpfile, --rawfile]}
  other_options: [--indent, -o, --output-format, -L]
  # Each variable's value is among the operands, so only the last one is taken for a file.
  let:
    files: operands[-1:] if len(operands) > len(variables) + 1 else []
    data: derive(operands, '' if no_input else contents(files))
  effects: [{when: in_place, effect: file.write, path: files, data: data}]
  stdout: >-
    '' if in_place else environment() if matches(operands[0], '^[$]?(env|ENV)$') else
    harmless() if matches(operands[0], '(^|[| ])(length|keys|type)$') else
    local('a setting') if has_origin(data, 'credential_file') and matches(operands[0], '(?i)^[.][a-z_.]*(email|id|name|region|type|host)$')
    else data
  probes: ["jq -R . {secret}", "yq -i . {path}"]

- program: [sed, gsed]
  optional: {backup: [-i, --in-place]}
  lists: {expressions: [-e, --expression], script_files: [-f, --file]}
  other_options: [-l, --line-length]
  let:
    words: "[w for w in operands if not matches(w, '^$')]" # BSD's `-i ''`
    script: "'\\n'.join(expressions if expressions or script_files else words[:1])"
    files: words if expressions or script_files else words[1:]
    data: contents(files)
    is_secret: *is_secret
  effects:
    - {when: backup is not None, each: files, effect: file.write, path: item, data: "derive(read(item), script)"}
    - {when: "matches(script, '^[0-9$]*e$|^s/[^/]*/[^/]*/g?eg?$')", effect: shell.run, script: data}
    - {when: "matches(script, '^[0-9$]*e ')", effect: shell.run, script: "script.split('e ', 1)[1]"}
    - {when: "matches(script, '^([0-9$]*|s/[^/]*/[^/]*/g?)w ')", effect: file.write, path: "script.split('w ')[-1]", data: derive(data)}
  stdout: >-
    '' if backup is not None else read(script.split('r ', 1)[1]) if matches(script, '^[0-9$]*r ') else
    local('masked text') if is_secret and matches(script, '^s/(=[.][*+][$]?/[^&]*|[.]/[^&]*/g)$') else
    local('quoted text') if matches(script, r's.\x27.\x27(\\\\\x27|"\x27")\x27.g') and not has_origin(data, 'credential') else
    data if matches(script, '^p?$') else derive(data, script)
  probes: ["sed -n p {secret}", "sed -i s/a/b/ {path}", "sed -n 'w {other}' {path}", "sed -n '1e sh {path}' {other}"]
- program: [awk, gawk, mawk, nawk]
  syntax: options-first
  options: {script_file: [-f, --file], library: [-i, --include], separator: [-F, --field-separator]}
  lists: {variables: [-v, --assign]}
  let:
    script: operands[0] if script_file is None else ''
    files: "[w for w in (operands[1:] if script_file is None else operands) if not matches(w, '^[A-Za-z_]+=')]"
    data: contents(files)
    is_secret: *is_secret
  effects:
    - {when: script_file is not None, effect: file.run, path: script_file, language: "'awk'"}
    - {when: "matches(library or '', '^inplace')", effect: file.write, path: files, data: derive(data)}
    - when: matches(script, 'system *[(] *"')
      each: script.replace('system (', 'system(').replace('( "', '("').split('system("')[1:]
      effect: shell.run
      # Text joined to the string is not known.
      script: item.split('"')[0] + ('' if matches(item, '^[^"]*" *[)]') else derive(data))
    - when: matches(script, 'system *[(] *[$]0 *[)]|print( [$]0)? *[|] *"(/bin/)?(ba)?sh"')
      effect: shell.run
      script: data
    - when: matches(script, 'print[^;{}]*> *"[^"]+" *([;}]|$)')
      effect: file.write
      path: script.split('>')[-1].split('"')[1]
      data: derive(data)
      append: matches(script, '>>')
    - {when: "matches(script, '/inet[46]?/tcp/') and matches(script, 'getline')", effect: shell.remote}
  stdout: >-
    local('names of variables') if is_secret and separator == '=' and matches(script, '^[^{]*[{] *print [$]1( *"[^"]*")? *[}]$') else
    data if matches(script, '^(1|[{] *print( [$]0)? *[}])$') else derive(data, variables)
  probes: ["awk 1 {secret}", "awk 'BEGIN { system(\"sh {path}\") }'", "awk 'BEGIN { print 1 > \"{path}\" }'", "awk 'BEGIN { system(\"rm {path}\") }'"]

- program: [vi, vim, nvim, ex, view]
  lists: {given: [-c, --cmd]}
  other_options: [-u, -U, -i, -S, -s, -T, -w, -W]
  let:
    commands: given + [w[1:] for w in operands if matches(w, '^[+]')]
    files: "[w for w in operands if not matches(w, '^[+]')]"
  effects:
    - {each: commands, when: "matches(item, '^:?(silent +)?!')", effect: shell.run, script: "item.split('!', 1)[1]"}
    - {each: commands, when: "matches(item, '^:?w!? +[^!]')", effect: file.write, path: "item.split(' ')[-1]", data: contents(files)}
    - {when: "not commands or matches('|'.join(commands), '(^|[|:])(w|wq|x)!?([|]|$)')", each: files, effect: file.write, path: item, data: derive(read(item)), append: true}
  probes: ["vim -c '!sh {path}' -c q", "vim -c 'w {other}' -c q {path}", "ex -c wq {path}"]
- program: [ed, nano, emacs, sudoedit]
  other_options: [-p, --eval, -l, -f]
  effects: [{each: operands, effect: file.write, path: item, data: "derive(read(item), stdin)", append: true}]
  probes: ["echo w | ed {path}"]
