# Libraries for git.

# Each method of GitPython's `git` is the subcommand of that name, and checks none of its words.
- call: "{git.Repo{,.clone_from,.init}().git,git.Git(),git.cmd.Git(),?.repo.git}.*"
  let: {forced: "['--force'] if is_known(kwargs.force) and kwargs.force else []"}
  effects: [{effect: process.run, argv: "['git', name.replace('_', '-'), *forced, *[it for it in arguments if not is_list(it)], *[word for it in arguments if is_list(it) for word in it]]"}]
  returns: local('the output of a command')
# This one refuses the options that run a program.
- call: "{git.Repo().git,git.Git(),git.cmd.Git()}.ls_remote"
  returns: local('the output of a command')
- call: "{git.Repo().git,git.Git(),git.cmd.Git(),?.repo.git}.execute"
  params: [command]
  effects:
    - {effect: process.run, argv: command, unless: kwargs.shell}
    - {effect: shell.run, script: command, when: kwargs.shell}
  returns: output()
- call: git.Repo{,.clone_from,.init}().{remote(),remotes.*}.push
  effects: [{effect: vcs.force_push, lease: false, when: is_known(kwargs.force) and kwargs.force}]
- call: [git.Repo.clone_from, pygit2.clone_repository, dulwich.porcelain.clone]
  params: [url|source, folder|to_path|path|target]
  effects: [{effect: file.write, path: folder, when: "has_origin(folder, 'untrusted')"}]
  returns: local('a repository')
# Only recent releases refuse a path that leads out of the work tree.
- call: "{git.Repo{,.clone_from,.init}(),?.repo}.index.add"
  params: [items]
  effects: [{do: "read(join_path(local('a work tree'), doubted(element(items) if is_list(items) else items)))"}]
# Only recent releases refuse an option such as `--output` in place of the revision.
- call: "{git.Repo{,.clone_from,.init}(),?.repo}.iter_commits"
  params: [rev]
  effects: [{effect: process.run, argv: "['git', 'rev-list', rev if kwargs.allow_unsafe_options else doubted(rev), '--']", when: rev}]
  returns: local('a repository')
