"""Finds the decks in a file or folder that the user names."""

import logging
import os
from pathlib import Path

from bowdrill.hackmd.parser import read_text
from bowdrill.output.folder import MARKER
from bowdrill.problems import BuildError

SUFFIXES = (".md", ".markdown")


def find_decks(path: Path) -> dict[str, Path]:
    """Returns each Markdown file, by its name within the build."""
    if path.is_file():
        return {f"{path.stem}.md": path}
    if not path.is_dir():
        raise BuildError(f"{path}: no such file or folder")
    decks: dict[str, Path] = {}
    for folder, folders, names in os.walk(path):
        is_ours = (Path(folder) / MARKER).exists()
        folders[:] = (
            [] if is_ours else sorted(f for f in folders if f[0] != "." and f != "node_modules")
        )
        for file in sorted(Path(folder, name) for name in names if name[0] != "." and not is_ours):
            if file.suffix.lower() not in SUFFIXES:
                continue
            if not file.resolve().is_relative_to(path.resolve()) or not file.is_file():
                logging.getLogger("mkdocs").warning(
                    "%s:1: links outside the source folder, so it is left out", file
                )
                continue
            name = file.relative_to(path).with_suffix(".md").as_posix()
            for rival in (name, name[:-3] + "/index.md", name.removesuffix("/index.md") + ".md"):
                if rival in decks:
                    raise BuildError(
                        f"{file} and {decks[rival]} would have the same address: rename one"
                    )
            decks[name] = file
    if not decks:
        raise BuildError(f"{path} holds no Markdown file")
    return decks


def readable(decks: dict[str, Path]) -> dict[str, Path]:
    """Returns the decks that can be read, and warns of the others. Raises if none can."""
    errors = {}
    for name, path in decks.items():
        try:
            read_text(path)
        except BuildError as error:
            errors[name] = str(error)
    if len(errors) == len(decks):
        raise BuildError("\n".join(errors.values()))
    for message in errors.values():
        logging.getLogger("mkdocs").warning("%s. It is left out.", message)
    return {name: path for name, path in decks.items() if name not in errors}
