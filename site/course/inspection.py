"""Walks through a deck in a browser, for the preview and the tests."""

from collections.abc import Iterable

from playwright.sync_api import Locator, Page

PLACES = """() => [...document.querySelectorAll(".slides > section")].flatMap((section, h) =>
  section.matches(".stack") ? [...section.children].map((_, v) => [h, v]) : [[h, 0]])"""
SHOW = """async ([h, v]) => {
  Reveal.slide(h, v, 999);
  await document.fonts.ready;
  const pictures = [...Reveal.getCurrentSlide().querySelectorAll("img")];
  await Promise.allSettled(pictures.map((picture) => picture.decode()));
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
}"""
OVERFLOW = """(leastScale) => {
  const slide = Reveal.getCurrentSlide();
  const fit = slide.style.getPropertyValue("--bd-fit");
  if (fit < leastScale) slide.style.setProperty("--bd-fit", leastScale);
  const parts = [slide, ...slide.querySelectorAll(".bd-output, .bd-listing, .cm-scroller, .katex-display")];
  const found = parts.flatMap((part) => {
    const [wide, tall] = [part.scrollWidth - part.clientWidth, part.scrollHeight - part.clientHeight];
    const name = part === slide ? "the slide" : part.className.split(" ")[0];
    const mayBeTall = part.matches(".katex-display, [data-crowded] .bd-code *");
    return [wide > 3 && `${name} is ${wide} px too wide`, tall > 1 && !mayBeTall && `${name} is ${tall} px too tall`];
  });
  for (const svg of slide.querySelectorAll(".bd-drawing > svg")) {
    const [natural, box] = [parseFloat(svg.style.width) * 20, svg.viewBox.baseVal];
    const scale = Math.min(svg.clientWidth, (svg.clientHeight * box.width) / box.height) / natural;
    const sizes = [...svg.querySelectorAll("text")].map((text) => parseFloat(text.getAttribute("font-size")));
    const pixels = (Math.max(...sizes) * scale * natural) / box.width;
    if (svg.clientWidth && sizes.length && pixels < 13) found.push(`a drawing's text is only ${pixels.toFixed(0)} px`);
  }
  slide.style.setProperty("--bd-fit", fit);
  return found.filter(Boolean);
}"""
TEXT = """(cell) => {
  const output = cell.querySelector("[data-output]").cloneNode(true);
  for (const part of output.querySelectorAll(".bd-drawing, .bd-verdict, .bd-controls")) part.remove();
  for (const part of output.querySelectorAll("td, th")) part.append(" ");
  return output.textContent.trim();
}"""
SETTLED = "[data-state=done], [data-state=error], [data-state=stopped], [data-state=waiting]"


def slide_places(page: Page) -> list[list[int]]:
    page.wait_for_selector(".reveal.ready")
    places: list[list[int]] = page.evaluate(PLACES)
    return places


def show_slide(page: Page, place: list[int]) -> Locator:
    """With all its fragments showing."""
    page.evaluate(SHOW, place)
    return page.locator("section.present:not(.stack)").last


def overflow(page: Page, least_scale: float = 1) -> list[str]:
    """How the current slide fails to fit, if it may shrink no further than this."""
    problems: list[str] = page.evaluate(OVERFLOW, least_scale)
    return problems


def cell_text(cell: Locator) -> str:
    return str(cell.evaluate(TEXT))


def settled_state(cell: Locator, seconds: float = 90) -> str:
    cell.and_(cell.page.locator(SETTLED)).wait_for(state="attached", timeout=seconds * 1000)
    return cell.get_attribute("data-state") or ""


def run_cell(cell: Locator, answers: Iterable[str] = ()) -> str:
    """Returns the state in which it ends, or "waiting" if the answers ran out."""
    cell.locator("[data-action=run]").click()
    for answer in answers:
        if settled_state(cell) == "waiting":
            cell.locator(".bd-input input").fill(answer)
            cell.locator(".bd-input input").press("Enter")
    return settled_state(cell)
