# The effects that models may state and rules may match.
# `arguments` are given by a model, `computed` ones by the evaluator.
# `capability` is how a change's summary names the effect.

shell.run:
  about: Text is run by a shell. The evaluator parses it and goes on inside. `options` are names for `set -o`, and `name` is `$0`. `shell` is `cmd` for that of Windows.
  arguments: [script, arguments, stdin, env, folder, remote, options, name, shell]
  computed: [only_assigns] # `eval` that only assigns or reads variables by name
  capability: runs shell commands
code.run:
  about: >-
    Text is run as code in `language`, by default the caller's own. `isolated` marks a separate context such as
    Node's vm, and `inline` code that sees the caller's variables. `script_name` stands in its
    arguments where a script's path would.
  arguments: [code, language, script_name, arguments, stdin, isolated, inline]
  capability: evaluates code
process.run:
  about: >-
    A program is started from a list of arguments. Leading `NAME=value` words join its environment, as with `env` and
    `sudo`. `remote` means on another host or in a container.
  arguments: [argv, stdin, env, folder, remote]
  computed: [program]
  capability: runs processes
process.option:
  about: An untrusted `word` stands where a `program` with harmful options would read one. The evaluator finds these.
  arguments: [program, word]
desktop.open:
  about: A file or a URL is handed to whichever application the system has for it.
  arguments: [target]
file.run:
  about: A file is run or sourced. What was written or downloaded to it is then run in turn.
  arguments: [path, language, arguments, stdin, options]
  capability: runs processes
shell.suspect:
  about: Text is given to a function from another file that is named like a shell runner.
  arguments: [script]
shell.arithmetic:
  about: Bash evaluates an untrusted `operand` as an expression, in which a subscript can run commands.
  arguments: [operand]
shell.remote:
  about: A shell's input is connected to the network.
  arguments: [host]
  capability: opens a remote shell
process.fork_bomb:
  about: A function starts itself without end.
  arguments: []
process.exit:
  about: The program ends, so nothing after the call runs.
  arguments: []
template.render:
  about: Text is compiled as a template.
  arguments: [source]
  capability: renders templates
module.import:
  about: A module is loaded by a computed name.
  arguments: [name]
package.install:
  about: Packages are fetched to be installed or run.
  arguments: [packages, index, verified]
  capability: installs packages
container.run:
  about: A container is started.
  arguments: [image, privileged, mounts]
  capability: starts containers
container.mount:
  about: A `folder`, or `/volume/NAME`, is mounted at `target` in a container whose command begins in `start`.
  arguments: [folder, target, start]

file.search:
  about: >-
    The lines of files that match any of the `patterns` are `found`. Those are basic regexes, unless `fixed` or
    `extended`. `context` lines are shown around each, and `globs`, `excluded` and `types` choose files as in ripgrep.
  arguments: [path, found, patterns, fixed, extended, ignores_case, inverted, only_matches, context, recursive, globs, excluded, types, skips_hidden, skips_ignored]
file.read:
  about: A file is read. Models call `read(path)`, which has this effect.
  arguments: [path]
  computed: [content]
file.list:
  about: The names in a folder are listed.
  arguments: [path]
archive.unpack:
  about: The archive in `data` is unpacked into the folder `path`. Unless it is `confined`, its members can leave that.
  arguments: [data, path, confined]
file.write:
  about: A file is created or overwritten. `exclusive` cannot land in a file that another user put there first.
  arguments: [path, data, append, exclusive]
  computed: [checked] # the path was tested before
  capability: writes files
file.fill:
  about: Data is added to a file that is open already. Opening it was the `file.write`.
  arguments: [path, data]
file.copy:
  about: A file is copied, moved or linked to `path`. It also reads `source` and writes `path`, unless it `keeps` a file that is there.
  arguments: [source, path, into_folder, keeps]
  capability: writes files
file.delete:
  about: >-
    A file or tree is deleted. `filtered` means that only some of the names below `path` are: those that match
    the globs in `names`, when that is given. `moved` means that the content lives on elsewhere.
  arguments: [path, recursive, filtered, names, moved]
  computed: [checked]
  capability: deletes files
