"""The course at the projector."""

import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from bowdrill.cli.checking.inspection import overflow, run_cell, show_slide, slide_places
from bowdrill.cli.server import start_server
from tests.course.lessons import (
    LANGUAGES,
    LESSONS,
    PAGES,
    SITE,
    address,
    matrix,
    source,
    without_python,
)

# Shows all slides one under another, so that one run of axe sees them all.
UNROLL = """() => {
  for (const box of document.querySelectorAll("html, body, .reveal, .slides, .slides section")) {
    box.removeAttribute("hidden");
    box.removeAttribute("aria-hidden");
    box.removeAttribute("inert");
    box.classList.remove("past", "future");
    box.style.cssText = "display:block;position:static;transform:none;opacity:1;visibility:visible";
    if (!box.matches("section:not(.stack)")) box.style.cssText += "height:auto;overflow:visible";
  }
  for (const part of document.querySelectorAll(".fragment")) part.classList.remove("fragment");
  for (const slide of document.querySelectorAll(".slides section")) slide.style.transition = "none";
}"""
TINY_TEXT = """(slide) => [...slide.querySelectorAll(".bd-drawing > svg")].flatMap((svg) => {
  const box = svg.viewBox.baseVal;
  const scale = Math.min(svg.clientWidth / box.width, svg.clientHeight / box.height);
  const sizes = [...svg.querySelectorAll("text")].map((text) => parseFloat(text.getAttribute("font-size")));
  const pixels = Math.max(...sizes) * scale;
  return svg.clientWidth && sizes.length && pixels < 13 ? [`a drawing's text is only ${pixels.toFixed(0)} px`] : [];
})"""
# Gives the answers with the longest explanations, and opens all hints and solutions.
OPEN_EVERYTHING = """async (slide) => {
  const length = (box) => box.closest(".bd-answer").querySelector(".bd-why").textContent.length;
  const boxes = [...slide.querySelectorAll(".bd-answer input")].sort((a, b) => length(a) - length(b));
  const hints = [...slide.querySelectorAll(".bd-hint")].sort((a, b) => a.dataset.hint - b.dataset.hint);
  for (const part of [...boxes, ...slide.querySelectorAll("[data-action=answer]")]) part.click();
  const frame = () => new Promise(requestAnimationFrame);
  for (const hint of hints) {
    hint.open = true;
    await new Promise((done) => hint.addEventListener("toggle", done));
  }
  if (boxes.length || hints.length) await frame().then(frame).then(frame);
  return boxes.length + hints.length;
}"""


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize(
    ("language", "size", "scheme"),
    [
        ("en", (1280, 720), "light"),
        *matrix(
            ("zh-TW", (1024, 768), "dark"),
            ("zh-TW", (1280, 720), "light"),
            ("en", (1024, 768), "dark"),
        ),
    ],
)
def test_no_slide_overflows(new_context, course_url, language, name, size, scheme):
    context = new_context(viewport={"width": size[0], "height": size[1]}, color_scheme=scheme)
    page = without_python(context)
    page.goto(address(course_url, language, name) + "slides.html")
    problems = []
    for place in slide_places(page):
        slide = show_slide(page, place)
        found = overflow(page, least_scale=1) + slide.evaluate(TINY_TEXT)
        problems += [f"{place}: {problem}" for problem in found]
        if slide.evaluate(OPEN_EVERYTHING):
            problems += [f"{place}, opened: {p}" for p in overflow(page, least_scale=0.75)]
    assert problems == []


@pytest.mark.parametrize("name", PAGES)
@pytest.mark.parametrize(
    ("language", "scheme"),
    matrix(("zh-TW", "dark"), ("en", "light"), ("en", "dark"), ("zh-TW", "light")),
)
def test_a_deck_is_accessible(new_context, course_url, violations, language, scheme, name):
    context = new_context(color_scheme=scheme)
    page = without_python(context)
    page.goto(address(course_url, language, name) + "slides.html")
    page.wait_for_selector(".reveal.ready")
    assert violations(page) == []
    page.evaluate(UNROLL)
    assert page.locator(".slides :is(h2, h3)").last.is_visible()
    assert violations(page, ".slides") == []


@pytest.mark.matrix
def test_every_deck_prints_one_slide_a_page(tmp_path):
    subprocess.run(
        [Path(sys.executable).with_name("bowdrill"), "pdf", SITE, "-o", tmp_path], check=True
    )
    for language in LANGUAGES:
        for name in LESSONS:
            pages = PdfReader(tmp_path / language / f"{name}.pdf").pages
            assert len(pages) == len(source(language, name).slides), name


@pytest.mark.matrix
def test_the_saved_course_presents_without_its_server(page):
    server = start_server(SITE)
    root = f"http://127.0.0.1:{server.server_port}/"
    page.goto(address(root, "en", "index"))
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Save the whole site").click()
    expect(page.locator("dialog")).to_contain_text("now works without a network", timeout=180_000)
    server.shutdown()
    server.server_close()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.context.set_offline(True)
    page.goto(address(root, "zh-TW", "supervised") + "slides.html")
    places = {
        tag: [slide.section, slide.depth]
        for slide in source("zh-TW", "supervised").slides
        for tag in ("digits.npz", "widget digit-pad")
        if tag in slide.markdown
    }
    page.wait_for_selector(".reveal.ready")
    assert run_cell(show_slide(page, places["digits.npz"]).locator("[data-cell]")) == "done"
    pad = show_slide(page, places["widget digit-pad"])
    pad.locator(".pad-sketch").click()
    expect(pad.locator(".pad-guess:not(:empty)")).to_have_count(2)
