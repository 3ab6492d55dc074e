"""Tests the reading page's frame, which works without Material's script."""

import pytest
from playwright.sync_api import expect

PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
PARTS = 50
WIDE_TABLE = "|" + " Unbreakable |" * 12 + "\n|" + "-|" * 12 + "\n\n"
LONG_LESSON = "# Long\n\n[Jump](#Part-30)\n\n" + WIDE_TABLE + "```python\n1\n```"
for number in range(1, PARTS + 1):
    LONG_LESSON += f"\n\n---\n\n## Part {number}\n\n" + "Some words.\n\n" * (1 + number % 9)

# Until they are released, no frame's callback runs, and so no later section is laid out.
HOLD_FRAMES = """{
  const request = requestAnimationFrame;
  const released = new Promise((resolve) => { window.releaseFrames = resolve; });
  window.requestAnimationFrame = (callback) => released.then(() => request(callback));
}"""


@pytest.fixture
def address(publish):
    return publish(LONG_LESSON, files={"other.md": "# Other"})


def top_of(locator):
    return round(locator.bounding_box()["y"])


def test_the_contents_and_the_header_follow_the_reader(page, address):
    page.goto(address)
    assert page.evaluate("'document$' in window") is False
    site_name, title = page.locator(".md-header__topic").all()
    expect(title).to_have_css("opacity", "0")
    page.get_by_role("link", name="Jump").click()
    current = page.locator(".md-sidebar--secondary [aria-current]")
    expect(current).to_have_text("Part 30")
    expect(current).to_be_in_viewport()
    expect(title).to_have_css("opacity", "1")
    page.locator(".md-sidebar--secondary a").last.click()
    expect(current).to_have_text(f"Part {PARTS}")
    page.evaluate("scrollTo(0, 0)")
    expect(site_name).to_have_css("opacity", "1")
    expect(current).to_have_count(0)


def test_a_jump_and_back_land_in_place_while_the_layout_is_put_off(page, address):
    page.goto(f"{address}#Part-30")
    heading = page.locator("#Part-30")
    expect(heading).to_be_in_viewport()
    page.evaluate("document.fonts.ready")
    resting_place = top_of(heading)
    page.goto("about:blank")

    page.add_init_script(HOLD_FRAMES)
    page.goto(address)
    expect(page.locator(".bd-section").last).to_have_css("content-visibility", "auto")
    page.get_by_role("link", name="Jump").click()
    assert top_of(heading) == pytest.approx(resting_place, abs=2)

    page.goto("about:blank")
    page.goto(address)
    heading.evaluate("heading => heading.scrollIntoView()")
    page.evaluate("releaseFrames()")
    expect(page.locator(".bd-section").last).to_have_css("content-visibility", "visible")
    expect(heading).to_be_in_viewport()
    before = top_of(heading)
    page.keyboard.press("n")
    expect(page.locator("h1")).to_have_text("Other")
    page.go_back()
    expect(heading).to_be_in_viewport()
    assert top_of(heading) == pytest.approx(before, abs=2)


@pytest.mark.parametrize(("part", "distance"), [(7, 104), (7, 200), (9, 60), (PARTS, None)])
def test_slides_opens_the_part_whose_heading_is_near_the_top(page, address, part, distance):
    page.goto(f"{address}#Part-{part}")
    if distance:
        page.evaluate("by => scrollBy(0, by)", top_of(page.locator(f"#Part-{part}")) - distance)
    box = page.locator(".bd-toolbar [data-view=slides]").bounding_box()
    page.mouse.click(box["x"] + 10, box["y"] + 10)
    expect(page.locator("section.present h2")).to_have_text(f"Part {part}")


def test_the_keyboard_works_the_drawer(new_context, address):
    page = new_context(**PHONE).new_page()
    page.goto(address)
    button, drawer = page.locator("[data-drawer-button]"), page.locator(".md-sidebar--primary")
    expect(drawer).to_be_hidden()
    button.press("Enter")
    expect(button).to_have_attribute("aria-expanded", "true")
    expect(drawer.locator(":focus")).to_be_in_viewport()
    page.keyboard.press("Escape")
    expect(drawer).to_be_hidden()
    expect(button).to_be_focused()

    page.keyboard.press("Space")
    drawer.locator("label.md-nav__link[for=__toc]").press("Enter")
    expect(drawer.locator(".md-nav--secondary :focus")).to_be_in_viewport()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(drawer).to_be_hidden()
    assert page.url.endswith("#Part-2")


def test_on_a_phone_tables_scroll_and_the_toolbar_suits_fingers(new_context, address):
    page = new_context(**PHONE).new_page()
    page.goto(address)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    table = page.locator("article table")
    expect(table).to_have_attribute("tabindex", "0")
    table.press("ArrowRight")
    page.wait_for_function("document.querySelector('article table').scrollLeft > 0")
    toolbar = page.locator(".bd-toolbar")
    assert (toolbar.bounding_box()["x"], toolbar.bounding_box()["width"]) == (0, 390)
    assert [part.bounding_box()["height"] for part in toolbar.locator("> *").all()] == [44] * 3


def test_the_scheme_follows_the_system_until_the_reader_chooses(page, address):
    page.goto(address)
    body = page.locator("body")
    page.emulate_media(color_scheme="dark")
    expect(body).to_have_attribute("data-md-color-scheme", "slate")
    page.get_by_role("button", name="Switch to light").press("Enter")
    expect(page.get_by_role("button", name="Switch to dark")).to_be_focused()
    page.reload()
    expect(body).to_have_attribute("data-md-color-scheme", "default")


def test_typing_in_a_cell_does_not_turn_the_page(page, address):
    page.goto(address)
    page.locator(".cm-content").press_sequentially("n.p,")
    expect(page.locator(".cm-content")).to_contain_text("n.p,")
    assert page.url == address


def test_a_deck_in_the_scroll_view_runs_its_cells(page, publish, deck, cells_at):
    header = "---\nslideOptions:\n  view: scroll\n---\n"
    first, second = cells_at(page, publish(header + deck("a = 6", "a * 7")) + "slides.html")
    assert first.run() == "done"
    page.mouse.click(5, 5)
    page.keyboard.press("PageDown")
    expect(second.element).to_be_in_viewport()
    assert second.result() == "42"


def test_a_dark_page_is_printed_in_dark_ink(page, address):
    page.goto(address)
    text = page.locator("article p").last
    ink = text.evaluate("text => getComputedStyle(text).color")
    page.locator("[data-scheme-switch]").click()
    expect(text).not_to_have_css("color", ink)
    page.emulate_media(media="print")
    expect(text).to_have_css("color", ink)


def test_a_diagram_that_cannot_be_drawn_does_not_widen_the_page(new_context, publish):
    page = new_context(**PHONE).new_page()
    page.goto(publish("```mermaid\ngraph LR\nA -->\n```"))
    expect(page.locator("article pre")).to_contain_text("graph LR")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
