"""Unpacks the source text of pinned releases. Nothing in them is installed or run."""

import json
import subprocess
import sys
import tarfile
import tempfile
import zipfile
from collections.abc import Callable
from pathlib import Path

# One platform's wheels, so that every machine reads the same text. This one's leave out the GPU libraries.
PIP = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary", ":all:", "--ignore-requires-python"]
PIP += ["--quiet", "--python-version", "3.13", "--platform", "macosx_15_0_arm64"]


def unpack_wheels(pins: list[str], scratch: Path, folder: Path) -> None:
    subprocess.run([*PIP, *pins], cwd=scratch, check=True)
    for file in scratch.iterdir():
        with zipfile.ZipFile(file) as wheel:
            wheel.extractall(folder, [name for name in wheel.namelist() if name.endswith((".py", ".pyi", ".pyx"))])


def text_only(member: tarfile.TarInfo, target: str) -> tarfile.TarInfo | None:
    is_text = member.isfile() and member.name.endswith(("ts", "js", "package.json"))
    return tarfile.data_filter(member.replace(name=member.name.partition("/")[2]), target) if is_text else None


def unpack_tarballs(pins: list[str], scratch: Path, folder: Path) -> None:
    listing = subprocess.check_output(["npm", "pack", "--ignore-scripts", "--json", *pins], cwd=scratch)
    for package in json.loads(listing):
        with tarfile.open(scratch / package["filename"]) as tarball:
            tarball.extractall(folder / "node_modules" / package["name"], filter=text_only)


def unpack(pins: str, unpack_some: Callable[[list[str], Path, Path], None], folder: Path) -> list[Path]:
    """A folder for each list of pins, which blank lines divide. Each is inside that of the later releases."""
    lists = Path(__file__).with_name(pins).read_text().split("\n\n")
    folders = [folder.joinpath(*["earlier"] * age) for age in range(len(lists))]
    (folder / ".unpacked").mkdir(parents=True, exist_ok=True)
    for text, target in zip(lists, folders, strict=True):
        marks = {pin: folder / ".unpacked" / pin.replace("/", "+") for pin in text.splitlines() if pin[0] != "#"}
        if wanted := [pin for pin, mark in marks.items() if not mark.exists()]:
            with tempfile.TemporaryDirectory() as scratch:
                unpack_some(wanted, Path(scratch), target)
            for pin in wanted:
                marks[pin].touch()
    return folders
