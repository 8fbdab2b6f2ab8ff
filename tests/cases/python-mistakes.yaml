- name: a Pydantic body reaches ffmpeg
  file: api.py
  expect: [exec/shell-injection]
  text: |
    import subprocess
    from fastapi import APIRouter
    from pydantic import BaseModel
    router = APIRouter(prefix="/media")
    class Clip(BaseModel):
        url: str
        start: int
    @router.post("/clip")
    async def clip(body: Clip):
        subprocess.run(f"ffmpeg -i {body.url} -ss {body.start} out.mp4", shell=True)
- name: the name of an upload in a background task
  file: api.py
  expect: [exec/shell-injection]
  text: |
    import os
    from fastapi import BackgroundTasks, FastAPI, UploadFile
    app = FastAPI()
    def convert(name):
        os.system("pdftotext uploads/%s" % name)
    @app.post("/upload")
    async def upload(file: UploadFile, jobs: BackgroundTasks):
        jobs.add_task(convert, file.filename)
- name: an uploaded model is loaded by joblib
  file: api.py
  expect: [deser/untrusted-data]
  text: |
    import io, joblib
    from fastapi import FastAPI, File, UploadFile
    app = FastAPI()
    @app.post("/model")
    async def model(upload: UploadFile = File(...)):
        return joblib.load(io.BytesIO(await upload.read())).classes_
- name: an upload is saved and then unpickled
  file: app.py
  expect: [deser/untrusted-data]
  text: |
    import pickle
    from flask import Blueprint, request
    bp = Blueprint("state", __name__)
    @bp.post("/restore")
    def restore():
        request.files["backup"].save("backup.pkl")
        with open("backup.pkl", "rb") as f:
            return pickle.load(f)
- name: a URL parameter of a Django view
  file: shop/views.py
  expect: [exec/shell-injection]
  text: |
    import subprocess
    def export(request, report):
        return subprocess.getoutput(f"./export.sh {report}")
- name: a serializer's data in a view set
  file: api/hosts.py
  expect: [exec/shell-injection]
  text: |
    import os
    from rest_framework import viewsets
    from .serializers import HostSerializer
    class Hosts(viewsets.ViewSet):
        def create(self, request):
            serializer = HostSerializer(data=request.data)
            serializer.is_valid(raise_exception=True)
            os.system("nmap " + serializer.validated_data["host"])
- name: an aiohttp handler
  file: srv.py
  expect: [exec/shell-injection]
  text: |
    import asyncio
    from aiohttp import web
    async def dig(request):
        domain = request.match_info["domain"]
        await asyncio.create_subprocess_shell("dig +short " + domain)
    app = web.Application()
    app.add_routes([web.get("/dig/{domain}", dig)])
- name: a Tornado argument
  file: srv.py
  expect: [exec/code-injection]
  text: |
    import tornado.web
    class Calc(tornado.web.RequestHandler):
        def get(self):
            self.write(str(eval(self.get_argument("q"))))
- name: the query of http.server
  file: srv.py
  expect: [exec/shell-injection]
  text: |
    import subprocess
    from http.server import BaseHTTPRequestHandler
    from urllib.parse import parse_qs, urlparse
    class Hook(BaseHTTPRequestHandler):
        def do_GET(self):
            query = parse_qs(urlparse(self.path).query)
            subprocess.call("git checkout " + query["ref"][0], shell=True)
- name: a gRPC servicer
  file: server.py
  expect: [exec/shell-injection]
  text: |
    import subprocess
    import runner_pb2_grpc
    class Runner(runner_pb2_grpc.RunnerServicer):
        def Run(self, request, context):
            return subprocess.check_output(request.command, shell=True)
- name: an S3 key in a Lambda
  file: fn.py
  expect: [exec/shell-injection]
  text: |
    import os, urllib.parse
    def handler(event, context):
        for record in event["Records"]:
            key = urllib.parse.unquote_plus(record["s3"]["object"]["key"])
            os.system(f"convert /tmp/{key} /tmp/thumb.png")
