# `always_run` takes in a commit that only deletes, and `verbose` shows the warnings of one that passes.
# Keep `--` last if you override `args`: a file's name may start with a dash.

- id: lychgate
  name: lychgate
  description: Blocks dangerous execution, leaked secrets and unsafe deserialization. Builds lychgate on first use.
  entry: lychgate hook files
  args: [--]
  language: rust
  always_run: true
  require_serial: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0

- id: lychgate-system
  name: lychgate
  description: The same check, with the lychgate that is on the PATH.
  entry: lychgate hook files
  args: [--]
  language: system
  always_run: true
  require_serial: true
  verbose: true
  stages: [pre-commit, pre-merge-commit, pre-push, manual]
  minimum_pre_commit_version: 3.2.0
