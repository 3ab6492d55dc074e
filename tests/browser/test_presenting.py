"""The deck at the projector, and the way between the views."""

import re

import pytest
from playwright.sync_api import expect

from bowdrill import assets
from bowdrill.cli.checking.inspection import show_slide

FRAGMENT = '<!-- .element: class="fragment" -->'
OWN_THEME = "---\nslideOptions:\n  theme: bowdrill\n---\n"


def test_a_clicker_walks_through_fragments_and_past_widgets(page, publish):
    quiz = ":::quiz\nQ\n- [x] yes\n:::"
    page.goto(publish(f"- a {FRAGMENT}\n\n----\n\n{quiz}\n\n---\n\nlast") + "slides.html")
    page.wait_for_selector(".reveal.ready")
    page.keyboard.press("PageDown")
    expect(page.locator("li.fragment")).to_be_visible()
    page.keyboard.press("PageDown")
    page.get_by_label("yes").check()
    page.keyboard.press("PageDown")
    expect(page.locator("section.present")).to_have_text("last")
    page.keyboard.press("o")
    expect(page.locator(".reveal.overview")).to_be_attached()


def test_views_link_to_each_other_at_the_same_place(page, publish):
    slides = [f"### Slide {n}\n\n" + "text\n\n" * 12 for n in range(8)]
    address = publish("\n----\n\n".join(slides))
    page.goto(f"{address}slides.html#/0/4")
    page.get_by_role("link", name="Read").click()
    expect(page.get_by_role("heading", name="Slide 4")).to_be_in_viewport()
    page.locator("#slide-0-6").evaluate("section => section.scrollIntoView()")
    expect(page.get_by_role("link", name="Slides")).to_have_attribute(
        "href", f"{address}slides.html#/0/6"
    )
    page.get_by_role("link", name="Slides").click()
    expect(page.locator("section.present:not(.stack) h3")).to_have_text("Slide 6")


def test_the_speaker_view_runs_cells_in_the_audiences_python(page, publish, cells_at):
    workers = []
    page.context.on(
        "request", lambda request: "/worker.js" in request.url and workers.append(request)
    )
    text = "```python\nprint('Hi', input())\n```\n\n:::prose\nFuller.\n:::\n\nNote: Smile."
    (cell,) = cells_at(page, publish(text, notes=True) + "slides.html")
    page.wait_for_function("Reveal.hasPlugin('notes')")
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    expect(popup.value.locator(".speaker-controls-notes")).to_contain_text("Smile. Fuller.")
    copy = popup.value.frame_locator("#current-slide iframe")
    expect(copy.locator("html")).to_have_attribute("data-copy", "")
    copy.locator("[data-action=run]").click()
    copy.locator(".bd-input input").fill("all")
    copy.locator(".bd-input input").press("Enter")
    expect(cell.output).to_contain_text("Hi all")
    expect(copy.locator("[data-output]")).to_contain_text("Hi all")
    assert len(workers) == 1


def test_q_shows_a_code_for_the_current_slide_and_d_switches_the_scheme(page, publish):
    address = publish(OWN_THEME + "a\n\n---\n\nb") + "slides.html#/1"
    page.goto(address)
    page.wait_for_function("Reveal.hasPlugin('notes')")
    page.keyboard.press("q")
    expect(page.locator(".bd-qr svg")).to_be_visible()
    expect(page.locator(".bd-address")).to_have_text(address)
    page.keyboard.press("q")
    expect(page.locator("dialog")).to_have_count(0)
    page.keyboard.press("d")
    expect(page.locator("html")).to_have_attribute("data-scheme", "dark")


def test_a_cell_goes_full_screen(page, open_cells):
    (cell,) = open_cells("1", view="slides.html")
    cell.press("expand")
    assert cell.element.bounding_box() == {"x": 0, "y": 0, "width": 1280, "height": 720}
    assert cell.result("2") == "2"
    page.keyboard.press("Escape")
    expect(cell.element).not_to_have_attribute("popover", "auto")


@pytest.mark.parametrize(("lines", "scrolls"), [(14, False), (80, True)])
def test_a_full_slide_shrinks_and_then_scrolls(page, publish, lines, scrolls):
    page.goto(publish("".join(f"- line {n}\n" for n in range(lines))) + "slides.html")
    page.wait_for_selector(".reveal.ready")
    slide = show_slide(page, [0, 0])
    assert slide.evaluate("s => s.style.getPropertyValue('--bd-fit') < 1")
    assert slide.evaluate("s => s.scrollHeight > s.clientHeight + 1") == scrolls
    expect(slide.locator("li").first).to_be_in_viewport(ratio=1)
    slide.locator("li").last.scroll_into_view_if_needed()
    expect(slide.locator("li").last).to_be_in_viewport(ratio=0.9)