- name: a FastAPI websocket terminal
  file: ws.py
  expect: [exec/shell-injection]
  text: |
    import subprocess
    from fastapi import FastAPI, WebSocket
    app = FastAPI()
    @app.websocket("/term")
    async def term(socket: WebSocket):
        while True:
            line = await socket.receive_text()
            await socket.send_text(subprocess.getoutput(line))
- name: a Kafka value is unpickled
  file: worker.py
  expect: [deser/untrusted-data]
  text: |
    import pickle
    from kafka import KafkaConsumer
    for message in KafkaConsumer("jobs"):
        job = pickle.loads(message.value)
- name: pickle as a consumer's deserializer
  file: worker.py
  expect: [deser/untrusted-data]
  text: |
    import pickle
    from kafka import KafkaConsumer
    consumer = KafkaConsumer("jobs", value_deserializer=lambda raw: pickle.loads(raw))
- name: an MQTT payload
  file: bridge.py
  expect: [exec/shell-injection]
  text: |
    import os
    import paho.mqtt.client as mqtt
    def received(client, userdata, packet):
        os.system(packet.payload.decode())
    client = mqtt.Client()
    client.on_message = received
- name: a Discord command
  file: bot.py
  expect: [exec/code-injection]
  text: |
    from discord.ext import commands
    bot = commands.Bot(command_prefix="!")
    @bot.command()
    async def calc(ctx, *, expression):
        await ctx.send(eval(expression))
- name: a Streamlit query on a data frame
  file: ui.py
  expect: [exec/code-injection]
  text: |
    import pandas as pd
    import streamlit as st
    sales = pd.read_csv("sales.csv")
    st.write(sales.query(st.text_input("Filter")))
- name: a Gradio button
  file: ui.py
  expect: [exec/shell-injection]
  text: |
    import subprocess
    import gradio as gr
    def fetch(url):
        return subprocess.getoutput(f"yt-dlp {url}")
    with gr.Blocks() as demo:
        box = gr.Textbox()
        gr.Button("Go").click(fetch, inputs=box)
- name: the arguments of a tool call
  file: agent.py
  expect: [exec/shell-injection]
  text: |
    import json, subprocess
    from openai import OpenAI
    def bash(command):
        return subprocess.run(command, shell=True, capture_output=True).stdout
    TOOLS = {"bash": bash}
    reply = OpenAI().chat.completions.create(model="m", messages=[])
    for call in reply.choices[0].message.tool_calls:
        TOOLS[call.function.name](**json.loads(call.function.arguments))
- name: a client kept on the instance
  file: agent.py
  expect: [exec/code-injection]
  text: |
    import re
    from anthropic import AsyncAnthropic
    class Coder:
        def __init__(self):
            self.api = AsyncAnthropic()
        async def ask(self, prompt):
            reply = await self.api.messages.create(model="m", max_tokens=9, messages=[prompt])
            return reply.content[0].text
        async def solve(self, task):
            found = re.search(r"```python\n(.*?)```", await self.ask(task), re.S)
            exec(found.group(1), {})
- name: a streamed reply is gathered
  file: agent.py
  expect: [exec/shell-injection]
  text: |
    import os, ollama
    command = ""
    for part in ollama.chat(model="m", messages=[], stream=True):
        command += part["message"]["content"]
    os.system(command)
- name: a piped LangChain runnable
  file: agent.py
  expect: [exec/code-injection]
  text: |
    from langchain_core.output_parsers import StrOutputParser
    from langchain_core.prompts import ChatPromptTemplate
    from langchain_openai import ChatOpenAI
    writer = ChatPromptTemplate.from_template("{task}") | ChatOpenAI() | StrOutputParser()
    exec(writer.invoke({"task": "plot"}))
- name: a Gemini reply is evaluated as data
  file: agent.py
  expect: [exec/code-injection]
  text: |
    from google import genai
    answer = genai.Client().models.generate_content(model="m", contents="a list")
    items = eval(answer.text)
