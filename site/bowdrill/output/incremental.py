"""Remembers compiled decks, so that a server redoes only the one that was edited."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

from bowdrill.compiler import Compiled, compile_deck
from bowdrill.files import write_atomically
from bowdrill.lesson import Settings
from bowdrill.problems import BuildError


@dataclass(frozen=True)
class Job:
    """Holds the arguments of `compile_deck`."""

    path: Path
    file_name: str
    root: Path
    language: str | None
    settings: Settings = field(hash=False, compare=False)
    cell_seconds: float | None

    def run(self) -> Compiled:
        return compile_deck(**vars(self))


KNOWN: dict[Job, Compiled] = {}
# What puts a lesson into its theme's frame, by the lesson's place in the site last built.
PAGE_RENDERERS: dict[str, Callable[[Compiled], str]] = {}


def compile_if_changed(job: Job) -> Compiled:
    known = KNOWN.get(job)
    if not (known and known.lesson.settings == job.settings and known.is_current()):
        KNOWN.pop(job, None)  # Otherwise the dictionary keeps the old key, with its old settings.
        known = KNOWN[job] = job.run()
    return known


def patch_site(site: Path) -> bool:
    """Puts edited decks straight into a built site. Returns whether there were any.

    Navigation and search, and any message about a deck, await the next full build.
    """
    edited = [job for job, compiled in KNOWN.items() if compiled.has_changed()]
    for job in edited:
        old = KNOWN.pop(job)
        with contextlib.suppress(BuildError, OSError):
            new = job.run()
            is_alike = new.files.keys() == old.files.keys() and new.parts == old.parts
            if is_alike and new.is_current() and new.lesson.place in PAGE_RENDERERS:
                write_lesson(site, new)
                KNOWN[job] = new
    return bool(edited)


def write_lesson(site: Path, compiled: Compiled) -> None:
    """Writes the lesson's three views. Its pictures and data files are in the site already."""
    place = compiled.lesson.place
    page = PAGE_RENDERERS[place](compiled)
    for name, content in {**compiled.files, "index.html": page.encode()}.items():
        if isinstance(content, bytes):
            write_atomically(site / place / name, content)
