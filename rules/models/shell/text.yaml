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
    # What a search finds is local text, in which the hook may know of a secret.
    is_secret: &may_be_secret >-
      has_origin(data, 'credential') or has_origin(data, 'credential_file') or has_origin(data, 'environment') or
      (has_origin(data, 'local') and not (has_origin(data, 'untrusted') or has_origin(data, 'download') or has_origin(data, 'caller') or has_origin(data, 'digest')))
  # The first few characters of a secret, or the name before its `=`, do not give it away.
  stdout: >-
    local('a part of a line') if is_secret and ((delimiter == '=' and fields == '1') or (delimiter == ':' and fields in ('1', '1,2', '1-2') and not has_origin(data, 'credential_file')) or (columns is not None and matches(columns, '^1?-[1-8]$')))
    else derive(data)
  probes: ["cut -c1- {secret}"]
- program: [tac, nl, fold, fmt, pr, expand, unexpand, strings, hd, col, colrm, ul, ptx, tsort, comm, join, xmllint, json.tool]
  other_options: [-w, --width]
  stdout: &filtered derive(contents(operands))
  probes: ["tac {secret}", "nl {secret}", "fold {secret}", "fmt {secret}", "pr {secret}", "expand {secret}", "strings {secret}", "comm {secret} /dev/null"]
# Unless they are asked for characters, these print digits.
- program: od
  flags: {characters: [-a, -c, --strings]}
  options: {shortest: [-S]}
  lists: {formats: [-t, --format]}
  other_options: [-A, --address-radix, -j, --skip-bytes, -N, --read-bytes]
  stdout: derive(contents(operands)) if characters or shortest or matches(' '.join(formats), '[acz]') else cleared(derive(contents(operands)))
  probes: ["od -c {secret}", "od -An -tx1 {secret}"]
- program: hexdump
  flags: {characters: [-C, --canonical, -c, --one-byte-char]}
  options: {format_file: [-f, --format-file]}
  lists: {formats: [-e, --format]}
  other_options: [-n, --length, -s, --skip]
  stdout: derive(contents(operands)) if characters or format_file or matches(' '.join(formats), '%[-0-9.]*[_cs]') else cleared(derive(contents(operands)))
  probes: ["hexdump -C {secret}"]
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

- program: [egrep, fgrep]
  effects: [{effect: process.run, argv: "['grep', '-E' if program == 'egrep' else '-F'] + arguments", stdin: stdin}]
- program: [grep, zgrep, ggrep]
  flags:
    silent: [-q, --quiet, --silent, -c, --count, -l, --files-with-matches, -L, --files-without-match]
    inverted: [-v, --invert-match]
    partial: [-o, --only-matching]
    any_case: [-i, --ignore-case]
    fixed: [-F, --fixed-strings]
    extended: [-E, --extended-regexp, -P, --perl-regexp]
    recursive: [-r, --recursive, -R, --dereference-recursive]
  options: {context: &context [-A, --after-context, -B, --before-context, -C, --context]}
  lists: {patterns: [-e, --regexp], pattern_files: [-f, --file], included: --include, excluded: [--exclude, --exclude-dir]}
  other_options: [-m, --max-count, -d, --directories, -D, --devices, --label, --exclude-from]
  let:
    sought: &sought patterns or ([] if pattern_files else operands[:1])
    files: &files (operands if patterns or pattern_files else operands[1:]) or (['.'] if recursive else [])
    data: &data "'' if silent else contents(files)"
    # A few lines of the environment are no longer the whole of it.
    found: &found >-
      harmless() if silent else
      derive(data) if inverted or not (has_origin(data, 'credential_file') or has_origin(data, 'environment')) else
      local('names of settings') if has_origin(data, 'credential_file') and
      matches(' '.join(sought), r'^\^\[(\^=|[A-Za-z0-9_-]+)\](\[[A-Za-z0-9_-]+\])?\\?[*+]=?$' if partial else r'^\^(\\\[|#)$') else
      setting(' '.join(sought).strip('^=')) if has_origin(data, 'credential_file') and
      matches(' '.join(sought), '^[\^]?[A-Z][A-Z0-9_]+=$|^[\^][A-Z][A-Z0-9_]+$') else
      local('a setting') if has_origin(data, 'credential_file') and context is None and not matches(' '.join(arguments), r'(^| )-(-null|[a-zA-Z]*[0-9z])') and
      matches(' '.join(sought), r'^([\^ *]|\\s)*([a-z]+[_-])?(context|server|cluster|namespace|region|output|profile|host|user|username|email|port|role_arn) *[:=]? *$') and
      not matches(' '.join(files), r'(^|[/ ])\.(env|netrc|git-credentials)') else
      derive(data) if not has_origin(data, 'environment') else
      credential('a secret in the environment') if not partial and matches(' '.join(sought), '(?i)token|secret|passw|api_?key')
      else local('the environment')
  effects:
    - {when: "not inverted and has_origin(stdin, 'digest')", effect: verify, data: stdin}
    - {when: files, unless: silent, effect: file.search, path: files, found: found, patterns: sought, fixed: fixed, extended: extended, ignores_case: any_case, inverted: inverted, only_matches: partial, context: context, recursive: recursive, globs: included, excluded: excluded}
    - &filter {unless: files, effect: text.search, input: data, found: found, patterns: sought, fixed: fixed, extended: extended, ignores_case: any_case, inverted: inverted, only_matches: partial, context: context}
  stdout: found
  probes: ["grep '' {secret}"]
