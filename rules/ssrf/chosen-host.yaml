- id: ssrf/chosen-host
  level: error
  cwe: [918]
  message: A request chooses the host that the server contacts.
  reason: The sender reaches what only the server can, such as internal services and a cloud's metadata.
  fix: Keep the host constant with a `/` after it, or parse the URL and check its host against a list.
  fix_in: &advice
    python: Refuse the URL unless `urlparse(url).hostname in ALLOWED_HOSTS`, or keep the host constant with a `/` after it.
    javascript: Refuse the URL unless `ALLOWED_HOSTS.has(new URL(url).hostname)`, or keep the host constant with a `/` after it.
  match:
    effect: net.request
    url: {from: untrusted, for: ssrf, by: client}
    # Their scripts run in a browser.
    except_files: ["*.html", "*.htm", "*.vue", "*.svelte"]
  examples:
    flag:
      - python: |
          import requests
          from flask import request
          requests.get(request.args["url"], timeout=5)
      - python: |
          import requests
          from flask import request
          requests.get("https://api.example.com" + request.args["path"], timeout=5)
      - javascript: |
          const app = require("express")();
          app.get("/image", (req) => fetch(new URL(req.query.src, "https://img.example.com")));
    pass:
      - python: |
          import requests
          from urllib.parse import urlparse
          from flask import abort, request
          ALLOWED_HOSTS = {"img.example.com"}
          url = request.args["url"]
          if urlparse(url).hostname not in ALLOWED_HOSTS:
              abort(400)
          requests.get(url, timeout=5)
      - python: |
          import requests
          from flask import request
          requests.get("https://api.example.com/" + request.args["path"], timeout=5)
      - javascript: |
          const ALLOWED_HOSTS = new Set(["img.example.com"]);
          const app = require("express")();
          app.get("/image", (req, res) => {
            if (!ALLOWED_HOSTS.has(new URL(req.query.src).hostname)) return res.sendStatus(400);
            return fetch(req.query.src);
          });

- id: ssrf/any-host
  level: warning
  cwe: [918]
  message: A model can name any host here.
  reason: Text that the model has read can steer it to internal services. Fetching any page may be what the tool is for.
  fix: Parse the URL and check its host against a list, or resolve it and refuse private addresses.
  fix_in: *advice
  match: {effect: net.request, url: {from: untrusted, for: ssrf, by: model}}
  examples:
    flag:
      - python: |
          import requests
          from mcp.server.fastmcp import FastMCP
          @FastMCP("desk").tool()
          def fetch(url: str):
              return requests.get(url, timeout=5).text
    pass:
      - python: |
          import ipaddress, socket, requests
          from urllib.parse import urlparse
          from mcp.server.fastmcp import FastMCP
          @FastMCP("desk").tool()
          def fetch(url: str):
              if not ipaddress.ip_address(socket.gethostbyname(urlparse(url).hostname)).is_global:
                  raise ValueError("not a public address")
              return requests.get(url, timeout=5, allow_redirects=False).text
