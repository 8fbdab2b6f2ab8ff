# Where CI services and task runners keep their scripts. docs/hosts.md describes the keys. A host's own variables are
# under the same name in host-variables.yaml.

circleci:
  jobs: [jobs.*, commands.*, orbs.*.jobs.*, orbs.*.commands.*, workflows.*.jobs.*.*]
  steps: ["*steps"]
  nested: ["*.*steps"]
  scripts:
    - {at: &run [run, run.command, deploy.command], when: {executor: &windows ["win*/*"]}, shell: powershell}
    - {at: *run, when: {executor.name: *windows}, shell: powershell}
    - {at: *run, when: {machine.image: [windows*]}, shell: powershell}
    - {at: *run, shell: bash -eo pipefail}
  env: [environment]
  folder: [run.working_directory]
  shell: [shell]
  references:
    - open: "<<"
      close: ">>"
      escaped: \<<
      names: [pipeline.*, parameters.*, matrix.*, include(*]
      defined: {parameters.: [parameters], pipeline.parameters.: [parameters]}
      inputs: {pipeline.parameters.: [version]}
      starts: ["#*parameters.*", "^*parameters.*"]
      ends: ["/*parameters.*"]

azure:
  jobs: ["**.*steps", "**.*Steps"]
  steps: [""]
  nested: ["${{*"]
  scripts:
    - {at: [script], when: {pool.vmImage: &windows_image ["win*", "vs20*"]}, shell: cmd}
    - {at: [script], when: {condition: ["*eq(*agent.os*windows*"]}, shell: cmd}
    - {at: [script], shell: bash}
    - {at: [bash], shell: bash}
    - {at: [pwsh, powershell], shell: pwsh}
    - {at: &input [inputs.script], when: {task: [cmdline@*], pool.vmImage: *windows_image}, shell: cmd}
    - {at: *input, when: {task: [bash@*, cmdline@*]}, shell: bash}
    - {at: *input, when: {task: [powershell@*]}, shell: pwsh}
    - {at: *input, when: {task: [pythonscript@*]}, shell: python}
    - {at: &inline [inputs.inlineScript], when: {task: [azurecli@*], inputs.scriptType: [bash]}, shell: bash}
    - {at: *inline, when: {task: [azurecli@*], inputs.scriptType: [ps, pscore]}, shell: pwsh}
    - {at: *inline, when: {task: [azurecli@*], inputs.scriptType: [batch]}, shell: cmd}
    - {at: [inputs.Inline], when: {task: [azurepowershell@*]}, shell: pwsh}
    - {at: [inputs.inline, inputs.commands], when: {task: [ssh@*]}, shell: bash}
  env: [variables, env]
  folder: [workingDirectory]
  references:
    - open: "${{"
      close: "}}"
      names: ["*"]
      defined: {parameters.: [parameters], variables.: [variables]}
      inputs: {parameters.: [trigger, pr]}
      harmless: &booleans [eq, ne, gt, ge, lt, le, in, notIn, contains, containsValue, startsWith, endsWith, length]
    - {open: "$[", close: "]", names: ["*variables*", "*ependencies.*", counter(*], defined: {variables.: [variables]}, harmless: *booleans}
    # A macro that names no variable is left for the shell, which runs it.
    - {open: "$(", close: ")", names: [Agent.*, Build.*, System.*, Pipeline.*, Common.*], defined: {"": [variables]}, environment: [""]}

bitbucket:
  jobs: ["**.step", "**.final"]
  steps: [script, after-script]
  scripts: [{at: [""]}]
  one_shell: true

travis:
  jobs: ["", jobs.include.*, matrix.include.*]
  steps: [env.global, env.jobs, env.matrix, env, before_install, install, before_script, script, before_cache, after_success,
          after_failure, before_deploy, deploy.script, deploy.*.script, after_deploy, after_script]
  scripts: [{at: [""]}]
  env: [env]
  one_shell: true
  goes_on: [script, after_*]
  inherits: true

task:
  jobs: [""]
  steps: ["", tasks.*]
  nested: [preconditions, status, cmds]
  scripts:
    - {at: [vars.*.sh, env.*.sh, if, sh], captured: true}
    - {at: ["", cmd, defer], shell: sh -e}
  env: [env]
  folder: [dir]
  references:
    - open: "{{"
      close: "}}"
      names: ["*"]
      defined: {.: [vars, env]}
      environment: [.]
      harmless: [eq, ne, len, empty]
      starts: [if *, range *, with *]
      continues: [else*]
      ends: [end]

tox:
  jobs: ["*", env.*]
  steps: [install_command, extra_setup_commands, recreate_commands, commands_pre, commands, commands_post, interrupt_post_commands]
  scripts: [{at: [""], words: true}]
  # Factors that choose the line, and whether it may or must fail.
  marks: '^(?:[\w!.,{}-][\w!.,{} -]*:(?:\s+|$))?(?:[-!]\s*)?'
  references:
    - open: "{"
      close: "}"
      escaped: \{
      names: [env*, posargs*, tox*, work_dir, temp_dir, base*python, "[*"]
      environment: ["env:"]

hatch:
  jobs: [""]
  steps: [envs.*.pre-install-commands, envs.*.post-install-commands, scripts.*, envs.*.scripts.*, envs.*.extra-scripts.*]
  scripts: [{at: [""]}]
  env: [env-vars]
  marks: "^- "
  references:
    - {open: "{", close: "}", names: [args, "args:*", "env:*", "env_*", "matrix:*", "root:*", "home:*", "verbosity*"], environment: ["env:"]}

pdm:
  jobs: [""]
  steps: [scripts.*]
  nested: [composite]
  scripts: [{at: ["", cmd, shell]}]
  env: [env]
  folder: [working_dir]
  references: [{open: "{", close: "}", names: [args, "args:*", pdm]}]

poe:
  jobs: [""]
  steps: [tasks.*, groups.*.tasks.*]
  nested: [sequence, parallel, switch, control]
  scripts: [{at: ["", cmd, shell]}]
  env: [env]
  folder: [cwd]
  shell: [interpreter]

taskipy:
  jobs: [""]
  steps: [tasks.*]
  scripts: [{at: ["", cmd]}]
  folder: [cwd]
  references: [{open: "{", close: "}", defined: {"": [variables]}}]

pixi:
  jobs: [""]
  steps: [tasks.*, target.*.tasks.*, feature.*.tasks.*, feature.*.target.*.tasks.*]
  scripts: [{at: ["", cmd]}]
  env: [env]
  folder: [cwd]
  references: [{open: "{{", close: "}}", names: ["*"]}]

rye:
  jobs: [""]
  steps: [""]
  scripts: [{at: [scripts.*, scripts.*.cmd, scripts.*.chain.*], words: true}]
  env: [env]

# Its table for Windows is for cmd.
cibuildwheel:
  jobs: ["", linux, macos, android, ios, pyodide, overrides.*]
  steps: [before-all, before-build, repair-wheel-command, before-test, test-command]
  scripts: [{at: [""]}]
  references: [{open: "{", close: "}", names: [project, package, wheel, dest_dir, delocate_archs]}]
