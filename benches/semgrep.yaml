# A few rules for timing semgrep, which ships none. Its published sets are far larger, and slower.
rules:
  - id: python-eval
    languages: [python]
    severity: WARNING
    message: Text is run as code.
    pattern-either: [pattern: eval(...), pattern: exec(...)]
  - id: python-shell
    languages: [python]
    severity: WARNING
    message: A shell runs a command.
    pattern-either:
      - pattern: os.system(...)
      - pattern: subprocess.$RUN(..., shell=True, ...)
  - id: python-loader
    languages: [python]
    severity: WARNING
    message: A loader can run code.
    pattern-either:
      - pattern: pickle.$LOAD(...)
      - pattern: torch.load(...)
      - pattern: yaml.load(...)
  - id: python-tls
    languages: [python]
    severity: WARNING
    message: Certificates are not verified.
    pattern: $CALL(..., verify=False, ...)
  - id: python-path
    languages: [python]
    severity: WARNING
    message: Input chooses a file.
    mode: taint
    pattern-sources: [pattern: request.$PART]
    pattern-sinks: [pattern: open(...)]
  - id: javascript-eval
    languages: [javascript, typescript]
    severity: WARNING
    message: Text is run as code.
    pattern-either: [pattern: eval(...), pattern: new Function(...)]
  - id: javascript-shell
    languages: [javascript, typescript]
    severity: WARNING
    message: Input reaches a shell.
    mode: taint
    pattern-sources: [pattern: req.$PART]
    pattern-sinks: [pattern: $PROCESS.exec(...), pattern: exec(...)]
