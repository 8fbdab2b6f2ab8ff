id: deser/torch-load
level: warning
cwe: [502]
message: A checkpoint is loaded without `weights_only=True`.
reason: Before PyTorch 2.6 the default unpickles the file, which can run code.
fix: Pass `weights_only=True`.
match: {effect: deserialize, format: {not: yaml}, by_default: true}
edits: {language: python, replace: '^\w+\.load\([^#*]*[^#*\s,](?<value>),?\s*\)$', with: ", weights_only=True"}
examples:
  flag:
    - python: |
        import torch
        state = torch.load("tagger.pt", map_location="cpu")
  pass:
    - python: |
        import torch
        state = torch.load("tagger.pt", map_location="cpu", weights_only=True)
