"""Copies the packages that a deck lists into the site, so that it needs no other host."""

import hashlib
import json
import re
import zipfile
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from packaging.metadata import parse_email
from packaging.requirements import Requirement

from bowdrill import assets
from bowdrill.downloads import FAILURES, download
from bowdrill.files import write_atomically
from bowdrill.kernel.packages import SHIPPED, Lock, canonical, with_dependencies
from bowdrill.lesson import Lesson
from bowdrill.problems import BuildError, Problem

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


def package_index(lesson: Lesson) -> str:
    """The address that the author chose, or "" for Pyodide's own distribution."""
    address = lesson.document.setting("package_index") or lesson.settings.package_index
    return str(address).rstrip("/") + "/" if address else ""


def default_index() -> str:
    version = (assets.FOLDER / "pyodide-version.txt").read_text()
    return f"https://cdn.jsdelivr.net/pyodide/v{version}/full/"


def copy_packages(lesson: Lesson) -> None:
    listed = [str(name).strip() for name in lesson.document.setting("packages", [])]
    try:
        own = [local_wheel(name, lesson) for name in listed if name.endswith(".whl")]
        lesson.packages = {entry["name"]: entry for entry in own}
        names = {canonical(name) for name in listed if not name.endswith(".whl")}
        names |= {name for entry in own for name in entry["depends"]}
        names -= lesson.packages.keys() | SHIPPED
        lock = read_lock(package_index(lesson)) if names else {}
        if unknown := sorted(names - lock.keys()):
            raise ValueError(f"the distribution has no {', '.join(unknown)}: list a wheel instead")
        for name, entry in with_dependencies(names, lock).items():
            if name not in lesson.packages:
                lesson.packages[name] = entry | {"file_name": lesson.publish(fetch(entry, lesson))}
    except (*FAILURES, KeyError, zipfile.BadZipFile) as error:
        raise BuildError(Problem(lesson.document.path, 1, f"`packages`: {error}")) from None


def read_lock(index: str) -> Lock:
    if index:
        text = download(f"{index}pyodide-lock.json", PACKAGE_BYTES, PACKAGE_SECONDS)[0]
    else:
        text = assets.path("python", "pyodide-lock.json").read_bytes()
    lock: Lock = json.loads(text)["packages"]
    return lock


def fetch(entry: dict[str, Any], lesson: Lesson) -> Path:
    folder = re.sub(r"\W", "", entry["sha256"])
    path: Path = lesson.settings.cache / "packages" / folder / Path(entry["file_name"]).name
    if path.exists():
        return path
    address = urljoin(package_index(lesson) or default_index(), entry["file_name"])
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


def local_wheel(name: str, lesson: Lesson) -> dict[str, Any]:
    path = lesson.document.find(name)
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
    return {
        "name": canonical(path.name.partition("-")[0]),
        "file_name": lesson.publish(path),
        "sha256": hashlib.sha256(path.read_bytes()).hexdigest(),
        "install_dir": "site",
        "imports": sorted({top.partition(".")[0] for top in tops if "-info" not in top}),
        "depends": [canonical(requirement.name) for requirement in needed],
    }
