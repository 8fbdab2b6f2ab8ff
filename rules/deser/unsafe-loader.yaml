id: deser/unsafe-loader
level: warning
cwe: [502]
message: Data is given to a loader that can run code.
reason: Whoever can change the file or supply the bytes runs code here.
fix: Use a format that holds only data, such as JSON.
fix_in:
  python: Use a format that holds only data, such as JSON or safetensors. Give `torch.load` `weights_only=True`.
  javascript: Read it with `JSON.parse`.
match:
  effect: deserialize
  format: {not: yaml}
  by_default: {not: true}
  data: [{from: [caller, local, encoded]}, {known: true, regex: "(?s)."}]
examples:
  flag:
    - python: |
        import pickle
        index = pickle.load(open("index.bin", "rb"))
    - python: |
        import joblib

        def restore(path):
            return joblib.load(path)
    - python: |
        import pickle
        answer = pickle.loads(b"I42\n.")
  pass:
    - python: |
        import json
        index = json.load(open("index.json"))
    - python: |
        import pickle
        twin = pickle.loads(pickle.dumps([1, 2]))
