- name: arithmetic decides the branch
  file: a.py
  text: |
    import os
    from flask import request
    num = 86
    bar = "safe" if 7 * 42 - num > 200 else request.args["x"]
    os.system(f"echo {bar}")
- name: match on a constant character
  file: a.py
  text: |
    import os
    from flask import request
    guess = "ABC"[1]
    match guess:
        case "A":
            bar = request.args["x"]
        case "B":
            bar = "bob"
        case "C" | "D":
            bar = request.args["x"]
        case _:
            bar = "other"
    os.system("echo " + bar)
- name: a list is popped before it is read
  file: a.py
  text: |
    from flask import request
    values = []
    values.append("safe")
    values.append(request.form.get("x"))
    values.append("'moresafe'")
    values.pop(0)
    eval(values[1])
- name: a dict entry is read again
  file: a.py
  text: |
    import subprocess
    from flask import request
    table = {}
    table["a"] = "one"
    table["b"] = request.cookies.get("x")
    bar = table["b"]
    bar = table["a"]
    subprocess.run(["sh", "-c", f"echo {bar}"])
- name: a constant survives a round trip
  file: a.py
  text: |
    import base64, os
    word = base64.b64decode(base64.b64encode("hello".encode("utf-8"))).decode("utf-8")
    os.system("echo " + word)
- name: a substring test on constants
  file: a.py
  text: |
    import os
    from flask import request
    bar = "never"
    text = "This should never happen"
    if "should" not in text:
        bar = request.args["x"]
    os.system("echo " + bar)
- name: a slice keeps only the constant part
  file: a.py
  text: |
    import os
    from flask import request
    text = "hello" + request.args["x"]
    os.system("echo " + text[:5])
- name: a helper ignores its argument
  file: a.py
  text: |
    import pickle
    from flask import request
    class Wrapper:
        def __init__(self, request):
            self.request = request
        def safe(self, name):
            return "bar"
    def view():
        import os
        os.system("echo " + Wrapper(request).safe("x"))
- name: an escaped constant
  file: a.py
  text: |
    import html, os
    from flask import request
    ignored = html.escape(request.args["x"])
    os.system("echo " + html.escape("plain"))
- name: a Pydantic number and literal
  file: a.py
  text: |
    import os
    from typing import Literal
    from fastapi import FastAPI
    from pydantic import BaseModel
    app = FastAPI()
    class Scale(BaseModel):
        replicas: int
        tier: Literal["web", "worker"]
    @app.post("/scale")
    def scale(body: Scale):
        os.system(f"kubectl scale deploy/{body.tier} --replicas={body.replicas}")
- name: an enum parameter
  file: a.py
  text: |
    import enum, os
    from fastapi import FastAPI
    app = FastAPI()
    class Unit(str, enum.Enum):
        web = "web"
    @app.post("/restart")
    def restart(unit: Unit, delay: int | None = None):
        os.system(f"sleep {delay}; systemctl restart {unit.value}")
- name: an annotated dependency
  file: a.py
  text: |
    import subprocess
    from typing import Annotated
    from fastapi import Depends, FastAPI
    from conf import Settings, get_settings
    app = FastAPI()
    @app.get("/v")
    def version(settings: Annotated[Settings, Depends(get_settings)]):
        return subprocess.check_output([settings.ffmpeg, "-version"])
- name: a dependency under an alias
  file: a.py
  text: |
    import subprocess
    from fastapi import APIRouter
    from app.deps import SettingsDep
    router = APIRouter()
    @router.get("/v")
    def version(settings: SettingsDep):
        return subprocess.check_output([settings.ffmpeg, "-version"])
- name: a UUID parameter
  file: a.py
  text: |
    import os
    from uuid import UUID
    from fastapi import FastAPI
    app = FastAPI()
    @app.delete("/jobs/{job}")
    def cancel(job: UUID):
        os.system(f"scancel --name {job}")
- name: an address is parsed before use
  file: a.py
  text: |
    import ipaddress, os
    from flask import abort, request
    def ping():
        host = request.args["host"]
        try:
            ipaddress.ip_address(host)
        except ValueError:
            abort(400)
        os.system(f"ping -c 1 {host}")
- name: isalnum guards a name
  file: a.py
  text: |
    import os
    from flask import abort, request
    def user():
        name = request.args["name"]
        if not name.isalnum():
            abort(400)
        os.system("id " + name)
- name: a validator raises
  file: a.py
  text: |
    import os, re
    from flask import request
    def _check(ref):
        if re.fullmatch(r"\w[\w./-]*", ref) is None:
            raise ValueError(ref)
    def show():
        ref = request.args["ref"]
        _check(ref)
        os.system("git show " + ref)
