- name: a provider's token in a script
  language: bash
  text: gadget login {{token:github}}
  expect: [secret/provider-token]
- name: a reference to one
  file: values.yaml
  text: "api_key: ${MAPS_API_KEY}"

- name: a worded default signs tokens
  language: python
  text: |
    import os, jwt
    SIGNER = os.getenv("SIGNER", "replace-me-in-production")
    def issue(claims):
        return jwt.encode(claims, SIGNER, algorithm="HS256")
  expect: [secret/weak-password]
- name: a worded default signs sessions
  language: javascript
  text: |
    const session = require("express-session");
    app.use(session({ secret: process.env.SESSION_SECRET ?? "change this later" }));
  expect: [secret/weak-password]
- name: a worded default signs Flask's cookies
  language: python
  text: |
    import os
    from flask import Flask
    app = Flask(__name__)
    app.config["SECRET_KEY"] = os.environ.get("SECRET_KEY") or "your-secret-here"
  expect: [secret/weak-password]
- name: a worded default signs with jose
  language: javascript
  text: |
    import { SignJWT } from "jose";
    const key = new TextEncoder().encode(process.env.AUTH || "replace-before-launch");
    export const issue = () => new SignJWT({}).setExpirationTime("1h").sign(key);
  expect: [secret/weak-password]
- name: a worded key in a test
  file: tests/test_tokens.py
  text: |
    import jwt
    jwt.encode({}, "replace-me-in-production")
- name: a plainly named literal in a header
  language: javascript
  text: |
    const mine = "{{token:random}}";
    fetch("https://example.com/", { headers: { "x-api-key": `${mine}` } });
  expect: [secret/hardcoded]
- name: a plainly named literal in a login
  language: python
  text: |
    import requests
    mine = "{{token:random}}"
    requests.get("https://example.com/", auth=("robot", mine))
  expect: [secret/hardcoded]
- name: a plainly named literal in a shell header
  language: bash
  text: |
    mine={{token:random}}
    curl -H "Authorization: Bearer $mine" https://example.com/
  expect: [secret/hardcoded]
- name: a random literal in a header that is no credential
  language: python
  text: |
    import requests
    mine = "{{token:random}}"
    requests.get("https://example.com/items/" + mine, headers={"If-None-Match": mine})
- name: a secret-named variable that is opened is a path
  language: python
  text: |
    import os
    key = os.environ["DEPLOY_PRIVATE_KEY"]
    print("reading", key)
    pem = open(key).read()
- name: a file that is only named after a secret does not make it a path
  language: bash
  text: |
    [ -f "cache/$API_TOKEN" ] || echo "no cache for $API_TOKEN"
  expect: [secret/logged]
- name: a SecretStr prints as asterisks until it is unwrapped
  language: python
  text: |
    from pydantic import SecretStr
    def connect(password: SecretStr):
        print(password)
- language: python
  text: |
    import os
    from pydantic import SecretStr
    print(SecretStr(os.environ["DB_PASSWORD"]).get_secret_value())
  expect: [secret/logged]
- name: a plainly named literal in curl's login
  language: bash
  text: |
    mine={{token:random}}
    curl -u "robot:$mine" https://example.com/
  expect: [secret/hardcoded]
- name: a secret-named identity file is a path
  language: bash
  text: |
    echo "connecting with $DEPLOY_PRIVATE_KEY"
    ssh -i "$DEPLOY_PRIVATE_KEY" host.test true
- name: harmless keys of credential files
  language: bash
  text: |
    grep -E '^\s*server:' ~/.kube/config
    jq -r .currentContext ~/.docker/config.json

- name: a translation is not a secret
  file: lang/de.json
  text: |
    {"apiCredentials": "API-Zugangsdaten", "accessToken": "Chat-Zugriffstoken"}
