"""Scans files of awkward shapes at two sizes, to show that cost follows size.

Prints Markdown. Exits with status 1 when a scan takes 500 MB, or ten times the input fifteen times the time. Needs Unix.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

from timing import Cost, run_once

MAX_MEGABYTES = 500
MAX_GROWTH = 15
# A shorter time is mostly the start-up's, and says nothing about growth.
FLOOR_SECONDS = 0.02


def repeat(line: str, count: int) -> str:
    return "".join(line.replace("#", str(index)) for index in range(count))


def notebook(count: int) -> str:
    cells = [{"cell_type": "code", "source": [f"v{n} = {n}\n", f"!echo {{v{n}}}"]} for n in range(count)]
    return json.dumps({"cells": cells, "nbformat": 4})


def switch(count: int) -> str:
    arms = repeat('case #: var v# = key; word = "#"; break;\n', count)
    return f'export function pick(key) {{ let word; switch (key) {{ {arms} }} eval(word + "()"); }}'


def parameters(count: int) -> str:
    return f"def wide({repeat('p#=0, ', count)}):\n    return p0\n" + repeat("wide(#)\n", count // 10)


# The file's name, the larger count, and the text for a count.
SHAPES: dict[str, tuple[str, int, Callable[[int], str]]] = {
    "A chain of `&&`": ("a.sh", 10_000, lambda n: "true" + repeat(" &&\n touch file#", n)),
    "Short commands, near the limit": ("a.sh", 120_000, lambda n: "tool word\n" * n),
    "Short commands, past the limit": ("a.sh", 900_000, lambda n: "a b\n" * n),
    "One-word statements, near the limit": ("a.js", 330_000, lambda n: "a\n" * n),
    "Arrow functions, near the limit": ("a.js", 110_000, lambda n: "a=>a;\n" * n),
    "Appending to a text": ("a.py", 20_000, lambda n: 'page = ""\n' + repeat('page += "<li>item #</li>"\n', n)),
    "Parameters": ("a.py", 20_000, parameters),
    "Early returns": ("a.py", 10_000, lambda n: "def f(k):\n" + repeat("    v# = k\n    if g(#): return #\n", n)),
    "A `switch`": ("a.js", 10_000, switch),
    "A notebook": ("a.ipynb", 5_000, notebook),
    "One long line": ("a.js", 20_000, lambda n: repeat("function f#(a){return eval(a+#)};", n)),
}


def cost_of(binary: Path, name: str, text: str) -> Cost:
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / name).write_text(text)
        return run_once([str(binary), "scan", name], Path(folder))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="a release build of lychgate")
    binary = parser.parse_args().binary.resolve()
    print("| Shape | Size | CPU time | Against a tenth of it | Memory |\n|---|---|---|---|---|")
    holds = True
    for label, (name, count, make) in SHAPES.items():
        text = make(count)
        small, large = cost_of(binary, name, make(count // 10)), cost_of(binary, name, text)
        growth, megabytes = large.cpu / max(small.cpu, FLOOR_SECONDS), max(small.megabytes, large.megabytes)
        holds &= growth <= MAX_GROWTH and megabytes < MAX_MEGABYTES
        print(f"| {label} | {len(text) // 1000:,} KB | {large.cpu:.2f} s | {growth:.1f} | {megabytes:.0f} MB |")
    return int(not holds)


if __name__ == "__main__":
    sys.exit(main())
