# Variables that hosts set. Each is known `text`, `untrusted` text with a label, or else a harmless value that is
# never empty. The project's root is `.`.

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
