# How a file's language is told from its name or its shebang. Names are in lower case and match in any case.

extensions:
  py: python
  pyw: python
  pyi: python
  wsgi: python
  js: javascript
  mjs: javascript
  cjs: javascript
  jsx: javascript
  ts: typescript
  mts: typescript
  cts: typescript
  tsx: tsx
  sh: bash
  bash: bash
  zsh: bash
  ksh: bash
  dash: bash
  bats: bash
  ps1: powershell
  psm1: powershell

# Data that starts with a shebang, by extension. The interpreter only prints it.
data_files:
  lockb: "#!/usr/bin/env bun"

# Interpreters, without a version.
programs:
  sh: bash
  bash: bash
  rbash: bash
  dash: bash
  ash: bash
  ksh: bash
  mksh: bash
  oksh: bash
  lksh: bash
  pdksh: bash
  yash: bash
  posh: bash
  hush: bash
  zsh: bash
  bats: bash
  bashio: bash
  openrc-run: bash
  python: python
  platform-python: python
  python-dbg: python
  micropython: python
  jython: python
  graalpy: python
  pythonw: python
  pypy: python
  ipython: python
  uv: python
  pipx: python
  node: javascript
  nodejs: javascript
  js: javascript
  javascript: javascript
  zx: javascript
  babel-node: javascript
  gjs: javascript
  qjs: javascript
  deno: typescript
  bun: typescript
  tsx: typescript
  ts-node: typescript
  ts-node-script: typescript
  ts-node-esm: typescript
  ts-node-transpile-only: typescript
  vite-node: typescript
  jiti: typescript
  esno: typescript
  pwsh: powershell
  powershell: powershell

# Programs that run a host, with a name that such a file has.
host_programs: {make: makefile, gmake: makefile, just: justfile}

# Programs that start an interpreter named later on the line.
launchers: [env, busybox, sudo, with-contenv, uv, pipx, poetry, pixi, conda, micromamba, npx, pnpm, yarn, bunx, nice,
            doas, uvx, pdm, hatch, pipenv, mise, pkgx, npm, toybox]

# Interpreters of other languages. A host's shell that is on neither list is taken to wrap a POSIX one.
unsupported: [cmd, perl, ruby, php, lua, rscript, julia, nu, fish, elixir, groovy, swift, osascript]

# Scripts that are not read, and get a note that says so.
unread_extensions: [bat, cmd]

# Files that a shell reads although they have no shebang.
shell_scripts:
  - .bashrc
  - bash.bashrc
  - .bash_profile
  - .bash_login
  - .bash_logout
  - .bash_aliases
  - .profile
  - .zshrc
  - .zshenv
  - .zprofile
  - .zlogin
  - .zlogout
  - .kshrc
  - .xinitrc
  - .xprofile
  - .envrc
  - .envrc.local
  - .direnvrc
  - .huskyrc
  - pkgbuild
  - apkbuild

# A file here that has no extension is a git hook, which `sh` runs.
hook_folders: [.husky/*, .githooks/*, .git/hooks/*, .vite-hooks/*]
