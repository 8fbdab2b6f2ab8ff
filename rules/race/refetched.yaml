id: race/refetched
level: error
cwe: [367, 494]
message: One download is verified, and another is run.
reason: The server can answer the second request with different bytes, so the check proves nothing.
fix: Run the file that was verified.
match:
  - {effect: shell.run, script: {from: refetched}}
  - {effect: code.run, code: {from: refetched}}
  - {effect: process.run, program: {from: refetched, spliced: false}}
  - {effect: deserialize, data: {from: refetched}, by_default: {not: true}}
supersedes: [exec/remote-code, exec/shell-injection, exec/code-injection, exec/program-injection, deser/untrusted-data]
examples:
  flag:
    - bash: |
        set -e
        wget -O checked.sh https://example.com/setup.sh
        echo "6f1ed002ab5595859014ebf0951522d9a6f1ed002ab5595859014ebf0951522d  checked.sh" | sha256sum -c
        wget -O - https://example.com/setup.sh | sh
    - python: |
        import hashlib, requests
        URL = "https://example.com/setup.py"
        if hashlib.sha256(requests.get(URL).content).hexdigest() != "6f1ed002ab5595859014ebf0951522d9":
            raise SystemExit("wrong checksum")
        exec(requests.get(URL).content)
    - javascript: |
        import { createHash } from "node:crypto";
        const url = "https://example.com/setup.js";
        const first = await (await fetch(url)).text();
        if (createHash("sha256").update(first).digest("hex") !== "6f1ed002ab5595859014ebf0951522d9") process.exit(1);
        eval(await (await fetch(url)).text());
  pass:
    - bash: |
        set -e
        wget -O checked.sh https://example.com/setup.sh
        echo "6f1ed002ab5595859014ebf0951522d9a6f1ed002ab5595859014ebf0951522d  checked.sh" | sha256sum -c
        sh checked.sh
    - python: |
        import hashlib, requests
        program = requests.get("https://example.com/setup.py").content
        if hashlib.sha256(program).hexdigest() != "6f1ed002ab5595859014ebf0951522d9":
            raise SystemExit("wrong checksum")
        exec(program)
