id: gate/unchecked
level: warning
cwe: [693]
message: This code could not be analyzed.
reason: Code that was not read may do anything, so it is never counted as clean.
fix: >-
  Repair broken syntax or encoding, and split what is past a limit. Otherwise read the code yourself: a person can
  approve a change to it, or list the file under `exclude` in lychgate.yaml.
examples:
  flag:
    - python: |
        import os
        os.system(]]] "make " ++* (
  pass:
    - python: |
        import os
        os.system("make")
