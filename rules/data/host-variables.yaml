# Variables that hosts set. Each is known `text`, `untrusted` text with a label, or else a harmless value that is
# never empty. The project's root is `.`, and the home folder is `/home/~`.

github:
  GITHUB_WORKSPACE: {text: .}
  GITHUB_ACTION_PATH: {}
  RUNNER_TEMP: {text: /home/runner/work/_temp}
  RUNNER_TOOL_CACHE: {text: /opt/hostedtoolcache}
  AGENT_TOOLSDIRECTORY: {text: /opt/hostedtoolcache}
  GITHUB_HEAD_REF: {untrusted: the name of the pull request's branch}

gitlab:
  CI_PROJECT_DIR: {text: .}
  CI_BUILDS_DIR: {}
  CI_COMMIT_MESSAGE: {untrusted: the commit's message}
  CI_COMMIT_TITLE: {untrusted: the commit's title}
  CI_COMMIT_DESCRIPTION: {untrusted: the commit's description}
  CI_COMMIT_AUTHOR: {untrusted: the commit's author}
  CI_COMMIT_TAG_MESSAGE: {untrusted: the tag's message}
  CI_MERGE_REQUEST_TITLE: {untrusted: the merge request's title}
  CI_MERGE_REQUEST_DESCRIPTION: {untrusted: the merge request's description}
  CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: {untrusted: the name of the merge request's branch}
  CI_EXTERNAL_PULL_REQUEST_SOURCE_BRANCH_NAME: {untrusted: the name of the pull request's branch}

circleci:
  CIRCLE_WORKING_DIRECTORY: {text: .}
  CIRCLE_BRANCH: &branch {untrusted: the name of the branch}
  pipeline.git.branch: *branch
  pipeline.git.commit.subject: &title {untrusted: the commit's title}
  pipeline.git.commit.body: &message {untrusted: the commit's message}
  pipeline.git.commit.author_name: &author {untrusted: the commit's author}
  pipeline.git.commit.author_email: *author
  pipeline.trigger_parameters.github_app.branch: *branch
  pipeline.trigger_parameters.github_app.commit_title: *title
  pipeline.trigger_parameters.github_app.commit_message: *message
  pipeline.trigger_parameters.github_app.commit_author_name: *author
  pipeline.trigger_parameters.webhook.body: {untrusted: a webhook's body}
  pipeline.event.github.pull_request.title: {untrusted: the pull request's title}
  pipeline.event.github.pull_request.head.ref: &head {untrusted: the name of the pull request's branch}
  pipeline.event.github.comment.body: {untrusted: a comment}

azure:
  BUILD_SOURCESDIRECTORY: {text: .}
  BUILD_REPOSITORY_LOCALPATH: {text: .}
  SYSTEM_DEFAULTWORKINGDIRECTORY: {text: .}
  BUILD_ARTIFACTSTAGINGDIRECTORY: {}
  BUILD_BINARIESDIRECTORY: {}
  PIPELINE_WORKSPACE: {}
  AGENT_TEMPDIRECTORY: {text: /home/vsts/work/_temp}
  AGENT_TOOLSDIRECTORY: {text: /opt/hostedtoolcache}
  BUILD_SOURCEVERSIONMESSAGE: *message
  BUILD_SOURCEVERSIONAUTHOR: *author
  BUILD_SOURCEBRANCH: *branch
  BUILD_SOURCEBRANCHNAME: *branch
  SYSTEM_PULLREQUEST_SOURCEBRANCH: *head

bitbucket:
  BITBUCKET_CLONE_DIR: {text: .}
  BITBUCKET_BRANCH: *branch

travis:
  TRAVIS_BUILD_DIR: {text: .}
  TRAVIS_COMMIT_MESSAGE: *message
  TRAVIS_PULL_REQUEST_BRANCH: *head

task:
  ROOT_DIR: {text: .}
  TASKFILE_DIR: {text: .}
  TASK_DIR: {text: .}
  USER_WORKING_DIR: {text: .}

# Its functions that take no argument.
just:
  justfile_dir: {text: .}
  source_dir: {text: .}
  invocation_dir: {text: .}
  home_dir: {text: /home/~}

tox:
  toxinidir: {text: .}
  tox_root: {text: .}
  envpython: {text: python}
  env_python: {text: python}
  homedir: {text: /home/~}
  /: {text: /}

hatch:
  root: {text: .}
  home: {text: /home/~}
  /: {text: /}

agent:
  CLAUDE_PROJECT_DIR: {text: .}
  CLAUDE_PLUGIN_ROOT: {}
  CLAUDE_SKILL_DIR: {}
  CURSOR_PROJECT_DIR: {text: .}
  GEMINI_PROJECT_DIR: {text: .}
  ROOT_WORKTREE_PATH: {}

editor: {}

# What editors and agents put in place of `${name}` or `${name:argument}`.
placeholders:
  workspaceFolder: {text: .}
  workspaceRoot: {text: .}
  workspacePath: {text: .}
  localWorkspaceFolder: {text: .}
  containerWorkspaceFolder: {text: .}
  cwd: {text: .}
  userHome: {text: "${HOME}"}
  pathSeparator: {text: /}
  /: {text: /}
  input: {}
  config: {}
  command: {}
  extensionPath: {}
  devcontainerId: {}
  workspaceFolderBasename: {}
  localWorkspaceFolderBasename: {}
  containerWorkspaceFolderBasename: {}
  file: {}
  fileBasename: {}
  fileBasenameNoExtension: {}
  fileDirname: {}
  fileExtname: {}
  fileWorkspaceFolder: {}
  relativeFile: {}
  relativeFileDirname: {}

make:
  CURDIR: {text: .}
  PWD: {text: .}
  MAKE: {text: make}
  SHELL: {text: /bin/sh}
  RM: {text: rm -f}
  CC: {text: cc}
  CXX: {text: c++}
  AR: {text: ar}
  MAKEFILE_LIST: {}
  MAKECMDGOALS: {}
