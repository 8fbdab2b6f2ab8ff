id: net/unknown-host
level: warning
cwe: [923]
message: A host is contacted that cannot be checked against `egress.allow`.
reason: The host is chosen when the code runs, so it may be one that the project does not allow.
fix: Write the host out, and leave only the path to vary.
match: {effect: net.request, url: {egress: unknown}}
examples:
  egress: ["*.example.com"]
  flag:
    - bash: curl "$STATUS_URL"
    - python: |
        import requests

        def ping(host):
            return requests.get(f"https://{host}/ping")
  pass:
    - bash: curl "https://api.example.com/$1"
