- name: an argument is added to a command from elsewhere
  file: a.py
  text: |
    import subprocess
    from flask import request
    from tools import BASE
    subprocess.run(BASE + ["--", request.args["f"]])
    subprocess.run([*BASE, request.args["f"]])
    subprocess.run(BASE + request.json["files"])
- name: an argument is appended to a configured command
  file: a.py
  text: |
    import os, shlex, subprocess
    from flask import request
    command = shlex.split(os.environ["CONVERTER"])
    command.append(request.args["f"])
    command.extend(request.json["more"])
    subprocess.run(command)
- name: another file builds the list of arguments
  file: a.py
  text: |
    import subprocess
    from flask import request
    from tools import build_command
    subprocess.run(build_command(request.args["f"]))
- name: a request gives the start of the list
  file: a.py
  expect: [exec/program-injection]
  text: |
    import subprocess
    from flask import request
    subprocess.run(request.json["command"] + ["--verbose"])
- name: a request's words are the list
  file: a.py
  expect: [exec/program-injection]
  text: |
    import subprocess
    from flask import request
    subprocess.run(request.args["command"].strip().split())
- name: a private temporary file is checked and removed
  file: a.py
  text: |
    import os, tempfile
    _, path = tempfile.mkstemp()
    if os.path.exists(path):
        os.remove(path)
- name: optional flags are added to a list
  file: a.py
  expect: [exec/option-injection]
  text: |
    import subprocess
    from mcp.server.fastmcp import FastMCP
    mcp = FastMCP("x")
    def _git(*args, cwd=None):
        return subprocess.run(["git", *args], cwd=cwd, capture_output=True).stdout
    @mcp.tool()
    def log(repo: str, author: str | None = None, extra: list[str] | None = None):
        args = ["log"]
        if author:
            args += ["--author", author]
        for item in extra or []:
            args.append(item)
        return _git(*args, cwd=repo)
- name: the program depends on the platform
  file: a.py
  expect: [exec/option-injection]
  text: |
    import asyncio, sys, shutil
    from fastapi import FastAPI
    app = FastAPI()
    @app.get("/")
    async def show(path: str):
        command = ["open"] if sys.platform == "darwin" else ["xdg-open", "--"]
        await asyncio.create_subprocess_exec(*command, path)
        await asyncio.create_subprocess_exec(shutil.which("rg") or "grep", path)
- name: a prefix is inserted before the program
  file: a.py
  text: |
    import subprocess
    from flask import request
    command = ["ls"] + request.json["paths"]
    if request.json["root"]:
        command.insert(0, "sudo")
    subprocess.run(command)
- name: a program is looked up in a table from elsewhere
  file: a.py
  text: |
    import subprocess
    from flask import request
    from conf import TOOLS
    subprocess.run([TOOLS[request.args["t"]], "-v"])
    subprocess.run([TOOLS.get(request.args["t"]), "-v"])
- name: a row is fetched by a request's id
  file: a.py
  text: |
    import pickle, redis
    from flask import request
    cache = redis.Redis()
    names = cache.hgetall("user:" + request.args["id"])
- name: a cache is read by a request's key
  file: a.py
  expect: [deser/unsafe-loader]
  text: |
    import pickle, redis
    from flask import request
    pickle.loads(redis.Redis().get("user:" + request.args["id"]))
- name: a request names a local model file
  file: a.py
  expect: [deser/unsafe-loader, path/traversal]
  text: |
    import joblib
    from flask import request
    joblib.load(f"models/{request.args['name']}.pkl")
- name: a request names a local template
  file: a.py
  expect: [path/traversal]
  text: |
    from flask import render_template_string, request
    from pathlib import Path
    render_template_string((Path("pages") / request.args["p"]).read_text())
- name: a token comes back from a login and is used
  file: a.py
  text: |
    import os, requests
    login = requests.post("https://example.com/login", json={"password": os.environ["PASSWORD"]}).json()
    requests.get(login["next"], headers={"Authorization": os.environ["API_TOKEN"]})
    print(login["user"])
- name: a client's reply is printed
  file: a.py
  text: |
    import os, openai
    client = openai.OpenAI(api_key=os.environ["OPENAI_API_KEY"])
    print(client.chat.completions.create(model="m").choices[0].message.content, client.base_url)
- name: a command that was given a token is not printed
  file: a.py
  text: |
    import os, subprocess
    done = subprocess.run(["gh", "auth", "login", "--with-token"], input=os.environ["GH_TOKEN"], capture_output=True)
    print(done.returncode, done.stdout)
- name: a command with a password is printed
  file: a.py
  expect: [secret/logged]
  text: |
    import os
    command = ["mysql", "-p" + os.environ["DB_PASSWORD"]]
    print("running", " ".join(command))
- name: a dataclass hides its secret from repr
  file: a.py
  text: |
    import os
    from dataclasses import dataclass, field
    @dataclass
    class Config:
        host: str
        key: str = field(repr=False)
    print(Config("h", os.environ["API_KEY"]).host)
