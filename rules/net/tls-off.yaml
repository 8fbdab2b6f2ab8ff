id: net/tls-off
level: warning
cwe: [295]
message: Certificate verification is turned off.
reason: Anyone on the network path can then read and change the traffic.
fix: Leave verification on, and point the client at your own authority's certificate if it needs one.
fix_in:
  python: Leave verification on. For a private authority, give its certificate as `verify=PATH` or `cafile=PATH`.
  javascript: Leave verification on. For a private authority, give its certificate as `ca`, or in `NODE_EXTRA_CA_CERTS`.
  bash: Leave verification on. For a private authority, give its certificate, as with `curl --cacert FILE`.
match:
  - {effect: net.tls_off}
  - {effect: env.set, name: [NODE_TLS_REJECT_UNAUTHORIZED, PYTHONHTTPSVERIFY], value: "0"}
  - {effect: env.set, name: GIT_SSL_NO_VERIFY, value: {present: true, not: ""}}
examples:
  flag:
    - bash: curl --insecure https://example.com/status
    - bash: wget --no-check-certificate https://example.com/status
    - bash: export NODE_TLS_REJECT_UNAUTHORIZED=0
    - python: |
        import httpx
        httpx.get("https://example.com/status", verify=False)
    - javascript: |
        const https = require("https");
        const agent = new https.Agent({ rejectUnauthorized: false });
    - javascript: process.env.NODE_TLS_REJECT_UNAUTHORIZED = "0";
  pass:
    - bash: curl --cacert authority.pem https://example.com/status
    - python: |
        import httpx
        httpx.get("https://example.com/status", verify="authority.pem")
