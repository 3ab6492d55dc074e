"""Fetches the packages that a deck lists, so that its site needs no other host."""

import contextlib
import hashlib
import json
import re
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from packaging.metadata import parse_email
from packaging.requirements import Requirement

from bowdrill import assets
from bowdrill.document import Document
from bowdrill.downloads import FAILURES, download
from bowdrill.files import write_atomically
from bowdrill.kernel.packages import SHIPPED, Lock, canonical, with_dependencies
from bowdrill.lesson import Package, Settings
from bowdrill.problems import NEARLY_THE_SAME, BuildError, Problem, nearest

PACKAGE_BYTES = 300_000_000
PACKAGE_SECONDS = 600
# What a requirement's condition, such as `python_version >= "3.9"`, is judged by.
BROWSER = {
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_system": "Emscripten",
    "python_full_version": f"{assets.BROWSER_PYTHON}.0",
    "python_version": assets.BROWSER_PYTHON,
    "sys_platform": "emscripten",
}


def package_index(document: Document, settings: Settings) -> str:
    """Returns the address that the author chose, or "" for Pyodide's own distribution."""
    address = document.front_matter.bowdrill.package_index or settings.package_index
    return address.rstrip("/") + "/" if address else ""


def default_index() -> str:
    version = (assets.FOLDER / "pyodide-version.txt").read_text()
    return f"https://cdn.jsdelivr.net/pyodide/v{version}/full/"


def fetch_packages(document: Document, settings: Settings) -> dict[str, Package]:
    """Returns the listed packages and all that they depend on, by name."""
    listed = document.front_matter.bowdrill.packages
    index = package_index(document, settings)
    packages: dict[str, Package] = {}
    lines: dict[str, int] = {}  # What must come from the distribution, and which line asks.
    for item in listed:
        if item.name.endswith(".whl"):
            with blaming(document, item.line):
                wheel = local_wheel(item.name, document)
            packages[wheel.entry["name"]] = wheel
            lines |= dict.fromkeys(wheel.entry["depends"], item.line)
        else:
            lines[canonical(item.name)] = item.line
    lock: Lock = {}
    for wanted in sorted(lines.keys() - packages.keys() - SHIPPED):
        with blaming(document, lines[wanted]):
            lock = lock or read_lock(index)
            if wanted not in lock:
                meant = nearest(wanted, lock, NEARLY_THE_SAME)
                advice = f"did you mean {meant}?" if meant else "list a wheel instead"
                raise ValueError(f"the distribution has no {wanted}: {advice}")
            for name, entry in with_dependencies({wanted}, lock).items():
                if name not in packages:
                    packages[name] = Package(entry, fetch(entry, index, settings.cache))
    return packages


@contextlib.contextmanager
def blaming(document: Document, line: int) -> Iterator[None]:
    """Turns a failure into an error that names this line of the front matter."""
    try:
        yield
    except (*FAILURES, KeyError, zipfile.BadZipFile) as error:
        raise BuildError(Problem(document.path, line, f"`packages`: {error}")) from None


def read_lock(index: str) -> Lock:
    if index:
        text = download(f"{index}pyodide-lock.json", PACKAGE_BYTES, PACKAGE_SECONDS)[0]
    else:
        text = assets.path("python", "pyodide-lock.json").read_bytes()
    lock: Lock = json.loads(text)["packages"]
    return lock


def fetch(entry: dict[str, Any], index: str, cache: Path) -> Path:
    folder = re.sub(r"\W", "", entry["sha256"])
    path: Path = cache / "packages" / folder / Path(entry["file_name"]).name
    if path.exists():
        return path
    address = urljoin(index or default_index(), entry["file_name"])
    if not address.startswith(("http://", "https://")):
        raise ValueError(f"{address} is not a web address")
    print(f"Downloading {address}", flush=True)
    try:
        body = download(address, PACKAGE_BYTES, PACKAGE_SECONDS)[0]
    except FAILURES as error:
        raise ValueError(f"could not download {address}: {error}") from None
    if hashlib.sha256(body).hexdigest() != entry["sha256"]:
        raise ValueError(f"{address} does not have the SHA-256 that the lock file gives")
    return write_atomically(path, body)


def local_wheel(name: str, document: Document) -> Package:
    path = document.find(name)
    if not path:
        raise ValueError(f"{name} is not a file inside the source folder")
    if not path.stem.endswith(("-none-any", "_wasm32")):
        raise ValueError(f"{path.name} is built for a desktop, and cannot run in a browser")
    with zipfile.ZipFile(path) as wheel:
        members = wheel.namelist()
        about = next((m for m in members if m.endswith(".dist-info/METADATA")), "METADATA")
        listed = parse_email(wheel.read(about))[0].get("requires_dist", [])
    needed = [r for r in map(Requirement, listed) if not r.marker or r.marker.evaluate(BROWSER)]
    tops = {member.partition("/")[0] for member in members}
    entry = {
        "name": canonical(path.name.partition("-")[0]),
        "sha256": hashlib.sha256(path.read_bytes()).hexdigest(),
        "install_dir": "site",
        "imports": sorted({top.partition(".")[0] for top in tops if "-info" not in top}),
        "depends": [canonical(requirement.name) for requirement in needed],
    }
    return Package(entry, path)
