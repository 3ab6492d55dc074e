"""Walks through a deck in a browser, and reads what it shows."""

from collections.abc import Callable, Iterable

from playwright.sync_api import Locator, Page

PLACES = """() => [...document.querySelectorAll(".slides > section")].flatMap((section, h) =>
  section.matches(".stack") ? [...section.children].map((_, v) => [h, v]) : [[h, 0]])"""
SHOW = """async ([h, v]) => {
  Reveal.slide(h, v, 999);
  await document.fonts.ready;
  const pictures = [...Reveal.getCurrentSlide().querySelectorAll("img")];
  const patience = new Promise((resolve) => setTimeout(resolve, 5000));
  await Promise.race([Promise.allSettled(pictures.map((picture) => picture.decode())), patience]);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}"""
OVERFLOW = """([leastScale, selector]) => {
  const slide = Reveal.getCurrentSlide();
  const fit = slide.style.getPropertyValue("--bd-fit");
  if (fit < leastScale) slide.style.setProperty("--bd-fit", leastScale);
  const parts = [slide, ...(selector ? slide.querySelectorAll(selector) : [])];
  const found = parts.flatMap((part) => {
    const [wide, tall] = [part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight];
    const names = {".bd-output": "an output", ".katex-display": "a formula", section: "its content"};
    const name = Object.entries(names).find(([kind]) => part.matches(kind))?.[1] ?? "its code";
    const mayBeTall = part.matches(".katex-display, [data-crowded] .bd-code *");
    return [wide > 3 && `${name} is ${wide} px too wide`, tall > 1 && !mayBeTall && `${name} is ${tall} px too tall`];
  });
  slide.style.setProperty("--bd-fit", fit);
  return found.filter(Boolean);
}"""
TEXT = """(cell) => {
  const output = cell.querySelector("[data-output]").cloneNode(true);
  for (const part of output.querySelectorAll(".bd-drawing, .bd-verdict, .bd-controls")) part.remove();
  for (const part of output.querySelectorAll("td, th")) part.append(" ");
  return output.textContent.trim();
}"""
ANSWER = "(box, value) => Object.assign(box, { value }).form.requestSubmit()"
SCROLLING_PARTS = ".bd-output, .bd-listing, .cm-scroller, .katex-display"
SETTLED = "[data-state=done], [data-state=error], [data-state=stopped], [data-state=waiting]"


def slide_places(page: Page) -> list[list[int]]:
    page.wait_for_selector(".reveal.ready")
    places: list[list[int]] = page.evaluate(PLACES)
    return places


def show_slide(page: Page, place: list[int]) -> Locator:
    """Goes to a slide, shows all its fragments, and returns it."""
    page.evaluate(SHOW, place)
    return page.locator("section.present:not(.stack)").last


def overflow(page: Page, least_scale: float = 0, parts: str = SCROLLING_PARTS) -> list[str]:
    """Lists how the current slide and its `parts` fail to fit at no less than `least_scale`."""
    problems: list[str] = page.evaluate(OVERFLOW, [least_scale, parts])
    return problems


def cell_text(cell: Locator) -> str:
    return str(cell.evaluate(TEXT))


def cell_pictures(cell: Locator) -> list[str]:
    """Returns the descriptions of a cell's pictures. That of a chart holds its values."""
    pictures = cell.locator("[data-output] :is(.bd-drawing, .bd-bitmap)").all()
    return [
        f"a picture: {p.get_attribute('aria-label') or p.get_attribute('alt')}" for p in pictures
    ]


def settled_state(cell: Locator, seconds: float = 90) -> str:
    cell.and_(cell.page.locator(SETTLED)).wait_for(state="attached", timeout=seconds * 1000)
    return cell.get_attribute("data-state") or ""


def run_cell(cell: Locator, answers: Iterable[str] = ()) -> str:
    """Runs a cell, and returns the state in which it ends: "waiting" if the answers ran out."""
    cell.locator("[data-action=run]").click()
    state, _ = answer_questions(cell, answers, lambda: settled_state(cell))
    return state


def answer_questions(
    cell: Locator, answers: Iterable[str], wait: Callable[[], str]
) -> tuple[str, int]:
    """Answers each `input()` of a running cell. Returns its last state and the answers used.

    `wait` returns the cell's state once it has ended or asks a question.
    """
    state, used = wait(), 0
    for answer in answers:
        if state != "waiting":
            break
        # Not by the keyboard: the cell may be in a closed box, where nothing takes the focus.
        cell.locator(".bd-input input").evaluate(ANSWER, answer)
        state, used = wait(), used + 1
    return state, used
