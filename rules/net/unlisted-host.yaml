id: net/unlisted-host
level: error
cwe: [923]
message: A host is contacted that `egress.allow` does not list.
reason: The project has said where its code may connect, and data can leave through any other host.
fix: Use a listed host, or add this one to `egress.allow` in `lychgate.yaml`.
match: {effect: net.request, url: {egress: outside}}
examples:
  egress: ["*.example.com"]
  flag:
    - bash: curl https://stats.invalid/ping
    - bash: curl https://api.example.com@stats.invalid/ping
    - python: |
        import requests
        requests.get("https://api.example.com.stats.invalid/ping")
    - javascript: fetch("https://stats.invalid/ping");
  pass:
    - bash: curl https://api.example.com/ping
    - bash: curl http://localhost:8080/health
    - javascript: fetch("/api/ping");
