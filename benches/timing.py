"""Runs commands and measures them. Needs Unix."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

RUNS = 5
# A command is not repeated once it has taken this many seconds, and a quick one is repeated for a second.
PATIENCE = 20.0


@dataclass(frozen=True)
class Cost:
    wall: float
    cpu: float
    megabytes: float


def run_once(command: Sequence[str], folder: Path, stdin: Path = Path(os.devnull)) -> Cost:
    with stdin.open("rb") as given:
        start = time.perf_counter()
        quiet = subprocess.DEVNULL
        with subprocess.Popen(command, cwd=folder, stdin=given, stdout=quiet, stderr=quiet) as process:
            _, status, usage = os.wait4(process.pid, 0)
            process.returncode = os.waitstatus_to_exitcode(status)
        wall = time.perf_counter() - start
    # Status 1 means findings.
    if process.returncode not in (0, 1):
        sys.exit(f"`{' '.join(command)}` in {folder} exited with status {process.returncode}.")
    return Cost(wall, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3))


def measure(commands: Sequence[Sequence[str]], folder: Path, stdin: Path = Path(os.devnull)) -> list[Cost]:
    """The median times and the peak memory of each command. They take turns, so that all meet the same noise."""
    samples: list[list[Cost]] = [[] for _ in commands]

    def wants_more(costs: list[Cost]) -> bool:
        spent = sum(cost.wall for cost in costs)
        return spent < PATIENCE and (len(costs) < RUNS or spent < 1)

    while any(map(wants_more, samples)):
        for command, costs in zip(commands, samples, strict=True):
            if wants_more(costs):
                costs.append(run_once(command, folder, stdin))
    return [
        Cost(
            statistics.median(cost.wall for cost in costs),
            statistics.median(cost.cpu for cost in costs),
            max(cost.megabytes for cost in costs),
        )
        for costs in samples
    ]
