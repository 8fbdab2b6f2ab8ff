"""Unpacks the pinned packages that the benchmark scans. Nothing in them is installed or run.

Usage: python3 benches/corpus.py FOLDER      Needs pip and npm.
"""

import shutil
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from pathlib import Path

WHEELS = {
    "ansible-core": "2.19.2",
    "celery": "5.5.3",
    "django": "5.2.6",
    "flask": "3.1.2",
    "mcp": "1.15.0",
    "requests": "2.32.5",
    "transformers": "4.56.2",
}
TARBALLS = {
    "eslint": "9.36.0",
    "express": "5.1.0",
    "pm2": "6.0.13",
    "puppeteer-core": "24.22.3",
    "rxjs": "7.8.2",
    "webpack": "5.101.3",
    "zod": "4.1.11",
}


def unpack_wheel(name: str, version: str, scratch: Path) -> Path:
    download = ["download", "--quiet", "--no-deps", "--only-binary", ":all:", f"{name}=={version}"]
    subprocess.run([sys.executable, "-m", "pip", *download], cwd=scratch, check=True)
    with zipfile.ZipFile(next(scratch.glob("*.whl"))) as wheel:
        wheel.extractall(scratch / "package")
    return scratch / "package"


def unpack_tarball(name: str, version: str, scratch: Path) -> Path:
    pack = ["npm", "pack", "--silent", "--ignore-scripts", f"{name}@{version}"]
    subprocess.run(pack, cwd=scratch, check=True, stdout=subprocess.DEVNULL)
    with tarfile.open(next(scratch.glob("*.tgz"))) as tarball:
        tarball.extractall(scratch, filter="data")
    return scratch / "package"


def fetch(folder: Path) -> None:
    """Fills `py/` and `js/` in the folder with the packages that they lack."""
    for group, packages, unpack in (("py", WHEELS, unpack_wheel), ("js", TARBALLS, unpack_tarball)):
        (folder / group).mkdir(parents=True, exist_ok=True)
        for name, version in packages.items():
            if not (folder / group / name).exists():
                print(f"fetching {name} {version}", file=sys.stderr)
                with tempfile.TemporaryDirectory() as scratch:
                    shutil.move(unpack(name, version, Path(scratch)), folder / group / name)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    fetch(Path(sys.argv[1]))
