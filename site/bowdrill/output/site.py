"""Writes what MkDocs does not: decks, notebooks, the runtime, and the list for offline copies."""

import functools
import hashlib
import importlib.metadata
import json
import shutil
from collections.abc import Iterable
from pathlib import Path

from bowdrill import assets
from bowdrill.compiler import Compiled
from bowdrill.output.folder import file_names

MANIFEST = "offline.json"  # It lists every file with its hash, for "Save the whole site".


def write_lessons(root: Path, site: Path, lessons: Iterable[Compiled]) -> None:
    """Writes the lessons into `site`, which is `root` or an edition in it, and their runtime."""
    parts = {"web"}
    for compiled in lessons:
        parts |= compiled.parts & assets.folders().keys()
        for name, content in compiled.files.items():
            target = site / compiled.lesson.folder / name
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_bytes(content if isinstance(content, bytes) else content.read_bytes())
    for part in parts:
        if not (root / assets.address(part)).exists():
            shutil.copytree(
                assets.path(part), root / assets.address(part), copy_function=shutil.copyfile
            )
    shutil.copyfile(assets.FOLDER / "service-worker.js", root / "service-worker.js")
    (root / "licenses.txt").write_bytes(licenses())
    write_manifest(root)


@functools.cache
def licenses() -> bytes:
    theme = [
        file for file in importlib.metadata.files("mkdocs-material") or [] if "LICENSE" in file.name
    ]
    texts = [f"\n==== {file}\n\n".encode() + file.read_binary() for file in theme]
    return b"".join([(assets.FOLDER / "licenses.txt").read_bytes(), *texts])


def manifest_entry(content: bytes) -> tuple[str, int]:
    return hashlib.sha256(content).hexdigest()[:16], len(content)


def write_manifest(root: Path) -> None:
    def describe(name: str) -> tuple[str, int]:
        if name.startswith(assets.ADDRESS):  # Its folder is named by content already.
            return "", (root / name).stat().st_size
        return manifest_entry((root / name).read_bytes())

    # MkDocs leaves hidden files, such as a .git folder, in its site_dir.
    names = [name for name in file_names(root) if name != MANIFEST and "/." not in f"/{name}"]
    (root / MANIFEST).write_text(json.dumps({name: describe(name) for name in names}))
