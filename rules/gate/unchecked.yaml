id: gate/unchecked
level: warning
cwe: [693]
message: This code could not be analyzed.
reason: Code that was not read may do anything, so it is never counted as clean.
fix: Repair the syntax, or split or simplify the code until it is within the limit that the finding names.
examples:
  flag:
    - python: |
        import os
        os.system(]]] "make " ++* (
  pass:
    - python: |
        import os
        os.system("make")
