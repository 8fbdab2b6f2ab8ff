id: secret/traced
level: error
cwe: [532]
message: "`set -x` prints a credential."
reason: Tracing writes each command to the log with its variables expanded.
fix: Put `set +x` before the commands that use the credential.
match: {effect: log.write, traced: true, data: {from: [credential, credential_file]}}
examples:
  flag:
    - bash: |
        set -x
        gadget login --password "$DB_PASSWORD"
  pass:
    - bash: |
        set -x
        make
        set +x
        gadget login --password "$DB_PASSWORD"
