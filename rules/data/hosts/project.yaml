# Files of builds, containers, CI and editors that hold code. docs/hosts.md describes the keys.

- files: [.github/workflows/*.yml, .github/workflows/*.yaml, .gitea/workflows/*.y*ml, .forgejo/workflows/*.y*ml, action.yml, action.yaml]
  format: yaml
  reader: github

- files: ["*.gitlab-ci.yml", "*.gitlab-ci.yaml", .gitlab-ci*.yml, .gitlab/ci/**/*.yml, .gitlab/ci/**/*.yaml, .gitlab-ci/**/*.yml]
  format: yaml
  reader: gitlab

- files: [compose.y*ml, compose.*.y*ml, compose-*.y*ml, docker-compose*.y*ml, "*.compose.y*ml", "*-compose.y*ml"]
  kind: compose
  format: yaml
  reader: compose

- files: [dockerfile, containerfile, "*.dockerfile", "*.containerfile", dockerfile.*, containerfile.*, dockerfile-*, dockerfile_*]
  except: ["*.md", "*.rst", "*.txt", "*.html", "*.json", "*.y*ml", "*.dockerignore", "*.go", "*.rs", "*.rb", "*.java", "*.vim", "*.lua", "*.snap", "*.map"]
  reader: dockerfile

- files: [makefile, gnumakefile, bsdmakefile, "*.mk", "*.make", "*.makefile", makefile.*]
  except: ["*.md", "*.rst", "*.txt", "*.html", "*.json", "*.y*ml", "*.toml", "*.pl", "*.go", "*.rs", "*.rb", "*.vim", "*.snap", "*.map"]
  reader: make

- files: ["*.ipynb"]
  format: json
  reader: notebook

- files: [package.json]
  format: json
  commands: [scripts.pre*, scripts.*, husky.hooks.*, simple-git-hooks.*, wireit.*.command]

- files: [deno.json, deno.jsonc]
  format: json
  commands: [tasks.*, tasks.*.command]

- files: [devcontainer.json, .devcontainer.json, devcontainer-feature.json]
  kind: devcontainer
  nested: {vscode-settings: customizations.vscode.settings}
  format: json
  variables: editor
  commands: [initializeCommand, onCreateCommand, updateContentCommand, postCreateCommand, postStartCommand, postAttachCommand]
  has_named_commands: true
  servers: [customizations.vscode.mcp.servers.*]

- files: [.vscode/tasks.json]
  format: json
  variables: editor
  programs: ["", tasks.*]

- files: [.pre-commit-config.y*ml]
  format: yaml
  programs: [repos.*.hooks.*]

- files: [.pre-commit-hooks.y*ml]
  format: yaml
  programs: ["*"]

- files: [lefthook.y*ml, .lefthook.y*ml, lefthook-local.y*ml, .lefthook-local.y*ml]
  format: yaml
  commands: &lefthook ["*.commands.*.run", "*.jobs.**.run", "*.commands.*.files", "*.files", "*.setup.*.run"]
- files: [lefthook.toml, .lefthook.toml, lefthook-local.toml, .lefthook-local.toml]
  format: toml
  commands: *lefthook
- files: [lefthook.json, .lefthook.json, lefthook-local.json, .lefthook-local.json]
  format: json
  commands: *lefthook

- {files: [.circleci/*.y*ml], format: yaml, pipelines: {"": circleci}}
- {files: [bitbucket-pipelines.y*ml], format: yaml, pipelines: {"": bitbucket}}
- {files: [.travis.y*ml], format: yaml, pipelines: {"": travis}}
- files: ["*azure-pipeline*.y*ml", .azure-pipelines/**/*.y*ml, azure-pipelines/**/*.y*ml, .azuredevops/**/*.y*ml,
          .pipelines/**/*.y*ml, .vsts-ci.y*ml]
  format: yaml
  pipelines: {"": azure}

- {files: [justfile, .justfile, "*.just", "*.justfile"], reader: just}
- {files: [taskfile.y*ml, taskfile.*.y*ml, taskfile_*.y*ml, "*.taskfile.y*ml"], format: yaml, pipelines: {"": task}}
- files: [pyproject.toml]
  format: toml
  pipelines: {tool.poe: poe, tool.pdm: pdm, tool.hatch: hatch, tool.taskipy: taskipy, tool.tox: tox, tool.tox.legacy_tox_ini: tox,
              tool.pixi: pixi, tool.rye: rye, tool.cibuildwheel: cibuildwheel}
- {files: [pixi.toml], format: toml, pipelines: {"": pixi}}
- {files: [hatch.toml], format: toml, pipelines: {"": hatch}}
- {files: [poe_tasks.toml], format: toml, pipelines: &poe {"": poe, tool.poe: poe}}
- {files: [poe_tasks.y*ml], format: yaml, pipelines: *poe}
- {files: [poe_tasks.json], format: json, pipelines: *poe}
- {files: [tox.toml], format: toml, pipelines: {"": tox}}
- {files: [tox.ini, setup.cfg], format: ini, pipelines: {"": tox}}

- {files: ["*.html", "*.htm"], reader: html}
- {files: ["*.vue", "*.svelte"], reader: component}
- {files: ["*.astro"], reader: astro}

- {files: [.env], kind: dotenv, format: dotenv}
- {files: [.yarnrc.yml], kind: yarnrc, format: yaml}
- {files: ["*.git/commondir"], kind: git-commondir}

# A clone does not carry this file, but an archive or an embedded bare repository does.
- files: [.gitconfig, "*.git/config"]
  kind: git-config
  format: git-config
  helpers:
    - core.fsmonitor
    - core.sshcommand
    - core.pager
    - core.editor
    - core.askpass
    - credential.**.helper
    - diff.external
    - diff.*.textconv
    - diff.*.command
    - filter.*.*
    - merge.*.driver
    - alias.*
