"""Times the language server from an edit to its diagnostics, against parsing the same file."""

import json
import statistics
import subprocess
import time
from collections.abc import Callable
from pathlib import Path
from typing import IO, Any

import tree_sitter
import tree_sitter_python

ROUNDS = 60
HEADER = "import json\nimport os\nimport subprocess\n\nfrom flask import request\n\n"
SECTION = '''
class Store{n}:
    """Keeps the records of one kind."""

    def __init__(self, folder, limit=10):
        self.folder = folder
        self.limit = limit
        self.cache = {{}}

    def describe(self, records, verbose=False):
        lines = []
        for index, record in enumerate(records[: self.limit]):
            if record.get("state") not in ("open", "held") and not verbose:
                continue
            lines.append(f"{{index}}: {{record['title'].strip()}} ({{record['state']}})")
        return "\\n".join(sorted(lines))

    def load(self, name):
        if name not in self.cache:
            with open(os.path.join(self.folder, name)) as file:
                self.cache[name] = json.load(file)
        return self.cache[name]


def total_{n}(orders, rate=0.2):
    net = sum(order.price * order.count for order in orders if order.count > 0)
    try:
        return round(net * (1 + rate), 2)
    except TypeError as error:
        raise ValueError("the rate is not a number") from error


def archive_{n}():
    store = Store{n}("records")
    name = request.args.get("name", "all")
    subprocess.run(["tar", "-cf", "out.tar", "--", name], check=True)
    return store.describe(store.load("index.json"))

'''
FINDING = '\nos.system("ping " + request.args["host"])\n'


def sample() -> str:
    return HEADER + "".join(SECTION.format(n=n) for n in range(2000 // SECTION.count("\n") + 1)) + FINDING


def send(pipe: IO[bytes], method: str, params: object, **more: object) -> None:
    body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
    pipe.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
    pipe.flush()


def receive(pipe: IO[bytes]) -> Any:
    length = int(pipe.readline().split(b":")[1])
    pipe.readline()
    return json.loads(pipe.read(length))


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def measure(binary: str, folder: Path) -> tuple[float, float]:
    """The median seconds of an edit, and of a parse."""
    text = sample()
    parser = tree_sitter.Parser(tree_sitter.Language(tree_sitter_python.language()))
    source = text.encode()
    with subprocess.Popen([binary, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as server:
        assert server.stdin and server.stdout
        requests, replies = server.stdin, server.stdout
        send(requests, "initialize", {"rootUri": folder.as_uri(), "capabilities": {}}, id=1)
        receive(replies)
        document = {"uri": (folder / "app.py").as_uri(), "languageId": "python"}
        send(requests, "textDocument/didOpen", {"textDocument": {**document, "version": 0, "text": text}})
        assert receive(replies)["params"]["diagnostics"]
        versions = iter(range(1, ROUNDS + 1))

        def edit() -> None:
            version = next(versions)
            change = {"text": f"{text}\nedited = {version}\n"}
            params = {"textDocument": {**document, "version": version}, "contentChanges": [change]}
            send(requests, "textDocument/didChange", params)
            assert receive(replies)["params"]["version"] == version

        # Taking turns gives both the same share of a busy machine.
        pairs = [(seconds(edit), seconds(lambda: parser.parse(source))) for _ in range(ROUNDS)]
    edited, parsed = map(statistics.median, zip(*pairs, strict=True))
    return edited, parsed