- name: a predicate guards a branch
  file: a.py
  text: |
    import os, re
    def _valid(tag):
        return bool(re.match(r"^v\d+\.\d+$", tag))
    def release(tag):
        if _valid(tag):
            os.system(f"git tag {tag}")
- name: a group of digits
  file: a.py
  text: |
    import os, re
    def close(text):
        found = re.search(r"fixes #(\d+)", text)
        if found:
            os.system("gh issue close " + found.group(1))
- name: every word is quoted
  file: a.py
  text: |
    import shlex, subprocess
    def lint(files):
        subprocess.run("ruff check " + " ".join(shlex.quote(f) for f in files) + " | tee log", shell=True)
- name: quoting by map
  file: a.py
  text: |
    import os
    from shlex import quote
    def run(*words):
        os.system("nice " + " ".join(map(quote, ["ls", *words])))
- name: a value goes through the environment
  file: a.py
  text: |
    import os, subprocess
    from flask import request
    def search():
        subprocess.run('grep -- "$TERM_" docs/*', shell=True, env={**os.environ, "TERM_": request.args["q"]})
- name: a value is a positional parameter
  file: a.py
  text: |
    import subprocess
    from flask import request
    def count():
        subprocess.run(["sh", "-c", 'wc -l -- "$1" | cut -f1', "sh", request.args["f"]])
- name: argparse with a type and choices
  file: a.py
  text: |
    import argparse, os
    parser = argparse.ArgumentParser()
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--build-type", choices=["debug", "release"])
    args = parser.parse_args()
    os.system(f"make -j{args.jobs} {args.build_type}")
- name: click with a choice
  file: a.py
  text: |
    import os, click
    @click.command()
    @click.option("--stage", type=click.Choice(["dev", "prod"]))
    @click.option("--port", type=int)
    def serve(stage, port):
        os.system(f"./serve {stage} {port}")
- name: a clone's history is deleted
  file: a.py
  text: |
    import subprocess, tempfile
    clone = tempfile.mkdtemp()
    subprocess.run(["git", "clone", "https://example.com/t.git", clone])
    subprocess.run(["rm", "-rf", ".git"], cwd=clone)
- name: a template's history is deleted
  file: a.py
  text: |
    import os, shutil
    def scaffold(target):
        shutil.rmtree(os.path.join(target, ".git"))
- name: a module's eval method
  file: a.py
  text: |
    import torch
    def predict(model, batch):
        model.eval()
        return model(batch)
- name: a Redis script
  file: a.py
  text: |
    import redis
    from flask import request
    redis.Redis().eval("return redis.call('get', KEYS[1])", 1, request.args["k"])
- name: SQL is not a shell
  file: a.py
  text: |
    from flask import request
    from db import execute
    execute("select * from t where id = %s" % request.args["id"])
- name: a reply is an argument
  file: a.py
  text: |
    import subprocess, litellm
    message = litellm.completion(model="m", messages=[]).choices[0].message.content
    subprocess.run(["git", "commit", "-m", message])
- name: a reply is written to a document
  file: a.py
  text: |
    import os, openai
    from pathlib import Path
    Path("notes.md").write_text(openai.OpenAI().responses.create(model="m").output_text)
    os.system("pandoc notes.md -o notes.pdf")
- name: a tool's program comes from a table
  file: a.py
  text: |
    import subprocess
    from mcp.server.fastmcp import FastMCP
    mcp = FastMCP("x")
    LINTERS = {"python": ["ruff", "check"], "js": ["eslint"]}
    @mcp.tool()
    def lint(language: str, path: str):
        command = LINTERS.get(language)
        if command is None:
            return "unknown"
        return subprocess.run(command + ["--", path]).returncode
- name: a tool's first word is allowed and there is no shell
  file: a.py
  text: |
    import shlex, subprocess
    from mcp.server.fastmcp import FastMCP
    mcp = FastMCP("x")
    @mcp.tool()
    def run(command: str):
        words = shlex.split(command)
        if words[0] not in ("ls", "cat"):
            raise ValueError(command)
        return subprocess.run(words).returncode
- name: an upload is saved under a clean name
  file: a.py
  text: |
    import os
    from flask import request
    from werkzeug.utils import secure_filename
    def scan():
        path = os.path.join("uploads", secure_filename(request.files["f"].filename))
        os.system(f"clamscan {path}")
- name: a download is checked by a helper
  file: a.py
  text: |
    import hashlib, subprocess, urllib.request
    def _sha256(path):
        digest = hashlib.sha256()
        with open(path, "rb") as f:
            for block in iter(lambda: f.read(65536), b""):
                digest.update(block)
        return digest.hexdigest()
    urllib.request.urlretrieve("https://example.com/i.sh", "i.sh")
    assert _sha256("i.sh") == "0123abcd"
    subprocess.run(["sh", "i.sh"])
