id: secret/sent-to-chosen-host
level: error
cwe: [522, 918]
message: A credential is sent to a host that untrusted input chooses.
reason: The sender names a server of their own and receives the credential.
fix: Keep the host constant, or check it against a constant set first.
match:
  # A link in a service's own reply, such as the next page, is not a stranger's choice.
  - effect: net.request
    url: &chosen {host: {from: untrusted, not: {from: download}}}
    auth: &credential {from: [credential, credential_file]}
  - {effect: net.request, url: *chosen, data: *credential}
  - {effect: net.request, url: {all: [*chosen, *credential]}}
supersedes: [ssrf/chosen-host, ssrf/any-host]
examples:
  flag:
    - python: |
        import os, requests
        from flask import request
        requests.get(request.args["url"], headers={"Authorization": os.environ["API_TOKEN"]})
    - javascript: |
        const app = require("express")();
        app.get("/proxy", (req) => {
          fetch(`https://${req.query.host}/v1/me`, { headers: { Authorization: process.env.API_TOKEN } });
        });
  pass:
    - python: |
        import os, requests
        from flask import request
        url = "https://example.com/users/" + request.args["name"]
        requests.get(url, headers={"Authorization": os.environ["API_TOKEN"]})
    - python: |
        import os, requests
        headers = {"Authorization": os.environ["API_TOKEN"]}
        page = requests.get("https://example.com/users", headers=headers).json()
        requests.get(page["next"], headers=headers)
