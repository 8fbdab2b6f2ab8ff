"""Times each way of running lychgate beside a yardstick, and prints a Markdown table. Needs Unix."""

import argparse
import importlib.util
import json
import shutil
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

import changes
import corpus
from timing import measure, run_once

RUFF = ["ruff", "check", "--no-cache", "--isolated", "--no-respect-gitignore", "--select", "S"]
PACKAGES = "ruff foxguard tree-sitter tree-sitter-python"


def show(what: str, ours: float, yardstick: str, theirs: float) -> None:
    print(
        f"| {what} | {ours * 1000:,.0f} ms | {yardstick} | {theirs * 1000:,.1f} ms | {ours / theirs:.3g} |", flush=True
    )


def compare(what: str, ours: list[str], yardstick: str, theirs: list[str], folder: Path) -> None:
    first, second = measure([ours, theirs], folder)
    show(what, first.wall, yardstick, second.wall)


def python(binary: str, packages: Path, scratch: Path) -> None:
    only_python = scratch / "py"
    for file in (packages / "py").rglob("*.py"):
        copy = only_python / file.relative_to(packages / "py")
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    compare("The corpus's Python", [binary, "scan"], "ruff", RUFF, only_python)
    for name in corpus.WHEELS:
        compare(f"Of it, {name}", [binary, "scan"], "ruff", RUFF, only_python / name)
    one = "flask/cli.py"
    compare("Flask's cli.py, 37 KB", [binary, "scan", one], "ruff", [*RUFF, one], only_python / "flask")


def javascript(binary: str, packages: Path, _scratch: Path) -> None:
    compare("The corpus's JS and TS", [binary, "scan"], "foxguard", ["foxguard", "."], packages / "js")


def hook(binary: str, _packages: Path, scratch: Path) -> None:
    folder, payload = changes.small(scratch / "small"), scratch / "payload.json"
    call = {"tool_name": "Bash", "tool_input": {"command": "cargo test 2>&1 | tail -20"}}
    payload.write_text(json.dumps({"hook_event_name": "PreToolUse", "cwd": str(folder), **call}))
    ours, theirs = measure([[binary, "hook", "agent"], ["git", "--version"]], folder, payload)
    show("The agent hook on an ordinary command", ours.wall, "`git --version`", theirs.wall)


def gate(binary: str, packages: Path, scratch: Path) -> None:
    for what, folder in (
        ("10 staged files of 50,000", changes.large(scratch / "large")),
        ("A staged edit to Django's most imported helper", changes.django(scratch / "django", packages / "py/django")),
    ):
        compare(what, [binary, "scan", "--staged"], "`git diff --cached`", ["git", "diff", "--cached"], folder)


def editor(binary: str, _packages: Path, scratch: Path) -> None:
    import lsp  # It needs packages that `main` looks for first.

    edited, parsed = lsp.measure(binary, scratch)
    show("Diagnostics after an edit in 2,000 lines", edited, "parsing that file", parsed)


def growth(binary: str, packages: Path, scratch: Path) -> None:
    for copy in range(10):
        shutil.copytree(packages / "py/celery", scratch / f"many/{copy}")
    compare("Ten copies of Celery", [binary, "scan", "many"], "one copy", [binary, "scan", "many/0"], scratch)


def memory(binary: str, packages: Path, _scratch: Path) -> None:
    print(f"| Peak memory on the whole corpus | {run_once([binary, 'scan'], packages).megabytes:.0f} MB | | | |")


PARTS: list[Callable[[str, Path, Path], None]] = [python, javascript, hook, gate, editor, growth, memory]


def main() -> None:
    names = [part.__name__ for part in PARTS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="a release build of lychgate")
    parser.add_argument("corpus", type=Path, help="a folder outside any repository; missing packages are fetched")
    parser.add_argument("--only", nargs="+", choices=names, default=names, help="the parts to run; default all")
    options = parser.parse_args()
    has_programs = all(map(shutil.which, ["ruff", "foxguard"]))
    if not has_programs or not all(map(importlib.util.find_spec, ["tree_sitter", "tree_sitter_python"])):
        sys.exit(f"The yardsticks are missing. Run: pip install {PACKAGES}")
    corpus.fetch(options.corpus)

    print("| What | lychgate | Against | Takes | Ratio |\n|---|---|---|---|---|")
    for part in (part for part in PARTS if part.__name__ in options.only):
        with tempfile.TemporaryDirectory() as scratch:
            part(str(options.binary.resolve()), options.corpus.resolve(), Path(scratch))


if __name__ == "__main__":
    main()
