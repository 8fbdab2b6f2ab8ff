"""Git repositories with a staged change, on which the gate is timed."""

import os
import re
import shutil
import subprocess
from pathlib import Path

FILES = 50_000
HEADER = "import json\nimport subprocess\n\nimport requests\n"
# It runs a process and contacts a host, so that the models and the rules have work to do.
FUNCTION = """

def report_{n}(folder, records, limit=10):
    lines = []
    for index, record in enumerate(records[:limit]):
        if record.get("state") in ("open", "held"):
            lines.append(f"{{index}}: {{record['title'].strip()}}")
    status = subprocess.run(["git", "-C", folder, "status"], capture_output=True, check=True)
    requests.post("https://api.example.com/reports", data=json.dumps(lines), timeout=5)
    return status.returncode
"""


def git(folder: Path, *arguments: str, stdin: str = "") -> None:
    settings = ["-c", "user.name=dev", "-c", "user.email=dev@example.com", "-c", "gc.auto=0"]
    env = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull}
    subprocess.run(["git", *settings, *arguments], cwd=folder, env=env, input=stdin, text=True, check=True)


def start(folder: Path) -> Path:
    folder.mkdir()
    git(folder, "init", "-q", "-b", "main")
    return folder


def commit(folder: Path) -> None:
    git(folder, "add", ".")
    git(folder, "commit", "-qm", "Add the code")


def small(folder: Path) -> Path:
    (start(folder) / "package.json").write_text('{"scripts": {"test": "vitest run"}}')
    commit(folder)
    return folder


def large(folder: Path) -> Path:
    """Ten files of 5 KB, among 50,000, each gain a function."""
    files = (f"M 100644 inline pkg{n % 500}/mod{n}.py\ndata <<END\nVALUE = {n}\nEND\n" for n in range(FILES))
    header = "commit refs/heads/main\ncommitter dev <dev@example.com> 0 +0000\ndata 0\n"
    git(start(folder), "fast-import", "--quiet", stdin=header + "".join(files))
    git(folder, "reset", "-q", "--hard")

    def write(functions: int) -> None:
        text = HEADER + "".join(FUNCTION.format(n=n) for n in range(functions))
        for n in range(10):
            (folder / f"pkg{n}/mod{n}.py").write_text(f"{text}# {n}\n")

    (folder / "lychgate.yaml").write_text('exclude: ["vendor/**"]\n')
    write(11)
    commit(folder)
    write(12)
    git(folder, "add", ".")
    return folder


def django(folder: Path, package: Path) -> Path:
    """Edits `lazy` and `cached_property`, on which most of Django depends."""
    shutil.copytree(package / "django", start(folder) / "django")
    commit(folder)
    git(folder, "gc", "-q")
    helper = folder / "django/utils/functional.py"
    helper.write_text(
        re.sub(r"(?m)^(class cached_property|def lazy\(.*):$", r"\g<0>\n    edited = 1", helper.read_text())
    )
    git(folder, "add", "-u")
    return folder
