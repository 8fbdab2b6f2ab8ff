# The policy under which this repository gates itself.

# Samples that are dangerous or broken on purpose. They are scanned by the tests and never run.
exclude:
  - fixtures/**
  - grammars-tests/**