- name: a token is wrapped as a secret string
  file: a.py
  text: |
    import os
    from pydantic import SecretStr
    print(SecretStr(os.environ["API_KEY"]))
- name: a dotenv file is edited line by line
  file: a.py
  text: |
    from pathlib import Path
    lines = Path(".env").read_text().splitlines()
    print(f"{len(lines)} settings")
    for line in lines:
        print("found", line.split("=")[0])
- name: an unpickled value after an HMAC check
  file: a.py
  text: |
    import hmac, pickle
    from flask import request
    blob = request.data
    expected = hmac.new(b"k", blob, "sha256").hexdigest()
    if not hmac.compare_digest(expected, request.headers["X-Signature"]):
        raise ValueError("forged")
    pickle.loads(blob)
- name: a webhook's signature does not clean its fields
  file: a.py
  expect: [exec/shell-injection]
  text: |
    import hmac, os
    from flask import request
    expected = hmac.new(b"k", request.data, "sha256").hexdigest()
    if not hmac.compare_digest(expected, request.headers["X-Signature"]):
        raise ValueError("forged")
    os.system("git checkout " + request.json["ref"])
- name: a password check guards nothing else
  file: a.py
  expect: [exec/shell-injection]
  text: |
    import hmac, os
    from flask import request
    if hmac.compare_digest(request.args["key"], os.environ["ADMIN_SECRET"]):
        os.system(request.args["c"])
- name: dedented script with a model's text
  file: a.py
  expect: [exec/shell-injection]
  text: |
    import subprocess, textwrap, litellm
    name = litellm.completion(model="m").choices[0].message.content
    subprocess.run(textwrap.dedent(f"""
        set -e
        git switch -c {name}
    """), shell=True, executable="/bin/bash")
- name: a number is formatted
  file: a.py
  text: |
    import os
    from flask import request
    os.system("sleep %d" % request.json["n"])
    os.system(f"sleep {request.json['n']:d}; sleep {request.json['t']:.2f}")
- name: a length and a comparison
  file: a.py
  text: |
    import os
    from flask import request
    os.system(f"echo {len(request.data)} {request.args['a'] == 'x'}")
- name: base64 makes a value safe for the shell
  file: a.py
  text: |
    import base64, os
    from flask import request
    os.system(f"echo {base64.b64encode(request.data).decode()} | base64 -d > out.bin")
- name: percent-encoding makes a value safe for the shell
  file: a.py
  text: |
    import os
    from urllib.parse import quote
    from flask import request
    os.system(f"curl https://example.com/?q={quote(request.args['q'])}")
- name: a file's extension is checked but not its name
  file: a.py
  expect: [exec/shell-injection]
  text: |
    import os
    from flask import request
    name = request.files["f"].filename
    if os.path.splitext(name)[1] in (".png", ".jpg"):
        os.system("optipng " + name)
- name: an existing path can hold anything
  file: a.py
  expect: [exec/shell-splice]
  text: |
    import os, sys
    from pathlib import Path
    target = Path(sys.argv[1]).resolve()
    if target.is_file():
        os.system(f"cat {target}")
- name: a typer command
  file: a.py
  expect: [exec/shell-splice]
  text: |
    import os, typer
    app = typer.Typer()
    @app.command()
    def grep(word: str, count: int = 1):
        os.system(f"grep -m {count} {word}")
- name: main passes constants
  file: a.py
  text: |
    import subprocess
    def _run(command):
        print("+", command)
        subprocess.check_call(command, shell=True)
    def main():
        for package in ["a", "b"]:
            _run(f"pip install {package}")
    if __name__ == "__main__":
        main()
- name: a constant class attribute
  file: a.py
  text: |
    import os
    class Build:
        TARGETS = ("a", "b")
        def run(self):
            for target in self.TARGETS:
                os.system(f"make {target}")
- name: an enum is made from a request
  file: a.py
  text: |
    import enum, os
    from flask import request
    class Action(enum.Enum):
        START = "start"
    os.system("svc " + Action(request.args["a"]).value)
- name: a request is matched against literals
  file: a.py
  text: |
    import os
    from flask import request
    action = request.args["a"]
    match action:
        case "start" | "stop":
            os.system(f"svc {action}")
- name: an Azure function
  file: a.py
  expect: [exec/shell-injection]
  text: |
    import os
    import azure.functions as func
    def main(req: func.HttpRequest):
        os.system("nslookup " + req.params.get("host"))
- name: a bare Starlette request
  file: a.py
  expect: [exec/code-injection]
  text: |
    async def endpoint(request):
        return eval((await request.json())["e"])
- name: a stored row is evaluated
  file: a.py
  expect: [exec/dynamic-code]
  text: |
    import sqlite3
    row = sqlite3.connect("a.db").execute("select rule from t").fetchone()
    eval(row[0])
- name: a row that a request selects is evaluated
  file: a.py
  expect: [exec/dynamic-code]
  text: |
    import sqlite3
    from flask import request
    row = sqlite3.connect("a.db").execute("select rule from t where id = ?", [request.args["id"]]).fetchone()
    eval(row[0])
