"""Moves a finished site into the output folder, and harms no file of anyone else's there."""

import filecmp
import json
import shutil
from pathlib import Path

from bowdrill.problems import BuildError

MARKER = ".bowdrill"  # The files that we wrote, and so may replace or delete.


def file_names(folder: Path) -> list[str]:
    return sorted(
        path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()
    )


def check_output_folder(output: Path) -> None:
    if (
        output.exists()
        and not (output / MARKER).exists()
        and (output.is_file() or any(output.iterdir()))
    ):
        raise BuildError(
            f"{output} exists and was not made by bowdrill: choose a new or empty folder"
        )


def move_into_place(draft: Path, output: Path) -> None:
    """Changes only files that differ, and deletes only those that an earlier build wrote."""
    check_output_folder(output)
    output.mkdir(parents=True, exist_ok=True)
    marker = output / MARKER
    old = set(json.loads(marker.read_text())) if marker.exists() else set()
    new = file_names(draft)
    for name in new:
        if name not in old and (output / name).exists():
            raise BuildError(f"{output / name} was not made by bowdrill, and would be overwritten")
    marker.write_text(json.dumps(sorted(old.union(new))))
    # Pages last, so that none is ever served before what it refers to.
    for name in sorted(new, key=lambda name: name.endswith(".html")):
        target = output / name
        if not (target.exists() and filecmp.cmp(draft / name, target, shallow=False)):
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(draft / name, target)
    for name in old.difference(new):
        stale = output / name
        if stale.resolve().is_relative_to(output.resolve()):
            stale.unlink(missing_ok=True)
            for folder in stale.parents[: name.count("/")]:
                if folder.is_dir() and not any(folder.iterdir()):
                    folder.rmdir()
    marker.write_text(json.dumps(new))
