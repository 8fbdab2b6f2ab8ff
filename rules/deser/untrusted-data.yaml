id: deser/untrusted-data
level: error
cwe: [502]
message: Untrusted data is given to a loader that can run code.
reason: The data says which functions the loader calls, so whoever sends it runs code here.
fix: Use a format that holds only data, such as JSON.
fix_in:
  python: Use a format that holds only data, such as JSON or safetensors. Give `torch.load` `weights_only=True`.
  javascript: Read it with `JSON.parse`.
match: {effect: deserialize, data: {from: untrusted}, by_default: {not: true}}
supersedes: [deser/unsafe-yaml]
examples:
  flag:
    - python: |
        import pickle
        from flask import request
        basket = pickle.loads(request.data)
    - python: |
        import io, requests, torch
        weights = requests.get("https://example.com/weights.pt").content
        torch.load(io.BytesIO(weights), weights_only=False)
    - python: |
        import yaml
        from flask import request
        yaml.load(request.data, Loader=yaml.Loader)
    - javascript: |
        const { unserialize } = require("node-serialize");
        const app = require("express")();
        app.post("/basket", (req, res) => res.json(unserialize(req.body.basket)));
  pass:
    - python: |
        import json
        from flask import request
        basket = json.loads(request.data)
    - javascript: |
        const yaml = require("js-yaml");
        const app = require("express")();
        app.post("/basket", (req, res) => res.json(yaml.load(req.body.basket)));
