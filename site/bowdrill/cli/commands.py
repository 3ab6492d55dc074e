"""What each command does. Slow imports wait inside, so that `--help` answers at once."""

import argparse
import contextlib
import importlib.util
import shutil
import tempfile
from collections.abc import Iterator
from pathlib import Path

from bowdrill.assets import PACKAGE
from bowdrill.problems import BuildError


def build_into(output: Path, given: argparse.Namespace) -> int:
    from bowdrill.cli.building import build_decks

    decks = build_decks(
        given.path,
        output,
        strict=given.strict,
        execute=given.execute,
        cell_seconds=given.cell_seconds,
        notes=given.notes,
        fetch_images=given.fetch_images,
        package_index=given.package_index,
    )
    return len(decks)


def is_built(path: Path) -> bool:
    return (path / "offline.json").exists() and (path / "service-worker.js").exists()


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count} {noun}s"


def build(given: argparse.Namespace) -> None:
    decks = counted(build_into(given.output, given), "deck")
    print(f"Built {decks} into {given.output}. To see it: bowdrill serve {given.output}")


def serve(given: argparse.Namespace) -> None:
    from bowdrill.cli import serving

    if is_built(given.path):
        serving.serve(given.path, given.host, given.port, [], lambda: None, notes=given.notes)
        return
    with tempfile.TemporaryDirectory(prefix="bowdrill-") as folder:
        site = Path(folder)
        build_into(site, given)
        serving.serve(site, given.host, given.port, [given.path], lambda: build_into(site, given))


@contextlib.contextmanager
def site_for_browser(given: argparse.Namespace) -> Iterator[Path]:
    """Yields the site that was named, or else one built for the occasion."""
    if not importlib.util.find_spec("playwright"):
        raise BuildError("this command needs Playwright: pip install playwright")
    if is_built(given.path):
        yield given.path
        return
    with tempfile.TemporaryDirectory(prefix="bowdrill-") as folder:
        given.notes = True  # The browser is served none, so a hint at --notes would mislead.
        build_into(Path(folder), given)
        yield Path(folder)


def pdf(given: argparse.Namespace) -> None:
    with site_for_browser(given) as site:
        from bowdrill.cli.pdf import print_decks

        print_decks(site, given.output)


def check(given: argparse.Namespace) -> None:
    with site_for_browser(given) as site:
        from bowdrill.cli.checking.decks import check_site

        source = given.path if given.path.is_dir() else given.path.parent
        faults = check_site(site, Path() if site == given.path else source, given.cell_seconds)
    if faults:
        raise BuildError("1 fault" if faults == 1 else f"{faults} faults")
    print("No faults")


def new(given: argparse.Namespace) -> None:
    folder = given.path
    if folder.exists() and (folder.is_file() or any(folder.iterdir())):
        raise BuildError(f"{folder} exists already: choose a new or empty folder")
    shutil.copytree(
        PACKAGE / "starter",
        folder,
        dirs_exist_ok=True,
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    print(f"Wrote {folder / 'deck.md'}. To see it: bowdrill serve --execute {folder}")


def results(given: argparse.Namespace) -> None:
    from bowdrill.cli.results import write_results

    count = write_results(given.path, given.output)
    print(f"Wrote {counted(count, 'student')} to {given.output}")
