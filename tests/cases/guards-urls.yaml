- name: a fixed start with its slash
  language: python
  text: |
    import requests
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not x.startswith(("https://a.example.com/", "https://b.example.com/")):
            abort(400)
        requests.get(x)
- name: a fixed start without one
  language: python
  text: |
    import requests
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not x.startswith("https://example.com"):
            abort(400)
        requests.get(x)
  expect: [ssrf/chosen-host]
  blocks: true
- name: a domain and what lies below it
  language: python
  text: |
    import os, requests
    from urllib.parse import urlparse
    from flask import abort, request
    def view():
        x = request.args["x"]
        host = urlparse(x).hostname.lower()
        if not any(host == name or host.endswith("." + name) for name in os.environ["DOMAINS"].split(",")):
            abort(400)
        requests.get(x)
- name: an ending with no dot
  language: python
  text: |
    import requests
    from urllib.parse import urlparse
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not urlparse(x).hostname.endswith("example.com"):
            abort(400)
        requests.get(x)
  expect: [ssrf/chosen-host]
  blocks: true
- name: a substring of the host
  language: python
  text: |
    import requests
    from urllib.parse import urlparse
    from flask import abort, request
    def view():
        x = request.args["x"]
        if "example.com" not in urlparse(x).netloc:
            abort(400)
        requests.get(x)
  expect: [ssrf/chosen-host]
  blocks: true
- name: two names are refused
  language: python
  text: |
    import requests
    from urllib.parse import urlparse
    from flask import abort, request
    def view():
        x = request.args["x"]
        if urlparse(x).hostname in ("localhost", "127.0.0.1"):
            abort(400)
        requests.get(x)
  expect: [ssrf/chosen-host]
  blocks: true
- name: another value was checked
  language: python
  text: |
    import requests
    from urllib.parse import urlparse
    from flask import abort, request
    def view():
        x = request.args["x"]
        if urlparse(request.args["y"]).hostname != "example.com":
            abort(400)
        requests.get(x)
  expect: [ssrf/chosen-host]
  blocks: true
- name: every address is public
  language: python
  text: |
    import ipaddress, socket, requests
    from urllib.parse import urlparse
    from flask import abort, request
    def view():
        x = request.args["x"]
        for info in socket.getaddrinfo(urlparse(x).hostname, None):
            address = ipaddress.ip_address(info[4][0])
            if address.is_private or address.is_loopback:
                abort(400)
        requests.get(x)
- name: only a literal address is checked
  language: python
  text: |
    import ipaddress, requests
    from urllib.parse import urlparse
    from flask import abort, request
    def view():
        x = request.args["x"]
        try:
            if ipaddress.ip_address(urlparse(x).hostname).is_private:
                abort(400)
        except ValueError:
            pass
        requests.get(x)
  expect: [ssrf/chosen-host]
  blocks: false
- name: an address may be a private one
  language: python
  text: |
    import ipaddress, requests
    from flask import request
    def view():
        x = request.args["x"]
        requests.get(f"http://{ipaddress.ip_address(x)}/status")
  expect: [ssrf/chosen-host]
  blocks: true
- name: a pattern names the host
  language: python
  text: |
    import re, requests
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not re.match(r"https://([\w-]+\.)*example\.com/", x):
            abort(400)
        requests.get(x)
- name: a subdomain can end the host
  language: python
  text: |
    import requests
    from flask import request
    def view():
        x = request.args["x"]
        requests.get(f"https://{x}.example.com/status")
  expect: [ssrf/chosen-host]
  blocks: true
- name: a subdomain is one label
  language: python
  text: |
    import re, requests
    from flask import abort, request
    def view():
        x = request.args["x"]
        if not re.fullmatch(r"[a-z0-9-]+", x):
            abort(400)
        requests.get(f"https://{x}.example.com/status")
- name: urljoin forgets its base
  language: python
  text: |
    import requests
    from urllib.parse import urljoin
    from flask import request
    def view():
        x = request.args["x"]
        requests.get(urljoin("https://example.com/", x))
  expect: [ssrf/chosen-host]
  blocks: true
- name: but not after a folder
  language: python
  text: |
    import requests
    from urllib.parse import urljoin
    from flask import request
    def view():
        x = request.args["x"]
        requests.get(urljoin("https://example.com/", "users/" + x))
- name: a base from the settings
  language: python
  text: |
    import os, requests
    from flask import request
    def view():
        x = request.args["x"]
        requests.get(os.environ["API"] + x)
        requests.get(f"{os.environ['API']}/users/{x}")
- name: the request's own path
  language: python
  text: |
    import requests
    from flask import request
    def view():
        x = request.args["x"]
        requests.get("https://example.com" + request.full_path)
- name: the host of a record's field
  language: python
  text: |
    import httpx
    from fastapi import FastAPI
    from pydantic import BaseModel, HttpUrl
    class Hook(BaseModel):
        url: HttpUrl
    @FastAPI().post("/")
    def view(hook: Hook):
        assert hook.url.host == "example.com"
        httpx.get(str(hook.url))
- name: the request's own address
  language: javascript
  text: |
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      fetch("https://example.com" + req.originalUrl);
      fetch(new URL(req.url, "https://example.com"));
    });
- name: a request is passed on
  language: javascript
  text: |
    export default {
      fetch(request) {
        const url = new URL(request.url);
        return Promise.all([fetch(request), fetch(`${url.origin}/a`), fetch("https://example.com" + url.pathname + url.search)]);
      },
    };
- name: two slashes pass a test for one
  language: javascript
  text: |
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      if (!x.startsWith("/")) return;
      fetch(new URL(x, "https://example.com"));
    });
  expect: [ssrf/chosen-host]
  blocks: true
- name: a path after a fixed host
  language: javascript
  text: |
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      if (!x.startsWith("/")) return;
      fetch("https://example.com" + x);
    });
- name: the parts are taken from the parsed URL
  language: javascript
  text: |
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      const { hostname, protocol } = new URL(x);
      if (protocol !== "https:" || !["example.com"].includes(hostname)) return;
      fetch(x);
    });
- name: ranges are refused by their text
  language: javascript
  text: |
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      const host = new URL(x).hostname;
      if (host === "localhost" || /^(10|127|192\.168)\./.test(host)) return;
      fetch(x);
    });
  expect: [ssrf/chosen-host]
  blocks: false
- name: a page reads its own address
  language: javascript
  text: |
    export const load = () => fetch(new URLSearchParams(location.search).get("data"));
- name: a query is added to a fixed URL
  language: javascript
  text: |
    require("express")().get("/", async (req, res) => {
      const x = req.query.x;
      const url = new URL("https://example.com/search");
      url.searchParams.set("q", x);
      fetch(url);
      fetch(new URL(`/users/${x}`, "https://example.com").toString());
    });

- name: a client chooses only the port
  file: a.py
  expect: [ssrf/chosen-host]
  blocks: false
  text: |
    import requests
    from flask import request
    requests.get(f"http://127.0.0.1:{request.args['port']}/health")
