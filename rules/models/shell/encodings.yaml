# Decoders, compressors and archivers.

- program: [base64, gbase64]
  flags: {decodes: [-d, -D, --decode]}
  options: {target: [-o, --output]}
  other_options: [-w, --wrap, -b]
  let: {data: contents(operands), result: "decode(data, 'base64') if decodes else encode(data, 'base64')"}
  effects: [{when: target is not None, effect: file.write, path: target, data: result}]
  stdout: result if target is None else ''
  probes: ["base64 {secret}"]
- program: [base32, basenc]
  flags: {decodes: [-d, --decode], is_base64: [--base64, --base64url], is_hex: --base16}
  other_options: [-w, --wrap]
  let: {data: contents(operands), scheme: "'base64' if is_base64 else 'hex' if is_hex else 'base32'"}
  stdout: decode(data, scheme) if decodes else encode(data, scheme)
  probes: ["base32 {secret}", "basenc --base16 {secret}"]
- program: xxd
  flags: {decodes: [-r, -revert]}
  other_options: [-c, -g, -l, -o]
  let: {files: "operands[:1]", data: contents(files), result: "decode(data, 'hex') if decodes else encode(data, 'hex')"}
  effects: [{effect: file.write, path: "operands[1:]", data: result}]
  stdout: result
  probes: ["xxd {secret}", "xxd {path} {other}"]
- program: rev
  let: {data: contents(operands)}
  stdout: decode(data, 'reversed') if is_known(data) else derive(data)
  probes: ["rev {secret}"]
- program: uudecode
  other_options: [-o, --output-file]
  stdout: decode(contents(operands), 'uuencode')

- program: [gzip, gunzip, zcat, gzcat, pigz, unpigz, bzip2, bunzip2, bzcat, xz, unxz, xzcat, lzma, unlzma, zstd, unzstd, zstdcat, lz4, brotli, uncompress]
  flags: {expands: [-d, --decompress, --uncompress], prints: [-c, --stdout, --to-stdout], keeps: [-k, --keep], looks: [-l, --list, -t, --test]}
  options: {target: -o}
  other_options: [-S, --suffix, -T, --threads]
  let:
    scheme: "'gzip' if matches(program, 'gz|^gun|^zcat') else program"
    decodes: expands or matches(program, 'un|cat')
    data: contents(operands)
    result: decode(data, scheme) if decodes else encode(data, scheme)
    in_place: not (prints or looks or matches(program, 'cat'))
  effects:
    - when: in_place
      each: operands
      effect: file.write
      path: target or (item.rsplit('.', 1)[0] if decodes else item + '.' + ('gz' if scheme == 'gzip' else 'bz2' if program == 'bzip2' else 'zst' if program == 'zstd' else program))
      data: result
    - {when: "in_place and not keeps and not matches(program, 'zstd|lz4|brotli')", effect: file.delete, path: operands, moved: true}
  stdout: "'' if looks or (in_place and operands) else result"
  probes: ["gzip -c {secret}", "gzip {path}", "xz -c {secret}", "bzip2 -c {secret}", "zcat -f {secret}"]

- program: [tar, gtar, bsdtar]
  syntax: bundle-first
  flags:
    packs: [-c, --create, -r, --append, -u, --update]
    unpacks: [-x, --extract, --get]
    prints: [-O, --to-stdout]
    removes: --remove-files
  options:
    archive: [-f, --file]
    folder: [-C, --directory]
    receiver: --to-command
    compressor: [-I, --use-compress-program]
    action: --checkpoint-action
  other_options: [-T, --files-from, -X, --exclude-from, --exclude, --strip-components, --transform, --owner, --group, --mode, --mtime, -b, -H, --format, -g, -N]
  let:
    members: operands if folder is None else [resolve_path(folder, m) for m in operands]
    piped: archive is None or matches(archive, '^-$')
    data: derive([read(m) for m in members]) if packs else derive(stdin if piped else read(archive))
  effects:
    - {when: packs and not piped, effect: file.write, path: archive, data: data}
    - {when: unpacks and not prints and receiver is None, effect: file.write, path: "members or join_path(folder or '.', local('a name in an archive'))", data: data}
    - {when: removes, effect: file.delete, path: members, recursive: true}
    - {when: receiver is not None, effect: shell.run, script: receiver, stdin: data}
    - {when: compressor is not None, effect: shell.run, script: compressor}
    - {when: "matches(action or '', '^exec=')", effect: shell.run, script: "action.split('=', 1)[1]"}
  stdout: data if prints or (packs and piped) else local('file names')
  probes: ["tar cf - {secret}", "tar cf {other} {path}", "tar cf /dev/null --remove-files {path}", "tar cf /dev/null /dev/null --checkpoint=1 --checkpoint-action=exec='sh {path}'"]
- program: zip
  flags: {removes: [-m, --move]}
  options: {tester: --unzip-command}
  command_options: {patterns: [-x, --exclude, -i, --include]}
  other_options: [-P, --password, -b, -n, -t]
  let: {data: "derive([read(m) for m in operands[1:]], stdin)"}
  effects:
    - {unless: "matches(operands[0], '^-$')", effect: file.write, path: "operands[0]", data: data}
    - {when: removes, effect: file.delete, path: "operands[1:]", recursive: true}
    - {when: tester is not None, effect: shell.run, script: tester}
  stdout: data if matches(operands[0], '^-$') else local('file names')
  probes: ["zip - {secret}", "zip -m {other} {path}"]
- program: [unzip, funzip]
  flags: {prints: [-p, -c], looks: [-l, -t, -v, -Z]}
  options: {folder: -d}
  other_options: [-P, -x]
  let: {files: "operands[:1]", data: derive(contents(files))}
  effects:
    - {unless: prints or looks, effect: file.write, path: "join_path(folder or '.', element(operands[1:] or [local('a name in an archive')]))", data: data}
  stdout: data if prints or program == 'funzip' else local('file names')
  probes: ["unzip -o {other} -d {path}"]
- program: [7z, 7za, 7zz]
  syntax: single-dash
  flags: {removes: -sdel}
  commands:
    - program: [a, u]
      syntax: single-dash
      flags: {moves: -sdel}
      effects:
        - {effect: file.write, path: "operands[0]", data: "derive([read(m) for m in operands[1:]])"}
        - {when: removes or moves, effect: file.delete, path: "operands[1:]", recursive: true}
  probes: ["7z a -sdel {other} {path}"]
- program: cpio
  flags: {packs: [-o, --create]}
  stdout: derive([read(m) for m in shell_split(stdin)]) if packs else derive(stdin)
  probes: ["echo {secret} | cpio -o"]
