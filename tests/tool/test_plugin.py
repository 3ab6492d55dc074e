"""Tests the plugin and the theme in sites that have a mkdocs.yml of their own."""

import itertools
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest
from playwright.sync_api import expect

from bowdrill.assets import PACKAGE
from bowdrill.cli.building import build_decks
from bowdrill.cli.checking.inspection import run_cell
from bowdrill.cli.drafting import configure, run_mkdocs
from bowdrill.plugin.decks import asks_to_be_a_lesson

INHERIT = f"INHERIT: {PACKAGE / 'material.yml'}\n"
STOCK = "plugins: [search, bowdrill]\ntheme:\n  name: material\n  font: false\n"
INSTANT = "  features: [navigation.instant]\n"
LESSON = "---\ntype: slide\n---\n# {0}\n\n{1}\n\n```python\nprint('{0}')\n```\n\n"
FAR_HEADING = "text\n\n" * 60 + "## Far\n\n" + "text\n\n" * 60
PAGES = {
    "docs/index.md": "# Home\n\n[To one](one.md) [To far](one.md#Far) [To plain](plain.md)",
    "docs/plain.md": "# Plain\n\nA walrus.",
    "docs/one.md": LESSON.format("One", "[To two](two.md) [Down](#Far)") + FAR_HEADING,
    "docs/two.md": LESSON.format("Two", "[To home](index.md) A narwhal."),
}
site_numbers = itertools.count()


@pytest.fixture
def site(folder, host):
    """Builds a site strictly with these settings, and returns its folder and its address."""

    def build(settings, files=PAGES):
        name = f"mkdocs-{next(site_numbers)}"
        place, address = host[0] / name, f"{host[1]}{name}/"
        common = f"site_name: S\nsite_dir: {place}\nsite_url: {address}\n"
        folder({**files, "mkdocs.yml": common + settings})
        run_mkdocs(configure(Path("mkdocs.yml"), strict=True))
        return place, address

    return build


def follow(page, name):
    page.locator("article").get_by_role("link", name=name).click()


def assert_cell_prints(page, title):
    expect(page.locator("article h1")).to_have_text(title)
    expect(page.locator(".cm-editor")).to_be_attached()
    assert run_cell(page.locator("[data-cell]")) == "done"
    expect(page.locator("[data-output]")).to_have_text(title)


@pytest.mark.parametrize(
    "settings", [STOCK + INSTANT, f"{INHERIT}theme:\n{INSTANT}"], ids=["stock", "inherited"]
)
def test_cells_work_under_instant_navigation(site, page, settings):
    _, address = site(settings)
    page.goto(address, wait_until="networkidle")  # Material first fetches the sitemap.
    page.evaluate("window.isSamePage = true")
    follow(page, "To plain")
    expect(page.locator("article h1")).to_have_text("Plain")
    assert page.evaluate("window.isSamePage")
    page.go_back()

    follow(page, "To one")
    assert_cell_prints(page, "One")
    assert page.url == f"{address}one/"
    follow(page, "To two")
    assert_cell_prints(page, "Two")
    page.go_back()
    assert_cell_prints(page, "One")
    page.go_back()
    expect(page.locator("article h1")).to_have_text("Home")
    page.go_forward()
    assert_cell_prints(page, "One")

    follow(page, "Down")
    expect(page.locator("#Far")).to_be_in_viewport()
    expect(page.locator("[data-cell]")).to_have_attribute("data-state", "done")

    page.goto(address, wait_until="networkidle")
    follow(page, "To far")
    page.wait_for_function("window.bowdrill")
    expect(page.locator("#Far")).to_be_in_viewport()


def test_a_stock_site_keeps_materials_search_and_its_own_template(site, page):
    own = '{% extends "base.html" %}{% block extrahead %}<meta name="mine">{% endblock %}'
    _, address = site(f"{STOCK}  custom_dir: own\n", {**PAGES, "own/main.html": own})
    page.goto(f"{address}one/")
    assert_cell_prints(page, "One")
    expect(page.locator("head meta[name=mine]")).to_be_attached()
    page.locator(".md-search__input").press_sequentially("narwhal")
    expect(page.locator(".md-search-result a").first).to_contain_text("Two")


@pytest.mark.parametrize(
    ("settings", "files"),
    [
        ("", PAGES),
        ("plugins: [{search: {lang: en}}, bowdrill]", PAGES),
        ("", {"docs/index.md": "# Home", "docs/plain.md": PAGES["docs/plain.md"]}),
        ("theme: {custom_dir: own}", {**PAGES, "own/main.html": '{% extends "base.html" %}'}),
    ],
    ids=["as it is", "search listed", "no deck", "own main.html"],
)
def test_the_theme_has_its_colours_and_one_search_box(site, page, settings, files):
    place, address = site(INHERIT + settings, files)
    assert not [path for path in place.rglob("*") if "lunr" in path.name]
    assert not (place / "search").exists()
    page.goto(address)
    expect(page.locator("body")).to_have_css("background-color", "rgb(253, 250, 245)")
    expect(page.locator("[role=search]")).to_have_count(1)
    page.locator("[role=search] input").fill("walrus")
    page.locator("[data-search-result] a").first.click()
    expect(page.locator("article h1")).to_have_text("Plain")


