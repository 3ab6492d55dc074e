"""Builds one lesson and photographs it: `python -m course.preview en/bandits [--dark]`."""

import argparse
import shutil
import sys
from pathlib import Path

import yaml
from playwright.sync_api import Page, sync_playwright

from bowdrill.cli.checking.inspection import overflow, show_slide, slide_places
from bowdrill.cli.chromium import find_chromium
from bowdrill.cli.drafting import configure, drafting, run_mkdocs
from bowdrill.cli.server import start_server
from bowdrill.problems import BuildError
from course import CHECKOUT, EDITIONS

SHEET_SLIDES = 6


def build_lesson(language: str, name: str, site: Path) -> None:
    with drafting(site, strict=False) as draft:
        file = CHECKOUT / EDITIONS[language]
        english = yaml.safe_load((CHECKOUT / EDITIONS["en"]).read_bytes())
        config = configure(
            file,
            site_dir=str(draft / language),
            hooks=[],
            plugins={"bowdrill": english["plugins"]["bowdrill"]},
            exclude_docs=f"*.md\n!/{name}.md",
            nav=[f"{name}.md"],
        )
        run_mkdocs(config)
        if (public := CHECKOUT / "build/course/public").exists():
            shutil.copytree(public, draft, dirs_exist_ok=True)


def photograph(page: Page, folder: Path) -> list[Path]:
    pictures = []
    for number, place in enumerate(slide_places(page), 1):
        show_slide(page, place)
        for problem in overflow(page, least_scale=1):  # Our own slides must not even shrink.
            print(f"slide {number} {place}: OVERFLOW: {problem}")
        pictures.append(folder / f"{number:02}.png")
        page.screenshot(path=pictures[-1])
    return pictures


def contact_sheets(page: Page, pictures: list[Path]) -> None:
    page.set_viewport_size({"width": 1608, "height": 1362})
    for start in range(0, len(pictures), SHEET_SLIDES):
        sheet = pictures[0].with_name(f"sheet-{start // SHEET_SLIDES + 1}.html")
        images = "".join(
            f'<img src="{p.name}" width="800">' for p in pictures[start : start + SHEET_SLIDES]
        )
        sheet.write_text(
            f'<body style="margin:0;display:flex;flex-wrap:wrap;gap:6px;background:#777;align-content:start">{images}'
        )
        page.goto(sheet.as_uri())
        page.screenshot(path=sheet.with_suffix(".png"))
        sheet.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lesson", help="such as en/bandits")
    parser.add_argument("--dark", action="store_true", help="use the dark colour scheme")
    given = parser.parse_args()
    language, name = given.lesson.split("/")
    folder = CHECKOUT / "build/preview" / language / name
    try:
        build_lesson(language, name, folder / "site")
    except BuildError as error:
        sys.exit(f"error: {error}")
    for old in folder.glob("*.png"):
        old.unlink()
    address = f"http://127.0.0.1:{start_server(folder / 'site').server_port}/{given.lesson.removesuffix('/index')}/"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=find_chromium())
        page = browser.new_page(
            viewport={"width": 1280, "height": 720}, color_scheme="dark" if given.dark else "light"
        )
        page.on("pageerror", lambda error: print(f"PAGE ERROR: {error}"))
        page.goto(f"{address}slides.html")
        pictures = photograph(page, folder)
        contact_sheets(page, pictures)
    print(f"{len(pictures)} slides: see sheet-N.png and NN.png in {folder}")
    print(f"To run its cells in a browser: bowdrill check {folder / 'site'}")


if __name__ == "__main__":
    main()
