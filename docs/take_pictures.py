"""Takes the manual's pictures from real builds. Run it with `make pictures`."""

import tempfile
from pathlib import Path

from markdown_it import MarkdownIt
from playwright.sync_api import Browser, Page, sync_playwright

from bowdrill.assets import PACKAGE
from bowdrill.cli.building import build_decks
from bowdrill.cli.checking.inspection import run_cell
from bowdrill.cli.chromium import find_chromium
from bowdrill.cli.server import start_server
from course import CHECKOUT

DOCS = CHECKOUT / "docs"
PROJECTOR = (960, 540)
PHONE = (390, 540)
SETTLING_MILLISECONDS = 1500  # For fonts, editors and transitions.


def tutorial_deck() -> str:
    """Returns the deck that a reader has after following the tutorial."""
    tokens = MarkdownIt().parse((DOCS / "tutorial.md").read_text(encoding="utf-8"))
    return "\n".join(token.content for token in tokens if token.info == "markdown")


def address_of(site: Path) -> str:
    return f"http://127.0.0.1:{start_server(site).server_port}/"


def visit(browser: Browser, address: str, size: tuple[int, int] = PROJECTOR) -> Page:
    page = browser.new_page(viewport={"width": size[0], "height": size[1]})
    page.goto(address)
    page.wait_for_timeout(SETTLING_MILLISECONDS)
    return page


def take(page: Page, name: str) -> None:
    page.wait_for_timeout(SETTLING_MILLISECONDS)
    page.screenshot(path=DOCS / f"pictures/{name}.png")
    page.close()


def of_the_tutorial(browser: Browser, scratch: Path) -> None:
    (scratch / "dice.md").write_text(tutorial_deck(), encoding="utf-8")
    build_decks(scratch / "dice.md", scratch / "tutorial", execute=True, strict=True)
    lesson = address_of(scratch / "tutorial") + "dice/"
    take(visit(browser, lesson, PHONE), "tutorial-page")
    take(visit(browser, f"{lesson}slides.html#/1"), "tutorial-slide")
    take(visit(browser, f"{lesson}slides.html#/2"), "tutorial-cell")

    page = visit(browser, f"{lesson}slides.html#/3")
    run_cell(page.locator("[data-exercise]"), [])
    take(page, "tutorial-exercise")

    page = visit(browser, f"{lesson}slides.html#/4")
    page.locator(".bd-answer label").first.click()
    take(page, "tutorial-quiz")


def of_the_starter(browser: Browser, scratch: Path) -> None:
    build_decks(PACKAGE / "starter/deck.md", scratch / "starter", execute=True, strict=True)
    deck = address_of(scratch / "starter") + "deck/slides.html"
    take(visit(browser, f"{deck}#/1/0/1"), "markdown")
    take(visit(browser, f"{deck}#/2/3"), "slider")
    take(visit(browser, f"{deck}#/2/4"), "player")


def of_the_course(browser: Browser) -> None:
    course = address_of(CHECKOUT / "build/site") + "en/"
    page = visit(browser, f"{course}games/slides.html#/1")
    page.locator("[data-menu]").click()
    take(page, "menu")

    page = visit(browser, f"{course}games/slides.html#/1/1")
    with page.expect_popup() as opened:
        page.keyboard.press("s")
    opened.value.set_viewport_size({"width": 1100, "height": 620})
    opened.value.wait_for_timeout(SETTLING_MILLISECONDS)
    take(opened.value, "speaker-view")


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as scratch:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        of_the_tutorial(browser, Path(scratch))
        of_the_starter(browser, Path(scratch))
        of_the_course(browser)


if __name__ == "__main__":
    main()
