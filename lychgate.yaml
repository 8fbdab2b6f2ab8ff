# The policy under which this repository gates itself.

# Samples that are dangerous or broken on purpose. They are scanned by the tests and never run.
exclude:
  - fixtures/**
  - grammars-tests/**

overrides:
  - {rules: ["secret/*"], paths: [rules/secret/**], level: note, reason: The rules' examples are made-up passwords.}
