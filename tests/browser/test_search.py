"""The search box, on small sites."""

import re
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from bowdrill.cli.building import build_decks
from bowdrill.cli.server import start_server

FILLER = "\n\n".join(["Some words."] * 40)
DECK = f"""\
# Deck

{FILLER}

---

## Odd &lt;b&gt;

We train `<img src=x onerror=window.ran=1>` with A* and f(x) in 貝氏網路.

```python {{exercise}}
def findable(): ...
```
```python {{check}}
assert 0
```
:::hint
spoiler
:::
```python {{solution}}
spoiler = 1
```

{FILLER}
"""
FILES = {
    "第 2 課#.md": "# Other\n\n" + "\n\n".join(f"## Maze {n}\n\nA wall." for n in range(25)),
    "glossary.md": """\
# Glossary

| Term | Meaning |
|---|---|
| [**Bayesian network**](deck.md#slide-1-0), BN | A graph of causes. |
""",
}
BOX = "[role=search] input"
LINKS = "[data-search-result] a"
STATUS = "[role=search] [role=status]"


def search(page, words):
    page.keyboard.press("/")
    page.keyboard.insert_text(words)  # As pasting does: with no key.
    return page.locator(LINKS)


def test_what_is_typed_and_found_stays_text_and_gives_no_answer_away(page, publish):
    page.goto(publish(DECK))
    box, form = page.locator(BOX), page.locator("[role=search]")
    for found, absent in [("<img", "spoiler"), ("A*", "AI"), ("f(x", "["), ("氏網", "Reset")]:
        box.fill(found)
        expect(form.locator("mark").first).to_have_text(found)
        assert form.locator("img, b").count() == 0
        box.fill(absent)
        expect(page.locator(STATUS)).to_have_text("No matching documents")
    box.fill("findable zebra")
    expect(page.locator(STATUS)).to_have_text("1 matching document · Missing: zebra")
    form.get_by_text("Odd <b>").click()
    assert page.url.endswith("#Odd-b")


@pytest.mark.parametrize("width", [390, 820, 1280])
def test_a_result_in_this_lesson_closes_the_box_and_moves_the_page(new_context, publish, width):
    page = new_context(viewport={"width": width, "height": 720}, has_touch=True).new_page()
    address = publish(DECK)
    for start in [address, f"{address}index.html"]:
        page.goto(start)
        page.evaluate("window.isSamePage = true")
        for _ in range(2):  # The second time, the address has the anchor already.
            page.evaluate("scrollTo(0, 0)")
            page.locator("[role=search] :is(button, input):visible").first.tap()
            page.locator(BOX).fill("findable")
            page.locator(LINKS).tap()
            expect(page.locator(LINKS)).to_be_hidden()
            expect(page.locator("#Odd-b")).to_be_in_viewport()
        assert page.evaluate("window.isSamePage")


@pytest.mark.parametrize(("width", "scheme"), [(360, "dark"), (1280, "light")])
def test_the_box_is_accessible(new_context, publish, violations, width, scheme):
    page = new_context(viewport={"width": width, "height": 720}, color_scheme=scheme).new_page()
    page.goto(publish(DECK, files=FILES))
    assert violations(page, "header") == []
    expect(search(page, "maze").first).to_be_visible()
    page.keyboard.press("ArrowDown")
    assert violations(page, "header") == []
    assert page.evaluate("document.documentElement.scrollWidth") <= width


def test_the_keys(page, publish):
    page.goto(publish(DECK, files=FILES))
    box, links, press = page.locator(BOX), page.locator(LINKS), page.keyboard.press
    menu = page.get_by_role("button", name="Menu")
    menu.focus()
    page.keyboard.type("smaz")
    expect(links.first).to_contain_text("Maze 0")
    press("ArrowDown")
    expect(links.first).to_be_focused()
    press("e")
    expect(box).to_have_value("maze")
    press("Escape")
    expect(links.first).to_be_hidden()
    expect(menu).to_be_focused()
    press("/")
    for key in ["ArrowDown"] * 30 + ["ArrowUp", "Enter"]:
        press(key)
    page.wait_for_url(re.compile("%23/#Maze-23$"))
    expect(search(page, "BN").first).to_contain_text("Odd")
    press("Enter")
    page.wait_for_url(re.compile("/deck/#Odd-b$"))