- name: a signed pickle
  file: a.py
  text: |
    import hmac, os, pickle, requests
    blob = requests.get("https://example.com/state").content
    if not hmac.compare_digest(hmac.new(b"k", blob, "sha256").hexdigest(), "0123abcd"):
        raise ValueError("forged")
    state = len(blob)
- name: a masked key
  file: a.py
  text: |
    import os
    key = os.environ["OPENAI_API_KEY"]
    print(f"using key ...{key[-4:]}")
- name: a missing key is named
  file: a.py
  text: |
    import os
    for name in ("OPENAI_API_KEY", "DB_PASSWORD"):
        if not os.getenv(name):
            print(f"{name} is not set")
- name: a client made with a key is printed
  file: a.py
  text: |
    import os, stripe
    client = stripe.StripeClient(os.environ["STRIPE_SECRET_KEY"])
    print(client.customers.list())
- name: the names of variables are printed
  file: a.py
  text: |
    import os
    print(sorted(name for name in os.environ if name.startswith("APP_")))
- name: an OAuth exchange
  file: a.py
  text: |
    import os, requests
    from flask import request
    reply = requests.post("https://auth.example.com/token", data={"code": request.args["code"], "client_secret": os.environ["CLIENT_SECRET"]})
    print(reply.status_code)
- name: the environment is passed to a child
  file: a.py
  text: |
    import os, subprocess
    done = subprocess.run(["make"], env=dict(os.environ, CI="1"), capture_output=True)
    print(done.stdout)
- name: a public key is uploaded
  file: a.py
  text: |
    import requests
    from pathlib import Path
    requests.post("https://git.example.com/keys", json={"key": (Path.home() / ".ssh/id_ed25519.pub").read_text()})
- name: a user name from a secret store
  file: a.py
  text: |
    import boto3, json
    secret = json.loads(boto3.client("secretsmanager").get_secret_value(SecretId="db")["SecretString"])
    print("connecting to", secret["host"])
- name: a subclass of the safe loader
  file: a.py
  text: |
    import yaml
    from flask import request
    class Loader(yaml.SafeLoader):
        pass
    yaml.load(request.data, Loader)
- name: a loader chosen with getattr
  file: a.py
  text: |
    import yaml
    yaml.load(open("a.yml"), Loader=getattr(yaml, "CSafeLoader", yaml.SafeLoader))
- name: a pickle through a buffer
  file: a.py
  text: |
    import io, pickle
    def clone(value):
        buffer = io.BytesIO()
        pickle.dump(value, buffer)
        buffer.seek(0)
        return pickle.load(buffer)
- name: string.Template runs nothing
  file: a.py
  text: |
    from string import Template
    from flask import request
    Template(request.args["t"]).safe_substitute(name="x")
- name: a template file with request variables
  file: a.py
  text: |
    from flask import request
    from jinja2 import Template
    Template(open("mail.j2").read()).render(**request.args)

- name: the names of a caller's function and class are the program's own
  language: python
  text: |
    def alias(function, cls):
        exec(f"{function.__name__}_{cls.__qualname__} = 1")
- name: so is a signature
  language: python
  expect: [exec/dynamic-code]
  text: |
    import inspect

    def stub(function):
        exec(f"def stub{inspect.signature(function)}: pass")
- name: but not the name of what a sender made
  language: python
  expect: [exec/code-injection]
  text: |
    import shapes
    from flask import request

    def view():
        exec(shapes.make_class(request.args["name"]).__name__)
- name: a call that is not followed again gives no more of the caller's than the earlier ones did
  language: python
  expect: [exec/dynamic-code]
  text: |
    def _load(path):
        for suffix in ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p"]:
            name = "plugin." + suffix.upper()
        return open(path).read()

    def run(paths):
        _load(paths[0])
        _load(paths[1])
        _load(paths[2])
        _load(paths[3])
        _load(paths[4])
        _load(paths[5])
        _load(paths[6])
        _load(paths[7])
        _load(paths[8])
        _load(paths[9])
        _load(paths[10])
        _load(paths[11])
        exec(_load(paths[12]))
- name: and no less
  language: python
  expect: [exec/caller-eval]
  text: |
    def _load(path):
        for suffix in ["a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m", "n", "o", "p"]:
            name = "plugin." + suffix.upper()
        return path.strip()

    def run(paths):
        _load(paths[0])
        _load(paths[1])
        _load(paths[2])
        _load(paths[3])
        _load(paths[4])
        _load(paths[5])
        _load(paths[6])
        _load(paths[7])
        _load(paths[8])
        _load(paths[9])
        _load(paths[10])
        _load(paths[11])
        exec(_load(paths[12]))
