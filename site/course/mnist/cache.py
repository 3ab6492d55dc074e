"""Folders of results, named by what they were made from."""

import hashlib
import shutil
import time
from collections.abc import Callable, Iterable
from pathlib import Path


def fingerprint(inputs: Iterable[Path | str]) -> str:
    """Returns a hash of the content of each file, and of each string."""
    digest = hashlib.sha256()
    for item in inputs:
        content = item.read_bytes() if isinstance(item, Path) else item.encode()
        digest.update(hashlib.sha256(content).digest())
    return digest.hexdigest()[:16]


def cached(home: Path, inputs: Iterable[Path | str], make: Callable[[Path], object]) -> Path:
    """Returns the folder under `home` that `make` filled for these inputs.

    It gets its name only once it is complete, so an interrupted run is never taken for a result.
    """
    folder = home / fingerprint(inputs)
    if folder.is_dir():
        return folder
    print(f"MNIST: making {home.name}", flush=True)
    start = time.perf_counter()
    partial = home / "partial"
    shutil.rmtree(partial, ignore_errors=True)
    partial.mkdir(parents=True)
    make(partial)
    partial.rename(folder)
    for stale in set(home.iterdir()) - {folder}:
        shutil.rmtree(stale)
    print(f"MNIST: made {home.name} in {time.perf_counter() - start:.1f} s", flush=True)
    return folder


def publish(source: Path, target: Path) -> None:
    """Copies each file that differs, whole or not at all. The others keep their times."""
    for path in source.rglob("*"):
        copy = target / path.relative_to(source)
        if path.is_file() and not (copy.exists() and copy.read_bytes() == path.read_bytes()):
            copy.parent.mkdir(parents=True, exist_ok=True)
            # Not beside the copy: a leftover there would be published with the site.
            partial = target / ".partial"
            shutil.copyfile(path, partial)
            partial.replace(copy)
