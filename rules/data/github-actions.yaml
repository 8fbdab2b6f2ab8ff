# What the expressions in a workflow stand for. Contexts are in lower case, and `*` is any text.
# A context that is not listed is harmless.

# Text that someone without write access can choose.
untrusted:
  github.head_ref: the name of the pull request's branch
  github.event.issue.title: the issue's title
  github.event.issue.body: the issue's body
  github.event.pull_request.title: the pull request's title
  github.event.pull_request.body: the pull request's body
  github.event.pull_request.head.ref: the name of the pull request's branch
  github.event.pull_request.head.label: the label of the pull request's branch
  github.event.pull_request.head.repo.default_branch: the name of the fork's default branch
  github.event.pull_request.head.repo.description: the fork's description
  github.event.pull_request.head.repo.homepage: the fork's home page
  github.event.discussion.title: the discussion's title
  github.event.discussion.body: the discussion's body
  github.event.answer.body: the answer's body
  github.event.comment.body: the comment's body
  github.event.comment.path: the name of the file that the comment is on
  github.event.comment.diff_hunk: the lines that the comment is on
  github.event.review.body: the review's body
  github.event.review_comment.body: the comment's body
  github.event.changes.*.from: the text before the edit
  github.event.pages.*.page_name: the name of a wiki page
  github.event.pages.*.title: the title of a wiki page
  github.event.commits.*.message: a commit's message
  github.event.commits.*.name: the name of a commit's author
  github.event.commits.*.email: the address of a commit's author
  github.event.head_commit.message: the commit's message
  github.event.head_commit.*.name: the name of the commit's author
  github.event.head_commit.*.email: the address of the commit's author
  github.event.forkee.description: the fork's description
  github.event.merge_group.head_commit.message: the commit's message
  github.event.check_suite.head_branch: the name of the checked branch
  github.event.check_run.check_suite.head_branch: the name of the checked branch
  github.event.workflow_run.head_branch: the name of the run's branch
  github.event.workflow_run.display_title: the run's title
  github.event.workflow_run.head_commit.message: the commit's message
  github.event.workflow_run.head_commit.*.name: the name of the commit's author
  github.event.workflow_run.head_commit.*.email: the address of the commit's author
  github.event.workflow_run.head_repository.description: the fork's description
  github.event.workflow_run.pull_requests.*.head.ref: the name of the pull request's branch

# Text from whoever starts the workflow, as its inputs are.
caller: [github.event.client_payload.*, github.event.release.name, github.event.release.body]

credentials: [secrets.*, github.token]

constants:
  github.workspace: .
  github.server_url: https://github.com
  github.api_url: https://api.github.com
  runner.temp: /home/runner/work/_temp

harmless_input_types: [boolean, number, choice, environment]

# They give a boolean or a hash, whatever their arguments are.
harmless_functions: [contains, startswith, endswith, hashfiles, success, failure, always, cancelled]

# Inputs that an action runs as code.
code_inputs:
  actions/github-script: {script: javascript}
  azure/cli: {inlinescript: bash}
  azure/powershell: {inlinescript: powershell}
  appleboy/ssh-action: {script: bash}
  nick-fields/retry: {command: bash, on_retry_command: bash, new_command_on_retry: bash}
  nick-invision/retry: {command: bash}
  addnab/docker-run-action: {run: bash}
  jannekem/run-python-script-action: {script: python}
  cloudflare/wrangler-action: {precommands: bash, postcommands: bash}
  cross-platform-actions/action: {run: bash}
  devcontainers/ci: {runcmd: bash}
  mikefarah/yq: {cmd: bash}
  reactivecircus/android-emulator-runner: {script: bash}
  uraimo/run-on-arch-action: {setup: bash, install: bash, run: bash}
  vmactions/freebsd-vm: {prepare: bash, run: bash}
  wandalen/wretry.action: {command: bash}

# Outputs that hold text which someone without write access can choose, or which a model wrote.
untrusted_outputs:
  actions/ai-inference: {response: a model's output}
  issue-ops/parser: {json: the issue's body, parsed_*: the issue's body}
  jitterbit/get-changed-files: {"*": the names of the changed files}
  openai/codex-action: {final-message: a model's output}
  peter-evans/find-comment: {comment-body: the comment's body}
  stefanbuck/github-issue-parser: {jsonstring: the issue's body, issueparser_*: the issue's body}
  tj-actions/branch-names:
    current_branch: the name of the pull request's branch
    head_ref_branch: the name of the pull request's branch
  xt0rted/pull-request-comment-branch: {head_ref: the name of the pull request's branch}
