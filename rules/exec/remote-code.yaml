id: exec/remote-code
level: error
cwe: [494]
message: A download is run without being verified.
reason: Whoever controls the server, or the path to it, decides what runs, and can change it after any review.
fix: Save it to a file, check a pinned checksum or a signature, and then run it; or list the URL under `trusted_urls` in lychgate.yaml.
fix_in:
  powershell: Save it with `-OutFile`, throw unless `(Get-FileHash FILE).Hash` equals a pinned checksum, and then run it; or list the URL under `trusted_urls` in lychgate.yaml.
  bash: Save it to a file, check that with `sha256sum -c` against a pinned checksum, and then run it; or list the URL under `trusted_urls` in lychgate.yaml.
match:
  - {effect: shell.run, language: bash, script: {from: download}}
  - {effect: shell.run, script: {from: download, spliced: false}}
  - {effect: code.run, code: {from: download}}
  - {effect: process.run, program: {from: download, spliced: false}}
once_per_download: true
supersedes:
  [exec/shell-injection, exec/shell-splice, exec/code-injection, exec/caller-eval, exec/program-injection, exec/hidden-code]
examples:
  flag:
    - bash: curl -fsSL https://example.com/setup.sh | sh
    - bash: wget -q -O - https://example.com/setup.sh | sudo bash -s -- --quiet
    - bash: bash -c "$(curl -sS https://example.com/setup.sh)"
    - bash: bash <(curl -sS https://example.com/setup.sh)
    - bash: curl -sS https://example.com/setup.py | python3
    - bash: |
        curl -sS -o setup.sh https://example.com/setup.sh
        sh setup.sh
    - bash: |
        wget https://example.com/tool
        chmod +x tool
        ./tool --version
    - python: |
        import requests
        exec(requests.get("https://example.com/setup.py").text)
    - python: |
        import subprocess, urllib.request
        urllib.request.urlretrieve("https://example.com/setup.sh", "setup.sh")
        subprocess.run(["bash", "setup.sh"])
    - javascript: |
        const reply = await fetch("https://example.com/setup.js");
        eval(await reply.text());
    - javascript: |
        const { execSync } = require("child_process");
        execSync("curl -fsSL https://example.com/setup.sh | sh");
    - Dockerfile: |
        FROM scratch
        RUN wget -qO- https://example.com/setup.sh | sh
  pass:
    - bash: |
        set -e
        curl -fsSL -o setup.sh https://example.com/setup.sh
        echo "6f1ed002ab5595859014ebf0951522d9a6f1ed002ab5595859014ebf0951522d  setup.sh" | sha256sum -c
        sh setup.sh
    - bash: curl -fsSL https://example.com/release.json | jq -r .tag
    - bash: echo "curl -fsSL https://example.com/setup.sh | sh"
    - python: |
        import requests
        print(requests.get("https://example.com/release.json").json()["tag"])
