id: deser/remote-model-code
level: warning
cwe: [494, 829]
message: A model or data set is loaded together with its author's code.
reason: That code runs here, and its repository can change it at any time.
fix: Leave out `trust_remote_code=True`, or review the code and pin `revision` to that commit.
match: {effect: model.remote_code}
examples:
  flag:
    - python: |
        from transformers import AutoTokenizer
        AutoTokenizer.from_pretrained("example/tagger", trust_remote_code=True)
  pass:
    - python: |
        from transformers import AutoTokenizer
        AutoTokenizer.from_pretrained("example/tagger")
