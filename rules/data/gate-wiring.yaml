# Where projects run lychgate, and what can stop it there. A change that stops it needs approval.

files:
  - .github/workflows/*.y*ml
  - action.y*ml
  - .gitlab-ci.yml
  - .gitlab/**
  - .circleci/config.yml
  - .buildkite/**
  - .ci/**
  - azure-pipelines.y*ml
  - bitbucket-pipelines.yml
  - Jenkinsfile
  - .pre-commit-config.y*ml
  - prek.toml
  - "*lefthook*.*"
  - package.json
  - .lintstagedrc*
  - pre-commit
  - pre-merge-commit
  - pre-push
  - .claude/settings*.json
  - .codex/*.*
  - .cursor/hooks.json
  - .gemini/settings.json
  - .github/hooks/*.json

# Keys whose value names lychgate without a command line, as in `uses: OWNER/lychgate@v1`.
references: [uses, id]

# Keys whose value is only words.
wording: [name, description, run-name]

# Keys, on the call or around it, that can stop it or blunt it. Taking one away is fine.
switches:
  - if
  - continue-on-error
  - needs
  - shell
  - defaults
  - working-directory
  - with
  - env
  - allow_failure
  - when
  - rules
  - only
  - except
  - condition
  - continueOnError
  - repo
  - entry
  - language
  - args
  - stages
  - default_stages
  - files
  - exclude
  - types
  - types_or
  - exclude_types
  - always_run
  - ci
  - skip
  - glob
  - root
  - matcher
  - timeout
  - async
  - disableAllHooks

# Settings under those keys that change no verdict.
harmless: [with.upload-sarif, with.sarif-file, "ci.auto*"]

# Of the variables under `env`, the only ones that do.
variables: ["LYCHGATE*", "GIT*", PATH, SKIP, BASH_ENV]

# Keys on the way to a call that say when it runs. Taking one away stops it.
events: [pre-commit, pre-merge-commit, pre-push, PreToolUse, preToolUse, BeforeTool, "before*"]

# The key that lists a workflow's events, and the settings of an event that add runs rather than filter them.
triggers: "on"
widening: [types, branches, tags, paths]

# Options of lychgate that change no verdict. Each takes a value.
options: [--format, --output, -o, --jobs, -j, --show]

# Lines of a script that can keep a later call from running or failing.
exits: ["exit*", "exec *", "return*", "set +e*", "if *", "while *", "until *", "case *", "alias *", "trap *", "*() {*", "function *", "*<<*", "*PATH=*", "cd *"]
