"""Prints each deck of a built site."""

from pathlib import Path
from urllib.parse import quote

from bowdrill.cli.chromium import find_chromium
from bowdrill.cli.server import start_server
from bowdrill.problems import BuildError

DECK_MILLISECONDS = 120_000


def print_decks(site: Path, output: Path) -> list[Path]:
    """`LANG/LESSON/slides.html` becomes `LANG/LESSON.pdf`."""
    try:
        from playwright.sync_api import Error, sync_playwright
    except ImportError:
        raise BuildError("printing needs Playwright: pip install playwright") from None
    server = start_server(site, notes=False)  # Reveal.js's `showNotes` would print them.
    printed = []
    try:
        with sync_playwright() as playwright:
            page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
            page.set_default_timeout(DECK_MILLISECONDS)
            for deck in sorted(site.rglob("slides.html")):
                name = deck.relative_to(site)
                address = f"http://127.0.0.1:{server.server_port}/{quote(name.as_posix())}"
                page.goto(f"{address}?print-pdf", wait_until="domcontentloaded")
                page.wait_for_selector("html[data-printable]", state="attached")
                printed.append(output / f"{name.parent if name.parent.name else 'index'}.pdf")
                page.pdf(path=printed[-1], prefer_css_page_size=True, print_background=True)
                print(f"Printed {printed[-1]}", flush=True)
    except Error as error:
        advice = "It needs Chromium, Chrome or Edge: install one, or set CHROMIUM to its path."
        raise BuildError(f"printing failed: {error.message.splitlines()[0]}\n{advice}") from None
    finally:
        server.shutdown()
    return printed