@pytest.mark.parametrize(
    ("settings", "is_on_lessons"),
    [
        ("", False),
        ("theme: {features: [navigation.path]}", False),
        ("theme: {features: [content.code.copy]}", True),
        ("theme: {features: [navigation.tabs, navigation.tabs.sticky]}", True),
        ("theme: {palette: [{scheme: default}, {scheme: slate}, {scheme: mine}]}", True),
        ("theme: {custom_dir: docs}", True),
        ("extra_javascript: [mine.js]", True),
    ],
)
def test_materials_script_is_only_where_something_may_need_it(site, settings, is_on_lessons):
    place, _ = site(INHERIT + settings)
    (script,) = place.glob("assets/javascripts/bundle.*")
    assert script.name in (place / "plain/index.html").read_text(encoding="utf-8")
    assert (script.name in (place / "one/index.html").read_text(encoding="utf-8")) == is_on_lessons


def test_a_sites_own_script_gets_materials_document_stream(site, page):
    script = "document$.subscribe(() => document.body.dataset.mine = 'ran')"
    _, address = site(f"{INHERIT}extra_javascript: [mine.js]", {**PAGES, "docs/mine.js": script})
    page.goto(f"{address}one/")
    expect(page.locator("body")).to_have_attribute("data-mine", "ran")
    assert_cell_prints(page, "One")
    page.get_by_role("button", name="Switch to dark").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")


def test_with_all_pages_a_readme_is_the_home_page(site):
    files = {"docs/README.md": "# Welcome", "docs/a.md": "[Home](README.md)"}
    place, _ = site(f"{INHERIT}plugins: {{bowdrill: {{pages: all}}}}", files)
    assert "Welcome</h1>" in (place / "index.html").read_text(encoding="utf-8")
    assert not (place / "README").exists()
    assert not list(place.glob("assets/javascripts/*"))


def test_a_readme_files_its_work_under_one_name_whether_or_not_it_is_the_home_page(site):
    settings = f"{INHERIT}plugins: {{bowdrill: {{pages: all}}}}"
    as_home, _ = site(settings, {"docs/README.md": "# Welcome"})
    Path("docs/index.md").write_text("# Home")
    build_decks(Path("docs"), Path("out"))
    for page in (as_home / "index.html", Path("out/README/index.html")):
        assert '"lesson":"README"' in page.read_text(encoding="utf-8")


def test_materials_plugins_keep_their_short_names_under_our_theme(site):
    files = {"docs/index.md": "---\ntags: [walrus]\n---\n# Home"}
    place, _ = site(f"{INHERIT}plugins: [search, tags, bowdrill]", files)
    assert 'class="md-tag' in (place / "index.html").read_text(encoding="utf-8")
    plugins = {point.name for point in entry_points(group="mkdocs.plugins")}
    materials = {name.removeprefix("material/") for name in plugins if name.startswith("material/")}
    assert {f"bowdrill/{name}" for name in materials} <= plugins


def test_a_site_that_inherits_but_names_material_has_its_search(site):
    place, _ = site(f"{INHERIT}theme: {{name: material}}")
    assert "narwhal" in (place / "search/search_index.json").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("text", "is_lesson"),
    [
        ("---\ntype: slide\n---\n", True),
        ("\ufeff---\r\nType: 'Slide'\r\n---\r\n", True),
        ("---\nslideOptions:\n---\n", True),
        ("---\ntitle: a: b\ntype: slide\n---\n", True),
        ("---\ntitle: How to\n---\n\n```yaml\n---\ntype: slide\n---\n```\n", False),
        ("---\ntitle: How to\n---\n\nbowdrill: a tool\n\n---\n", False),
        ("# No front matter\n\ntype: slide\n", False),
    ],
)
def test_only_the_front_matter_makes_a_page_a_lesson(folder, text, is_lesson):
    folder({"page.md": text})
    assert asks_to_be_a_lesson(Path("page.md")) == is_lesson


@pytest.mark.parametrize(
    ("settings", "place"),
    [
        ("plugins:\n  - search\n  - bowdrill:\n      excute: true", "mkdocs.yml:5"),
        ("plugins:\n  bowdrill:\n    notes: !ENV [N, false]\n    excute: true", "mkdocs.yml:5"),
        ("INHERIT: base.yml", "base.yml:3"),
    ],
)
def test_an_unknown_option_is_named_with_its_line_and_spelling(folder, settings, place):
    base = "plugins:\n  bowdrill:\n    excute: true"
    folder({"docs/index.md": "", "base.yml": base, "mkdocs.yml": f"site_name: S\n{settings}"})
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-d", "out"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    (warning,) = [line for line in result.stderr.splitlines() if "excute" in line]
    assert f"{place}: " in warning and "`execute`" in warning
    assert result.returncode == 1


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("slide_options:\n      theme: blak", "mkdocs.yml:5: unknown theme `blak`: did you mean"),
        ("slide_options: {lop: true}", "mkdocs.yml:4: unknown slide option `lop`: did you mean"),
        ("pages: al", "mkdocs.yml:4: Expected one of: ('slides', 'all')"),
    ],
)
def test_a_wrong_value_is_named_with_its_line(folder, option, message):
    settings = f"site_name: S\nplugins:\n  bowdrill:\n    {option}"
    folder({"docs/index.md": "", "mkdocs.yml": settings})
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", "-d", "out"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    assert message in result.stderr and result.returncode == 1
