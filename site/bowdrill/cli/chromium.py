"""Opens a built site in a Chromium that Playwright drives."""

import contextlib
import os
import shutil
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from playwright.sync_api import Error, Page, sync_playwright

from bowdrill.cli.server import start_server
from bowdrill.problems import BuildError

DECK_MILLISECONDS = 120_000
NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"]
APPLICATIONS = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
]


def find_chromium() -> str | None:
    """Returns an installed browser's path, or None to let Playwright use one of its own."""
    installed = [*map(shutil.which, NAMES), *(path for path in APPLICATIONS if Path(path).exists())]
    return os.environ.get("CHROMIUM") or next(filter(None, installed), None)


@contextlib.contextmanager
def open_decks(site: Path, task: str) -> Iterator[tuple[Page, dict[Path, str]]]:
    """Yields a page, and the address of each deck's folder. `task` is for messages."""
    server = start_server(site, notes=False)  # Reveal.js's `showNotes` would put them on slides.
    folders = [deck.parent.relative_to(site) for deck in sorted(site.rglob("slides.html"))]
    root = f"http://127.0.0.1:{server.server_port}"
    advice = "\nIt needs Chromium, Chrome or Edge: install one, or set CHROMIUM to its path."
    try:
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
            page.set_default_timeout(DECK_MILLISECONDS)
            advice = ""
            yield page, {folder: f"{root}/{quote(folder.as_posix())}/" for folder in folders}
    except Error as error:
        raise BuildError(f"{task} failed: {error.message.splitlines()[0]}{advice}") from None
    finally:
        server.shutdown()
