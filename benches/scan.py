"""Times whole-file scans beside other tools, and checks the findings against `--exhaustive`.

Prints Markdown. Exits with status 1 when a shortcut changed a warning or an error. Needs Unix.
"""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import corpus

PEERS = {
    "ruff": ["ruff", "check", "--no-cache", "--isolated", "--no-respect-gitignore", "--select", "S"],
    "foxguard": ["foxguard"],
    "kingfisher": ["kingfisher", "scan", "--no-validate", "--no-update-check", "--no-rule-cache"],
    "bandit": ["bandit", "--quiet", "--recursive"],
    "semgrep": ["semgrep", "scan", "--metrics=off", "--disable-version-check", "--no-git-ignore", "--quiet"],
}
# The statuses that mean "findings", as opposed to "could not run".
FOUND = {"kingfisher": (200, 205)}
SEMGREP_RULES = Path(__file__).with_name("semgrep.yaml")
ONE_FILE = "py/flask/flask/cli.py"
# Each input, with the tools that can read it.
INPUTS = {
    "py": ("The corpus's Python", ["ruff", "foxguard", "bandit", "semgrep"]),
    ONE_FILE: ("Flask's cli.py, 37 KB", ["ruff", "foxguard", "bandit", "semgrep"]),
    "js": ("The corpus's JS and TS", ["foxguard", "semgrep"]),
    ".": ("The whole corpus", ["kingfisher"]),
}
# A command is not repeated once it has taken this many seconds, and a quick one is repeated for a second.
PATIENCE = 20.0


class RunError(Exception):
    """A tool could not run."""


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float


def run_once(command: Sequence[str], folder: Path) -> Cost:
    start = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    wall = time.perf_counter() - start
    if process.returncode not in (0, 1, *FOUND.get(command[0], ())):
        raise RunError(f"{command[0]} exited with status {process.returncode}")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def measure(commands: Sequence[Sequence[str]], folder: Path, runs: int) -> list[Cost]:
    """The median times and the peak memory of each command. They take turns, so that all meet the same noise."""
    samples: list[list[Cost]] = [[] for _ in commands]

    def wants_more(costs: list[Cost]) -> bool:
        spent = sum(cost.wall for cost in costs)
        return spent < PATIENCE and (len(costs) < runs or spent < 1)

    while any(map(wants_more, samples)):
        for command, costs in zip(commands, samples, strict=True):
            if wants_more(costs):
                costs.append(run_once(command, folder))
    return [
        Cost(
            statistics.median(cost.wall for cost in costs),
            statistics.median(cost.cpu for cost in costs),
            max(cost.megabytes for cost in costs),
        )
        for costs in samples
    ]


def show(label: str, against: str, ours: Cost, theirs: Cost) -> None:
    times = f"{ours.wall * 1000:,.0f} ms | {theirs.wall * 1000:,.0f} ms"
    print(
        f"| {label} | {against} | {times} | {ours.wall / theirs.wall:.3g} | {ours.cpu / theirs.cpu:.3g} |", flush=True
    )


def usable_peers(names: Sequence[str], semgrep_rules: Path) -> dict[str, list[str]]:
    peers = {}
    for name in names:
        if not shutil.which(name):
            print(f"Skipped {name}: it is not on PATH.\n")
        elif name != "semgrep":
            peers[name] = PEERS[name]
        else:
            peers[name] = [*PEERS[name], "--config", str(semgrep_rules.resolve())]
    return peers


def compare_with_peers(scan: list[str], peers: dict[str, list[str]], folder: Path, runs: int) -> None:
    for path, (label, readers) in INPUTS.items():
        for name in filter(peers.__contains__, readers):
            try:
                show(label, name, *measure([[*scan, path], [*peers[name], path]], folder, runs))
            except RunError as error:
                print(f"| {label} | {error} | | | | |")


def compare_with_larger_input(scan: list[str], folder: Path, runs: int) -> None:
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        for copy in range(10):
            shutil.copytree(folder / "py/celery", scratch / f"many/{copy}")
        show("Ten copies of Celery", "one copy", *measure([[*scan, "many"], [*scan, "many/0"]], scratch, runs))
        text = (folder / ONE_FILE).read_text()
        (scratch / "short.py").write_text(text * 5)
        (scratch / "long.py").write_text(text * 50)
        show("cli.py 50 times over", "5 times", *measure([[*scan, "long.py"], [*scan, "short.py"]], scratch, runs))


def findings(command: Sequence[str], folder: Path) -> set[str]:
    done = subprocess.run([*command, "--format", "json", "."], cwd=folder, stdout=subprocess.PIPE, check=False)
    return {json.dumps(finding) for finding in json.loads(done.stdout)["findings"]}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="a release build of lychgate")
    parser.add_argument("corpus", type=Path, help="a folder outside any repository; missing packages are fetched")
    parser.add_argument("--peers", nargs="*", choices=PEERS, default=list(PEERS), help="the tools to run; default all")
    parser.add_argument("--semgrep-rules", type=Path, default=SEMGREP_RULES, help="a file or folder of semgrep's rules")
    parser.add_argument("--runs", type=int, default=5, help="how often to run each command; default 5")
    options = parser.parse_args()
    folder, scan = options.corpus.resolve(), [str(options.binary.resolve()), "scan"]
    corpus.fetch(folder)
    peers = usable_peers(options.peers, options.semgrep_rules)

    print("| Input | Against | lychgate | Other | Ratio, wall | Ratio, CPU |\n|---|---|---|---|---|---|")
    compare_with_peers(scan, peers, folder, options.runs)
    compare_with_larger_input(scan, folder, options.runs)
    quick, exhaustive = measure([[*scan, "."], [*scan, "--exhaustive", "."]], folder, options.runs)
    show("The whole corpus", "`--exhaustive`", quick, exhaustive)
    print(f"\nPeak memory on the whole corpus: {quick.megabytes:.0f} MB.")

    found, wanted = findings(scan, folder), findings([*scan, "--exhaustive"], folder)
    print(f"Warnings and errors: {len(wanted)} with `--exhaustive`, and {len(found ^ wanted)} differences without it.")
    for finding in sorted(found ^ wanted):
        print(f"{'gained' if finding in found else 'lost'}: {finding}")
    return int(found != wanted)


if __name__ == "__main__":
    sys.exit(main())
