# Libraries for git. simple-git refuses the options that run a program, but not those that write a file.

- call:
    - simple-git{,.simpleGit}().{raw,diff,diffSummary,show,log,checkout,reset,commit,push}
    - "?.git.{raw,diffSummary}"
  let:
    words: "arguments[-1] if is_list(arguments[-1]) else [word for word in arguments if not (is_map(word) or is_function(word))]"
    passed: "[word for word in words if is_known(word)] if name in ['commit', 'push'] else words"
  effects: [{effect: process.run, argv: "['git', *passed] if name == 'raw' else ['git', name.replace('Summary', ''), *passed]"}]
  returns: local('the output of a command')
- call: simple-git{,.simpleGit}().{clone,mirror}
  params: [url, folder]
  effects: [{effect: file.write, path: folder, when: "not is_list(folder) and has_origin(folder, 'untrusted')"}]
- call: isomorphic-git.{clone,fetch}
  params: [options]
  effects:
    - {effect: net.request, url: options.url, when: options.url}
    - {effect: file.write, path: options.dir, when: "has_origin(options.dir, 'untrusted')"}
