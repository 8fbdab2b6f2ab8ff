"""Reports options that a program's model reads differently from the program's own `--help`.

Usage: python3 tools/models/programs.py PROGRAM...      Needs PyYAML.
Each program is run, with `--help`, as are those of its modelled subcommands that its help names.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from typing import Any

import yaml
from models import RULES, listed

# Spellings with commas between them, and then perhaps a value: `-o, --out FILE`, `--out=FILE`, `-o <file>`.
SPELLINGS = r"-[\w-]+(?:(?:(?: [\w<>-]+)?, *| )-[\w-]+)*"
OPTION_LINE = re.compile(rf"^ {{1,10}}({SPELLINGS})(=\S| <| \w\S*(?:  |$))?", re.MULTILINE)
# Go's `kubectl` shows every option with its default.
BOOLEAN = re.compile(r"=(true|false):")


def help_of(command: list[str]) -> str:
    with tempfile.TemporaryDirectory() as empty:
        done = subprocess.run(
            [*command, "--help"], cwd=empty, input="", capture_output=True, text=True, timeout=60, check=False
        )
    return re.sub(r"\x1b\[[\d;]*m", "", done.stdout + done.stderr)


def real_options(text: str) -> dict[str, bool]:
    """Whether each option takes the next word."""
    lines = OPTION_LINE.findall(BOOLEAN.sub("", text))
    return {spelling: bool(value) for names, value in lines for spelling in re.findall(r"(?<![\w<-])-[\w-]+", names)}


def modelled_options(model: dict[str, Any]) -> dict[str, bool]:
    def named(*keys: str) -> list[str]:
        return [it for key in keys for spellings in model.get(key, {}).values() for it in listed(spellings)]

    without_value = named("flags", "optional") + model.get("other_flags", [])
    with_value = named("options", "lists", "command_options") + model.get("other_options", [])
    return dict.fromkeys(without_value, False) | dict.fromkeys(with_value, True)


def problems(command: list[str], model: dict[str, Any], inherited: dict[str, bool]) -> Iterator[str]:
    text, name = help_of(command), " ".join(command)
    modelled = inherited | modelled_options(model)
    is_options_first = model.get("syntax") == "options-first"
    for option, takes_value in real_options(text).items():
        longer = [it for it in modelled if it.startswith(option) and not it.removeprefix(option).startswith("-")]
        if option in modelled:
            if modelled[option] != takes_value:
                yield f"{name} {option} takes {'a' if takes_value else 'no'} value"
        elif option.startswith("--") and len(longer) == 1 and not (takes_value and modelled[longer[0]]):
            yield f"{name} {option} is not short for {longer[0]}"
        elif takes_value and is_options_first and not option.startswith("--"):
            yield f"{name} {option} takes a value, which would end the options"
    for child in model.get("commands", []):
        for word in listed(child["program"]):
            if child.keys() - {"program", "syntax", "effects"} and re.search(rf"(?m)^\s+{re.escape(word)}\s", text):
                yield from problems([*command, word], child, {} if is_options_first else modelled)


def main(programs: list[str]) -> int:
    files = sorted((RULES / "models/shell").glob("*.yaml"))
    entries = [entry for file in files for entry in yaml.safe_load(file.read_text())]
    models = {name: entry for entry in entries for name in listed(entry["program"])}
    if unknown := set(programs) - set(models):
        sys.exit(f"No model for: {', '.join(sorted(unknown))}")
    found = [problem for program in programs for problem in problems([program], models[program], {})]
    for problem in found:
        print(problem)
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]) if sys.argv[1:] else __doc__)
