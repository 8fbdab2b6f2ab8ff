"""Draws the README's picture from a real blocked commit. It needs `pip install rich`.

usage: python3 docs/picture.py BINARY
"""

import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

FILES = {
    "network.py": 'import os\n\ndef ping(host):\n    return os.popen(f"ping -c 1 {host}").read()\n',
    "app.py": (
        "from flask import Flask, request\nfrom network import ping\n\napp = Flask(__name__)\n\n"
        '@app.get("/status")\ndef status():\n    return ping(request.args["host"])\n'
    ),
}
COMMAND = 'git commit -m "Add a status page"'


def blocked_commit(binary: Path) -> str:
    settings = {"PATH": os.environ["PATH"], "GIT_CONFIG_NOSYSTEM": "1", "CLICOLOR_FORCE": "1"}
    for role in ("AUTHOR", "COMMITTER"):
        settings |= {f"GIT_{role}_NAME": "dev", f"GIT_{role}_EMAIL": "dev@example.com"}
    with tempfile.TemporaryDirectory() as folder:

        def run(*argv: str | Path) -> None:
            subprocess.run(argv, cwd=folder, env=settings, check=True, stdout=subprocess.DEVNULL)

        run("git", "init", "-qb", "main")
        for name, text in FILES.items():
            Path(folder, name).write_text(text)
        run("git", "add", "network.py")
        run("git", "commit", "-qm", "Add a helper")
        run(binary, "init")
        run("git", "add", "app.py")
        commit = subprocess.run(
            ["sh", "-c", f"{COMMAND} 2>&1"], cwd=folder, env=settings, check=False, stdout=subprocess.PIPE
        )
    if commit.returncode != 1:
        sys.exit("The commit was not blocked.")
    return commit.stdout.decode()


def main() -> None:
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    report = Text.from_ansi(f"$ {COMMAND}\n{blocked_commit(Path(sys.argv[1]).resolve()).rstrip()}")
    console = Console(record=True, width=min(110, max(len(line) for line in report.split())))
    console.print(report)
    # The picture loads no font from the network.
    picture = re.sub(r"@font-face \{.*?\}\s*", "", console.export_svg(title="", unique_id="report"), flags=re.DOTALL)
    Path(__file__).with_name("report.svg").write_text(picture, encoding="utf-8")


if __name__ == "__main__":
    main()
