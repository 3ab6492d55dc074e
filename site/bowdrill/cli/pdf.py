"""Prints each deck of a built site."""

from pathlib import Path

from bowdrill.cli.chromium import open_decks


def print_decks(site: Path, output: Path) -> list[Path]:
    """Prints every deck of a site. `LANG/LESSON/slides.html` becomes `LANG/LESSON.pdf`."""
    printed = []
    with open_decks(site, "printing") as (page, addresses):
        for folder, address in addresses.items():
            page.goto(f"{address}slides.html?print-pdf", wait_until="domcontentloaded")
            page.wait_for_selector("html[data-printable]", state="attached")
            printed.append(output / f"{folder if folder.name else 'index'}.pdf")
            page.pdf(path=printed[-1], prefer_css_page_size=True, print_background=True)
            print(f"Printed {printed[-1]}", flush=True)
    return printed