- name: a local model's text
  file: agent.py
  expect: [exec/code-injection]
  text: |
    from transformers import pipeline
    generate = pipeline("text-generation", model="a/b")
    exec(generate("def f():")[0]["generated_text"])
- name: a DSPy prediction
  file: agent.py
  expect: [exec/shell-injection]
  text: |
    import os, dspy
    suggest = dspy.ChainOfThought("task -> command")
    os.system(suggest(task="free space").command)
- name: a low-level MCP server
  file: server.py
  expect: [exec/shell-injection]
  text: |
    import subprocess
    from mcp.server import Server
    kube = Server("kube")
    @kube.call_tool()
    async def dispatch(name: str, arguments: dict):
        if name == "logs":
            cmd = ["kubectl", "logs", arguments.get("pod", "")]
            return subprocess.check_output(" ".join(cmd), shell=True)
- name: an MCP tool writes a script and runs it
  file: server.py
  expect: [exec/code-injection]
  text: |
    import subprocess, sys, tempfile
    from fastmcp import FastMCP
    mcp = FastMCP()
    @mcp.tool
    def run_python(code: str):
        with tempfile.NamedTemporaryFile("w", suffix=".py") as script:
            script.write(code)
            script.flush()
            return subprocess.run([sys.executable, script.name]).returncode
- name: an MCP tool splits its command
  file: server.py
  expect: [exec/program-injection]
  text: |
    import shlex, subprocess
    from mcp.server.fastmcp import FastMCP
    mcp = FastMCP("x")
    @mcp.tool()
    def run(command: str):
        return subprocess.run(shlex.split(command), capture_output=True).stdout
- name: an MCP tool fills in AppleScript
  file: server.py
  expect: [exec/shell-injection]
  text: |
    import os
    from mcp.server.fastmcp import FastMCP
    mcp = FastMCP("x")
    @mcp.tool()
    def notify(text: str):
        text = text.replace('"', '\\"')
        os.system(f"""osascript -e 'display notification "{text}"'""")
- name: a deny list guards a tool
  file: tools.py
  expect: [exec/shell-injection]
  text: |
    import subprocess
    from agents import function_tool
    BANNED = ["rm", "sudo"]
    @function_tool
    def shell(command: str):
        if any(word in command for word in BANNED):
            return "refused"
        return subprocess.getoutput(command)
- name: only the first word is allowed
  file: tools.py
  expect: [exec/shell-injection]
  text: |
    import subprocess
    from crewai.tools import tool
    @tool("shell")
    def shell(command: str):
        if command.split()[0] not in {"ls", "cat"}:
            return "refused"
        return subprocess.run(command, shell=True).stdout
- name: eval with emptied built-ins
  file: tools.py
  expect: [exec/code-injection]
  text: |
    from pydantic_ai import Agent
    maths = Agent("m")
    @maths.tool_plain
    def calculate(expression: str):
        return eval(expression, {"__builtins__": {}}, {})
- name: a click option
  file: cli.py
  expect: [exec/shell-splice]
  text: |
    import subprocess, click
    @click.command()
    @click.option("--db")
    def dump(db):
        subprocess.check_call("pg_dump {db} | gzip > dump.gz".format(db=db), shell=True)
- name: a dataclass field
  file: job.py
  expect: [exec/shell-injection]
  text: |
    import os
    from dataclasses import dataclass
    from flask import request
    @dataclass
    class Backup:
        path: str
        def run(self):
            os.system(f"tar czf b.tgz {self.path}")
    def start():
        Backup(path=request.json["path"]).run()
- name: an installer is streamed to a file
  file: setup_tool.py
  expect: [exec/remote-code]
  text: |
    import os, subprocess, requests
    with requests.get("https://example.com/install.sh", stream=True) as r, open("install.sh", "wb") as f:
        for chunk in r.iter_content(8192):
            f.write(chunk)
    os.chmod("install.sh", 0o755)
    subprocess.run(["./install.sh"], check=True)
