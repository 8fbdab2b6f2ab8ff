# Where projects run lychgate, and what can stop it there. A change that stops it needs approval.

# `switches` are the keys, on the call or around it, that can stop it or blunt it. Taking one away is fine.
places:
  - files: [.github/workflows/*.y*ml, action.y*ml]
    switches: [if, continue-on-error, needs, shell, defaults, working-directory, with, env]
  - files: [.gitlab-ci.yml, .gitlab/**, .circleci/config.yml, .buildkite/**, azure-pipelines.y*ml, bitbucket-pipelines.yml]
    switches: [allow_failure, when, rules, only, except, if, skip, soft_fail, condition, continueOnError, enabled]
  - files: [.pre-commit-config.y*ml, prek.toml]
    switches: [repo, entry, language, args, stages, default_stages, files, exclude, "*types*", always_run, ci]
  - files: ["*lefthook*.*"]
    switches: [skip, only, glob, exclude, exclude_tags, root, env, use_stdin]
  - files: [.claude/settings*.json, .codex/*.*, .cursor/hooks.json, .gemini/settings.json, .github/hooks/*.json]
    switches: [matcher, if, "timeout*", async, disableAllHooks, env]
  - files: [pre-commit, pre-merge-commit, pre-push, .ci/**, Jenkinsfile, package.json, .lintstagedrc*]
    switches: []

# Settings under those keys that change no verdict.
harmless: [with.upload-sarif, "ci.auto*", "use_stdin: true", "always_run: true"]

# Of the variables under `env`, the only ones that do.
variables: ["LYCHGATE*", "GIT_*", "GITHUB_EVENT*", PATH, SKIP, BASH_ENV]

# Keys whose value names lychgate without a command line, as in `uses: OWNER/lychgate@v1`.
references: [uses, id]

# Keys whose value is only words.
wording: [name, description, run-name]

# Keys on the way to a call that say when it runs. Taking one away stops it.
events: [pre-commit, pre-merge-commit, pre-push, PreToolUse, preToolUse, BeforeTool, "before*"]

# The key that lists a workflow's events, and the filters of an event under which each value adds runs.
triggers: "on"
widening: [types, branches, tags, paths]

# Options of lychgate that change no verdict. Each takes a value.
options: [--format, --output, -o, --jobs, -j, --show]

# Lines of a script that can keep a later call from running or failing.
exits:
  - exit
  - "exit 0*"
  - "* exit"
  - "* exit 0*"
  - "exec *"
  - "set +e*"
  - "alias lychgate*"
  - "*lychgate*()*"
  - "function lychgate*"
  - ": <<*"
  - "*PATH=*"

# Lines that open a block, which a call inside depends on, and lines that close one.
opens: ["if *", "while *", "until *", "for *", "case *", "* {"]
closes: [fi, done, esac, "}", "* fi", "* done", "done *", "* esac"]
