"""Reports names and parameters in rules/models that the pinned releases of the libraries do not have.

Usage: python3 tools/models/check.py FOLDER [python|javascript]      Needs pip, npm, grep and PyYAML.
The releases are unpacked into FOLDER and read as text. docs/models.md says what is checked.
"""

import gc
import json
import os
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

import python_api
import releases
import yaml
from answer import Answer
from models import Model, expand, read_models

HERE = Path(__file__).parent


@cache
def spells(files: tuple[Path, ...], word: str) -> bool:
    pattern = word.replace("$", "[$]").replace("*", r"\w*")
    command = ["grep", "-rqwE", "--", pattern, *map(str, files)]
    return bool(files) and subprocess.call(command, env={**os.environ, "LC_ALL": "C"}) == 0


class Python:
    def __init__(self, folder: Path) -> None:
        self.folders = tuple(releases.unpack("pypi.txt", releases.unpack_wheels, folder / "pypi"))

    def split(self, path: str) -> tuple[str | None, list[str]]:
        root, *steps = re.findall(r"[^.()]+|\(\)", path)
        return (root, steps) if self.files(root) else (None, [root, *steps])

    def files(self, package: str | None) -> list[Path]:
        modules = [python_api.Module(package or "builtins", (folder,)) for folder in self.folders]
        return [file for module in modules for file in python_api.files_of(module)]

    def look_up(self, paths: list[str]) -> Iterator[Answer]:
        for path in paths:
            package, steps = self.split(path)
            current = python_api.look_up(self.folders, package or "builtins", steps)
            earlier = (
                current if current.exists else python_api.look_up(self.folders[::-1], package or "builtins", steps)
            )
            yield current if earlier.exists is False else earlier


class JavaScript:
    def __init__(self, folder: Path) -> None:
        self.folders = releases.unpack("npm.txt", releases.unpack_tarballs, folder / "npm")

    def split(self, path: str) -> tuple[str | None, list[str]]:
        root, *steps = re.findall(r"socket\.io[\w-]*|[^.()]+|\(\)", path)
        return (root, steps) if self.files(root) else (None, [root, *steps])

    def files(self, module: str | None) -> list[Path]:
        if not module:
            patterns = ["typescript/lib/lib.*.d.ts", "@types/node", "@types/deno", "bun-types"]
        else:
            package = "/".join(re.split("[/:]", module)[: 2 if module.startswith("@") else 1])
            typed = "@types/" + package.lstrip("@").replace("/", "__")
            patterns = [package, package + ".js", typed, f"@types/node/{module}.d.ts"]
        return [file for folder in self.folders for it in patterns for file in (folder / "node_modules").glob(it)]

    def look_up(self, paths: list[str]) -> Iterator[Answer]:
        def ask(folder: Path, paths: list[str]) -> list[bool | None]:
            command = ["node", str(HERE / "javascript_api.mjs"), str(folder)]
            questions = json.dumps([self.split(path.removesuffix("()")) for path in paths])
            return list(json.loads(subprocess.check_output(command, input=questions, text=True)))

        answers = dict(zip(paths, ask(self.folders[0], paths), strict=True))
        for folder in self.folders[1:]:
            missing = [path for path in paths if answers[path] is False]
            answers.update(zip(missing, ask(folder, missing), strict=True))
        return (Answer(answers[path]) for path in paths)


class Check:
    def __init__(self, language: str, folder: Path) -> None:
        self.library = Python(folder) if language == "python" else JavaScript(folder)
        self.models = list(read_models(language))
        self.made_up = {name for model in self.models for name in model.made_up}
        self.excused = [
            path
            for patterns in yaml.safe_load((HERE / "unchecked.yaml").read_text())[language].values()
            for pattern in patterns
            for path, _ in expand(pattern)
        ]
        paths = sorted({path for model in self.models for path in self.paths_of(model)})
        shortest = {path: path.replace(".**.", ".") for path in paths if self.names_a_library(path)}
        plain = {path: short for path, short in shortest.items() if "*" not in short}
        answers = zip(plain, self.library.look_up(list(plain.values())), strict=True)
        self.answers = {path: answer for path, answer in answers if answer.exists or "*" not in path}
        self.methods = {path: self.method_for(path) for path in paths}

    def paths_of(self, model: Model) -> list[str]:
        return [path for pattern in model.patterns for path, _ in expand(pattern)]

    def names_a_library(self, path: str) -> bool:
        return not path.startswith(("?", "*"))

    def spells(self, path: str, word: str) -> bool:
        return spells(tuple(self.library.files(self.library.split(path)[0])), word)

    def method_for(self, path: str) -> str:
        """How the path was found, or why it was not."""
        exists = self.answers.get(path, Answer(None)).exists
        if exists:
            return "resolved"
        if not self.names_a_library(path):
            return "without a library"
        if any(path.startswith(name) for name in self.made_up if name.endswith("()")) or path in self.made_up:
            return "on a made-up type"
        if any(fnmatchcase(path, pattern) for pattern in self.excused):
            return "excused"
        words = [word for word in self.library.split(path)[1] if word not in ("()", "*", "**")]
        return "spelled" if exists is None and all(self.spells(path, word) for word in words) else "missing"

    def missing_names(self, pattern: str) -> Iterator[str]:
        """Braces may spell more paths than exist, but each choice must be part of one that does."""
        paths = [it for it in expand(pattern) if self.methods[it[0]] != "without a library"]
        used = {choice for path, choices in paths if self.methods[path] != "missing" for choice in choices}
        for path, choices in paths:
            if self.methods[path] == "missing" and not (choices and used.issuperset(choices)):
                used.update(choices)
                yield f"{path} does not exist"

    def wrong_parameters(self, model: Model) -> Iterator[str]:
        paths = self.paths_of(model)
        signatures = {path: self.answers[path].signatures for path in paths if self.methods[path] == "resolved"}
        for path, overloads in signatures.items():
            for position, spellings in enumerate(model.params):
                real = {name for it in overloads for name in it.positional[position : position + 1]}
                if spellings and real and not real & {None, *spellings, *model.keywords}:
                    yield f"{path} calls its parameter {position + 1} `{min(map(str, real))}`, not `{spellings[0]}`"
        if any(self.methods[path] in ("without a library", "on a made-up type", "excused") for path in paths):
            return
        read = model.keywords if isinstance(self.library, Python) else model.fields
        declared = {name for overloads in signatures.values() for it in overloads for name in it.keywords}
        for name in sorted({*read, *(it for spellings in model.params for it in spellings[1:])} - declared):
            if name not in self.made_up and not any(self.spells(path, name) for path in paths):
                yield f"nothing that it models takes `{name}`"

    def problems(self) -> Iterator[str]:
        for model in self.models:
            found = [problem for pattern in model.patterns for problem in self.missing_names(pattern)]
            yield from (f"{model.place}: {problem}" for problem in [*found, *self.wrong_parameters(model)])


def main(folder: str, *languages: str) -> int:
    gc.disable()  # Syntax trees are kept to the end, and searching them for garbage would take most of the time.
    problems: list[str] = []
    for language in languages or ("python", "javascript"):
        check = Check(language, Path(folder).resolve())
        problems += check.problems()
        counts = Counter(check.methods.values()).most_common()
        print(f"{language} paths:", ", ".join(f"{count} {method}" for method, count in counts), file=sys.stderr)
    print(*problems, sep="\n", end="\n" if problems else "")
    return int(bool(problems))


if __name__ == "__main__":
    if len(sys.argv) < 2 or not set(sys.argv[2:]) <= {"python", "javascript"}:
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