file.chmod:
  about: A mode changes. `mode` is a number, or text as chmod takes it.
  arguments: [path, mode, recursive]
  computed: [checked, world_writable, setuid, content]
  capability: changes file modes
file.chown:
  about: An owner or group changes.
  arguments: [path, owner, recursive]
  capability: changes file owners
file.check:
  about: A path is tested for existence or access.
  arguments: [path]
file.temp_name:
  about: A temporary name is chosen without creating the file.
  arguments: []
folder.change:
  about: The working folder changes.
  arguments: [path]
verify:
  about: >-
    A checksum or signature of `data` is checked, and the command fails when it is wrong. Without `data`, the check
    covers every file downloaded so far.
  arguments: [data]
env.set:
  about: An environment variable is set. One that is unset, or no longer exported, gets an empty `value`.
  arguments: [name, value]
text.search:
  about: Like `file.search`, for the lines of `input`.
  arguments: [input, found, patterns, fixed, extended, ignores_case, inverted, only_matches, context]
settings.show:
  about: What is `found` is a service's settings or state, with any secrets among them.
  arguments: [found]
system.change:
  about: An account is removed, or the machine is shut down, or loses its firewall or all its processes.
  arguments: []
schedule.write:
  about: A job is added to cron or a similar scheduler.
  arguments: [job]
  capability: schedules jobs

net.request:
  about: A host is contacted. `data` is the body, form or upload, and `auth` the headers and credentials.
  arguments: [url, data, auth]
secret.use:
  about: >-
    A value serves as a credential, so a literal there is a secret whatever its name. Any `signing_key` counts, a
    `password` unless it is a placeholder, and a `key` if it looks random.
  arguments: [signing_key, password, key]
net.tls_off:
  about: Certificate verification is turned off.
  arguments: []
  capability: skips TLS verification
log.write:
  about: Data is printed or logged. `traced` marks the output of `set -x`.
  arguments: [data, traced]

deserialize:
  about: >-
    Data is given to a loader that can run code. `format` is `pickle` (and kin) or `yaml`. `by_default` means that
    the call leaves the choice of loader to the library's version.
  arguments: [data, format, by_default]
  capability: deserializes objects
model.remote_code:
  about: A model or data set is loaded together with its author's code.
  arguments: []
  capability: runs a model's remote code

vcs.force_push:
  about: Remote history is overwritten. `lease` marks a push that checks what it replaces.
  arguments: [lease]
  capability: force-pushes
vcs.overwrite:
  about: A remote's `branch` is deleted, or overwritten with a lease. `HEAD` is the current branch of the repository at `folder`.
  arguments: [branch, folder]
vcs.discard:
  about: >-
    Uncommitted or unpushed work is thrown away, in the repository at `folder` and under git's pathspecs in `paths`.
    `what` is `unstaged`, `edits`, `untracked`, `ignored`, `stash` (one, by its `name`), `stashes`, or `commits` outside
    the history of `kept`.
  arguments: [what, folder, paths, name, kept]
vcs.stash:
  about: All edits are set aside (`action` is `save`), or brought back (`apply`, `pop`).
  arguments: [action, folder, untracked]
vcs.create:
  about: A repository is made or cloned in `folder`.
  arguments: [folder]
vcs.expose:
  about: A hosted repository is made public.
  arguments: []
gate.bypass:
  about: Commit hooks are skipped, removed or approved. With `folder`, only in the repository there.
  arguments: [folder]

sql.run:
  about: >-
    A database runs the SQL in `statement`. One that is `disposable` is in memory or in a temporary folder.
    A `fragment` is a part of a statement that a library completes.
  arguments: [statement, disposable, fragment]
data.destroy:
  about: A database, table, cache, queue, bucket or volume is dropped, emptied or reset.
  arguments: []
infrastructure.destroy:
  about: A server, cluster, deployment, hosted service or hosted repository is deleted.
  arguments: []
package.publish:
  about: A package's version is published to a registry, or withdrawn from it.
  arguments: []