def test_stepped_highlights(page, publish):
    page.goto(publish("```python [1-2|3]\na = 1\nb = 2\nc = 3\n```") + "slides.html")
    expect(page.locator(".bd-dimmed")).to_have_text(["c = 3"])
    page.keyboard.press("ArrowRight")
    expect(page.locator(".bd-dimmed")).to_have_text(["a = 1", "b = 2"])


def test_an_unreachable_picture_becomes_a_placeholder(page, publish):
    page.goto(publish("![A cat](http://127.0.0.1:9/cat.png)") + "slides.html")
    expect(page.locator(".bd-no-picture")).to_contain_text("A cat")


def test_an_embed_contacts_its_host_only_when_clicked(page, publish, outside_requests):
    page.goto(publish("{%youtube abc %}"), wait_until="networkidle")
    assert outside_requests == []
    with page.expect_request("https://www.youtube-nocookie.com/embed/abc*"):
        page.get_by_text("Load from youtu.be").click()
    outside_requests.clear()


@pytest.mark.parametrize("view", ["", "slides.html"])
def test_mermaid_and_icons_load_only_where_used(page, publish, view):
    diagram = '```mermaid\ngraph LR; 貓-->b["<img src=x onerror=window.ran=1>"]\nclick b "javascript:x"\n```'
    address = publish(f'<i class="fa fa-star"></i>\n\n{diagram}', files={"plain.md": "a"})
    page.goto(address + view)
    expect(page.locator(".bd-drawing svg")).to_contain_text("貓")
    assert page.locator("[onerror], [href^=javascript]").count() == 0
    assert "FontAwesome" in page.locator(".fa").evaluate(
        "icon => getComputedStyle(icon).fontFamily"
    )
    page.goto(f"{address}../plain/{view}", wait_until="networkidle")
    loaded = " ".join(
        page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    )
    assert not [
        name
        for name in ("mermaid", "icons", "maths", "worker.js", "editor", "vega")
        if f"/{name}" in loaded.replace("/workers/", "")
    ]


def test_code_is_legible_in_every_theme(page, publish, deck, violations):
    themes = [path.stem for path in assets.path("themes").glob("*.css")]
    content = deck("def f(x):  # Why.\n    return 'a', 1\nf(0)")
    files = {
        f"{theme}.md": f"---\nslideOptions:\n  theme: {theme}\n---\n{content}" for theme in themes
    }
    address = publish("a", files=files, execute=True, strict=True)
    for theme in themes:
        page.goto(f"{address}../{theme}/slides.html")
        page.wait_for_selector(".cm-content")
        assert violations(page, "[data-cell]") == [], theme


def test_a_slide_that_fits_keeps_its_size_and_an_authors_size_wins(page, publish):
    text = '## Title\n\n---\n\n<style>.small{font-size:9px}</style>\n\n<!-- .slide: class="small" -->\na'
    page.goto(publish(text) + "slides.html")
    page.wait_for_selector(".reveal.ready")
    assert show_slide(page, [0, 0]).evaluate("s => s.style.getPropertyValue('--bd-fit')") == "1.00"
    expect(show_slide(page, [1, 0])).to_have_css("font-size", "9px")


def test_a_centred_slide_moves_up_as_its_output_grows(open_cells):
    (cell,) = open_cells("for i in range(18): print(i)", view="slides.html")
    cell.result()
    expect(cell.output).to_be_in_viewport(ratio=1)


def test_reveals_own_words_and_the_pacing_clock_in_chinese(page, publish):
    text = (
        '---\nlang: zh-TW\n---\n<!-- .slide: data-timing="600" -->\n一\n\nNote: Time\n\n---\n\n二'
    )
    page.goto(publish(text, notes=True) + "slides.html")
    page.wait_for_function("Reveal.hasPlugin('notes')")
    expect(page.get_by_role("button", name="下一張")).to_be_visible()
    with page.expect_popup() as popup:
        page.keyboard.press("s")
    speaker = popup.value
    expect(speaker.locator(".pacing-title")).to_have_text("進度：這一張還剩多少時間")
    expect(speaker.locator(".pacing")).to_contain_text("00:09:")
    assert re.findall("[A-Za-z]{3,}", speaker.locator("body").inner_text()) == ["Time"]
    page.keyboard.press("Shift+Slash")
    expect(page.locator(".r-overlay")).to_contain_text("快速鍵")
    actions = page.locator(".r-overlay td:last-child").all_inner_texts()
    assert len(actions) > 10 and not re.search("[a-z]", "".join(actions))


def test_reduced_motion_turns_transitions_off(new_context, publish):
    address = publish("---\nslideOptions:\n  transition: zoom\n---\na\n\n- b " + FRAGMENT)
    for motion, transition in [("no-preference", "zoom"), ("reduce", "none")]:
        page = new_context(reduced_motion=motion).new_page()
        page.goto(f"{address}slides.html")
        page.wait_for_selector(".reveal.ready")
        assert page.evaluate("Reveal.getConfig().transition") == transition
    expect(page.locator(".fragment")).to_have_css("transition-duration", "0s")
