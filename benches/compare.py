"""Lists the warnings and errors that appear and vanish between two builds. Exits with status 1 if there are any."""

import argparse
import json
import subprocess
import sys
from pathlib import Path


def findings(build: Path, folder: Path) -> set[str]:
    if build.suffix == ".json":
        report = build.read_bytes()
    else:
        command = [str(build.resolve()), "scan", "--format", "json", "--fail-on", "never"]
        report = subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, check=True).stdout
    return {f"{it['path']}:{it.get('line', 0)} {it['level']} {it['rule']}" for it in json.loads(report)["findings"]}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for side in ("old", "new"):
        parser.add_argument(side, type=Path, help="a build of lychgate, or the .json report that it gave")
    parser.add_argument("folder", type=Path, help="the code to scan, such as the corpus")
    options = parser.parse_args()
    old, new = findings(options.old, options.folder), findings(options.new, options.folder)
    for finding in sorted(old ^ new):
        print("+" if finding in new else "-", finding)
    print(f"{len(new - old)} appeared, {len(old - new)} vanished, {len(old & new)} stayed.")
    return int(old != new)


if __name__ == "__main__":
    sys.exit(main())