def test_typing_in_a_cell_does_not_open_the_box(open_cells, page):
    (cell,) = open_cells("x")
    cell.write("")
    page.keyboard.type("s/2")
    assert cell.code.endswith("s/2")
    expect(page.locator(STATUS)).to_be_hidden()


def test_an_input_method_keeps_its_keys_and_its_unfinished_letters(page, publish):
    address = publish(DECK)
    page.goto(address)
    links = search(page, "貝")
    expect(links).to_have_count(1)
    page.locator(BOX).select_text()
    browser = page.context.new_cdp_session(page)
    browser.send(
        "Input.imeSetComposition", {"text": "ㄨㄤ", "selectionStart": 2, "selectionEnd": 2}
    )
    for key in ["ArrowDown", "Escape"]:
        page.locator(BOX).dispatch_event("keydown", {"key": key, "isComposing": True})
    expect(page.locator(BOX)).to_be_focused()
    expect(links).to_be_visible()
    browser.send("Input.insertText", {"text": "網路"})
    expect(links.locator("mark")).to_have_text("網路")


def test_the_index_loads_late_and_a_failed_download_is_tried_again(new_context, publish):
    page = new_context(service_workers="block").new_page()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    page.route("**/search-index.js", lambda route: route.abort())
    page.goto(publish(DECK))
    assert not [url for url in requests if "search-index" in url]
    page.locator(BOX).fill("findable")
    expect(page.locator(STATUS)).to_contain_text("could not be downloaded")
    page.unroute("**/search-index.js")
    page.locator("[role=search]").get_by_role("button", name="Try again").click()
    expect(page.locator(LINKS)).to_have_count(1)


@pytest.fixture
def site(tmp_path):
    """The folder of a built site."""
    (tmp_path / "source").mkdir()
    for name, text in {"deck.md": DECK, **FILES}.items():
        (tmp_path / "source" / name).write_text(text, encoding="utf-8")
    build_decks(tmp_path / "source", tmp_path / "site")
    return tmp_path / "site"


def test_search_works_in_a_double_clicked_file(page, site):
    page.goto((site / "deck/index.html").as_uri())
    search(page, "maze").first.click()
    expect(page.locator("h1")).to_have_text("Other")


def test_search_works_in_the_saved_site(page, site):
    server = start_server(site)
    page.goto(f"http://127.0.0.1:{server.server_port}/deck/")
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Save the whole site").click()
    expect(page.locator("dialog")).to_contain_text("now works without a network", timeout=90_000)
    server.shutdown()
    server.server_close()
    (site / "search-index.js").unlink()  # Connections that were kept alive outlast the server.
    page.context.set_offline(True)
    page.reload()
    search(page, "maze").first.click()
    expect(page.locator("h1")).to_have_text("Other")


def test_search_works_in_ordinary_pages_with_instant_navigation(page, host, tmp_path):
    folder, address = host
    root = f"{address}instant-search/"
    files = {
        "mkdocs.yml": f"site_name: S\nsite_url: {root}\nplugins: [bowdrill]\n"
        "theme: {name: bowdrill, font: false, features: [navigation.instant]}",
        "docs/index.md": "# Home\n\n[Go deep](a/b/deep.md)",
        "docs/a/b/deep.md": f"# Deep\n\n{FILLER}\n\n## Cave\n\n{FILLER}",
        "docs/other.md": "# Other\n\n## Zebra",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    command = [sys.executable, "-m", "mkdocs", "build", "-q", "-d", folder / "instant-search"]
    subprocess.run(command, cwd=tmp_path, check=True)
    page.goto(root, wait_until="networkidle")
    page.evaluate("window.isSamePage = true")
    page.get_by_role("link", name="Go deep").click()
    expect(page.locator("h1")).to_have_text("Deep")
    for heading in ["Cave", "Zebra"]:
        search(page, heading).first.click()
        expect(page.locator(f"h2#{heading.lower()}")).to_be_in_viewport()
        expect(page.locator(LINKS)).to_be_hidden()
    assert page.url == f"{root}other/#zebra" and page.evaluate("window.isSamePage")