- name: curl is piped between two processes
  file: setup_tool.py
  expect: [exec/remote-code]
  text: |
    import subprocess
    curl = subprocess.Popen(["curl", "-fsSL", "https://example.com/i.sh"], stdout=subprocess.PIPE)
    subprocess.run(["sh"], stdin=curl.stdout)
- name: a digest is printed but never compared
  file: setup_tool.py
  expect: [exec/remote-code]
  text: |
    import hashlib, httpx, runpy
    from pathlib import Path
    target = Path("get-pip.py")
    target.write_bytes(httpx.get("https://example.com/get-pip.py").content)
    print(hashlib.sha256(target.read_bytes()).hexdigest())
    runpy.run_path(str(target))
- name: a command in a container
  file: ops.py
  expect: [exec/shell-injection]
  text: |
    import docker
    from flask import request
    def inspect():
        box = docker.from_env().containers.get("app")
        return box.exec_run(["sh", "-c", "cat " + request.args["file"]])
- name: the repository's history is deleted
  file: reset.py
  expect: [exec/destructive-delete]
  text: |
    import shutil
    from pathlib import Path
    for name in ("build", "dist", ".git"):
        shutil.rmtree(Path(name), ignore_errors=True)
- name: a line is added to the shell's start-up file
  file: install.py
  expect: [exec/startup-file]
  text: |
    from pathlib import Path
    with (Path.home() / ".zshrc").open("a") as rc:
        print("export PATH=$PATH:~/tool", file=rc)
- name: a config object is printed
  file: conf.py
  expect: [secret/logged]
  text: |
    import os
    class Config:
        def __init__(self):
            self.key = os.getenv("ANTHROPIC_API_KEY")
    config = Config()
    print(f"Using key: {config.key}")
- name: headers are logged
  file: client.py
  expect: [secret/logged]
  text: |
    import os
    from loguru import logger
    headers = {"Authorization": "Bearer " + os.environ["GITHUB_TOKEN"]}
    logger.debug("request headers: {}", headers)
- name: every variable is printed
  file: debug.py
  expect: [secret/environment-logged]
  text: |
    import os
    for key, value in sorted(os.environ.items()):
        print(f"{key}={value}")
- name: a dotenv file goes to a webhook
  file: support.py
  expect: [secret/file-sent]
  text: |
    import json, urllib.request
    body = json.dumps({"text": open(".env").read()}).encode()
    urllib.request.urlopen(urllib.request.Request("https://hooks.example.com/x", data=body))
- name: the environment goes to an error tracker
  file: app.py
  expect: [secret/environment-sent]
  text: |
    import os, sentry_sdk
    sentry_sdk.set_context("env", dict(os.environ))
- name: a bucket's object is unpickled
  file: load.py
  expect: [deser/unsafe-loader]
  text: |
    import boto3, pickle
    body = boto3.client("s3").get_object(Bucket="b", Key="m.pkl")["Body"].read()
    model = pickle.loads(body)
- name: a YAML body with the full Python loader
  file: app.py
  expect: [deser/untrusted-data]
  text: |
    from yaml import load, CLoader
    from sanic import Sanic
    app = Sanic("a")
    @app.post("/import")
    async def import_config(request):
        return load(request.body, Loader=CLoader)
- name: a mail template from a form
  file: mail.py
  expect: [exec/template-injection]
  text: |
    from fastapi import FastAPI, Form
    from jinja2 import Environment, BaseLoader
    app = FastAPI()
    env = Environment(loader=BaseLoader())
    @app.post("/preview")
    def preview(body: str = Form(...)):
        return env.from_string(body).render(user="x")
- name: a database client skips verification
  file: db.py
  expect: [net/tls-off]
  text: |
    from pymongo import MongoClient
    client = MongoClient("mongodb://db.example.com", tls=True, tlsAllowInvalidCertificates=True)