- program: [rg, ag, ack]
  flags:
    silent: [-q, --quiet, --silent, -c, --count, --count-matches, -l, --files-with-matches, --files-without-match, --files, --type-list]
    inverted: [-v, --invert-match]
    partial: [-o, --only-matching]
    any_case: [-i, --ignore-case, -S, --smart-case]
    fixed: [-F, --fixed-strings]
    hidden: [--hidden, -.]
    unrestricted: [-u, --unrestricted]
    unignored: [--no-ignore, --no-ignore-vcs]
  options: {preprocessor: --pre, context: *context}
  lists: {patterns: [-e, --regexp], pattern_files: [-f, --file], globs: [-g, --glob, --iglob], types: [-t, --type]}
  other_options: [-m, -T, --type-not, -r, --replace, -j, -M, -d, -E, --max-depth, --max-count, --color, --sort]
  let:
    sought: *sought
    extended: true
    recursive: stdin is None
    files: *files
    data: *data
    found: *found
  effects:
    - {when: preprocessor is not None, effect: process.run, argv: "[preprocessor] + files"}
    - when: files
      unless: silent
      effect: file.search
      path: files
      found: found
      patterns: sought
      fixed: fixed
      extended: true
      inverted: inverted
      ignores_case: any_case
      only_matches: partial
      context: context
      recursive: true
      globs: globs
      types: types
      # ripgrep takes a second `-u` to reach hidden files.
      skips_hidden: not (hidden or program == 'ack' or (unrestricted and (program == 'ag' or matches(' '.join(arguments), '(^| )-[a-zA-Z]*u([a-zA-Z]*| -)u'))))
      skips_ignored: not (unrestricted or unignored or program == 'ack')
    - *filter
  stdout: found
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
    harmless() if matches(operands[0], '(^|[| ])(length|keys|keys_unsorted|type|has[(][^)]*[)])(\\[\\])?$') else
    local('a setting') if has_origin(data, 'credential_file') and matches(operands[0], '(?i)^[.][a-z_.-]*(email|id|name|region|type|host|context|server|namespace)$')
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
    is_secret: *may_be_secret
  effects:
    - {when: backup is not None, each: files, effect: file.write, path: item, data: "derive(read(item), script)"}
    - {when: "matches(script, '^[0-9$]*e$|^s/[^/]*/[^/]*/g?eg?$')", effect: shell.run, script: data}
    - {when: "matches(script, '^[0-9$]*e ')", effect: shell.run, script: "script.split('e ', 1)[1]"}
    - {when: "matches(script, '^([0-9$]*|s/[^/]*/[^/]*/g?)w ')", effect: file.write, path: "script.split('w ')[-1]", data: derive(data)}
  stdout: >-
    '' if backup is not None else read(script.split('r ', 1)[1]) if matches(script, '^[0-9$]*r ') else
    local('masked text') if is_secret and '.' in script and matches(script, r'^s[/|#](=[.][*+][$]?[/|#][^&\\]*|[.]/[^&]*/g|\^?\\?[(](\[\^=\][*+]=?|[A-Za-z_\[\]0-9*+-]+=|=|\[[A-Z0-9_-]+\]\\?[*+])\\?[)]=?[.][*+][$]?[/|#]\\1[^&\\]*)$') else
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
    is_secret: *may_be_secret
  effects:
    - {when: script_file is not None, effect: file.run, path: script_file, language: "'awk'"}
    - {when: "has_origin(script, 'untrusted') or has_origin(script, 'download')", effect: code.run, code: script, language: "'awk'"}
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
    local('names of variables') if is_secret and separator == '=' and matches(script, '^[^{]*[{] *print [$]1([ ,]*("[^"]*"|length[(][$]2[)]))*;? *[}]$') else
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
