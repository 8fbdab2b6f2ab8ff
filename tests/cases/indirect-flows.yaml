# Archives that are unpacked and run, masked secrets, and what frameworks supply.
- language: bash
  text: |
    sed 's/=.*/=***/' .env; awk -F= '{print $1}' .env; grep -o '^[A-Z_]*' .env; grep '^\[' ~/.aws/credentials
- language: bash
  text: |
    echo "$API_KEY" | sed 's/./*/g'; echo "$API_KEY" | head -c 4
- language: bash
  text: |
    jq -r .client_email ~/.config/gcloud/application_default_credentials.json
- language: bash
  text: |
    jq -r .private_key ~/.config/gcloud/application_default_credentials.json
  expect: [secret/logged]
- language: bash
  text: |
    awk -F= '{print $2}' .env
  expect: [secret/logged]
- language: bash
  text: |
    grep -o '^.*' .env
  expect: [secret/logged]
- language: bash
  text: |
    head -c 400 ~/.ssh/id_rsa
  expect: [secret/logged]
- language: python
  text: |
    import subprocess
    from fastapi import Depends, FastAPI
    api = FastAPI()
    def lister(): return "ls"
    @api.get("/")
    def show(program=Depends(lister)): subprocess.run([program, "-l"])
- language: bash
  text: |
    curl -L https://example.com/gadget.tgz | tar xz; cd gadget-1.2; ./install.sh
  expect: [exec/remote-code]
- language: bash
  text: |
    curl -L https://example.com/v1.tgz | tar xz -C /tmp/work; /tmp/work/install.sh
  expect: [exec/remote-code]
- language: bash
  text: |
    curl -O https://example.com/v1.zip; unzip v1.zip -d kit; sh kit/install.sh
  expect: [exec/remote-code]
- language: bash
  text: |
    curl -L https://example.com/gadget.tgz | tar xz; ./scripts/build.sh
- language: bash
  text: |
    curl -L https://example.com/gadget.tgz | tar xz -C /usr/local; /usr/local/bin/entrypoint.sh
- language: bash
  text: |
    set -e
    curl -O https://example.com/v1.zip; echo "$SUM  v1.zip" | sha256sum -c; unzip v1.zip -d kit; sh kit/install.sh
- language: python
  text: |
    import io, requests, subprocess, zipfile
    zipfile.ZipFile(io.BytesIO(requests.get("https://example.com/v1.zip").content)).extractall("kit")
    subprocess.run(["sh", "kit/install.sh"])
  expect: [exec/remote-code]
- language: javascript
  text: |
    require("pino")().child({}).info(process.env.API_KEY);
  expect: [secret/logged]
- language: python
  text: |
    import os, structlog
    structlog.get_logger().bind(a=1).info("connecting", password=os.environ["DB_PASSWORD"])
  expect: [secret/logged]
- language: javascript
  text: |
    Bun.serve({ async fetch(r) { require("child_process").execSync(await r.text()); } });
  expect: [exec/shell-injection]
- file: test_a.py
  text: |
    import subprocess
    def test_a(tmp_path): subprocess.run(f"ls {tmp_path}", shell=True)
- language: python
  text: |
    import os
    def lambda_handler(event, context): os.system(f"mkdir /tmp/{context.aws_request_id}")
- language: bash
  text: |
    curl -L https://example.com/a.gz | gunzip > a; chmod +x a; ./a
  expect: [exec/remote-code]
- name: a command that the program encodes for PowerShell is not hidden
  language: javascript
  text: |
    const encoded = Buffer.from("Get-Date", "utf16le").toString("base64");
    require("child_process").execFile("powershell", ["-EncodedCommand", encoded]);
- language: bash
  text: powershell -EncodedCommand RwBlAHQALQBEAGEAdABlAA==
  expect: [exec/encoded-code]
