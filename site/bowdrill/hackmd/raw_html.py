"""Where raw HTML ends, and the `<style>` blocks and `.slide` comments inside it."""

import functools
import re
from collections.abc import Iterable

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block

from bowdrill.hackmd.options import parse_attributes

# Both also match what is never closed, so that a search does not start over at each opener.
COMMENT = re.compile(r"<!--(.*?)(-->|\Z)", re.DOTALL)
STYLE = re.compile(r"<style\b[^<>]*>(.*?)(</style\s*>|\Z)", re.DOTALL | re.IGNORECASE)
COMMENT_THEN_TEXT = re.compile(r"<!--\s*\.element(?:(?!-->).)*-->\s*\S", re.IGNORECASE)
VERBATIM = re.compile(r"<(!--|pre\b|style\b|script\b|textarea\b)", re.IGNORECASE)


def raw_html_plugin(md: MarkdownIt) -> None:
    md.block.ruler.at("html_block", block, {"alt": ["paragraph", "reference", "blockquote"]})


def block(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    def text(line: int) -> str:
        return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]]

    if not text(start).startswith("<") or COMMENT_THEN_TEXT.match(text(start)):
        return False  # What follows the comment is still Markdown.
    if opener := re.match(r"<(!--|style\b)", text(start), re.IGNORECASE):
        closer = "-->" if opener[1] == "!--" else "</style"
        if state.bMarks[start] > last_position(closer, state.src):
            return False  # Never closed, it would swallow the rest of the slide.
    if not silent and not VERBATIM.match(text(start)):
        # A fence directly under <details> is still a fence.
        ends = (i for i in range(start + 1, end) if text(i)[:3] in ("", "```", "~~~"))
        end = next(ends, end)
    return html_block(state, start, end, silent)


@functools.lru_cache(maxsize=4)
def last_position(closer: str, source: str) -> int:
    return max((found.start() for found in re.finditer(closer, source, re.I)), default=-1)


def take_styles(html: str) -> tuple[str, list[str]]:
    """Returns the HTML without its closed `<style>` blocks, and their CSS."""
    blocks = STYLE.findall(COMMENT.sub("", html))
    styles = [without_imports(css) for css, is_closed in blocks if is_closed]
    return STYLE.sub(lambda found: "" if found[2] else found[0], html), styles


def without_imports(css: str) -> str:
    """Returns CSS that can neither pull in other style sheets nor end its own element."""
    unescaped = re.sub(r"@[\w-]*\\", "@unknown", css)
    css = re.sub(r"@import\b(?:\([^()]*\)|[^;\n])*;?", " ", unescaped, flags=re.IGNORECASE)
    return css.replace("</", r"<\/")


def slide_attributes(pieces: Iterable[str]) -> dict[str, str]:
    """Returns what the `.slide` comments in these pieces of HTML set."""
    attributes: dict[str, str] = {}
    for comment, is_closed in (found for html in pieces for found in COMMENT.findall(html)):
        kind, _, words = comment.partition(":")
        if is_closed and kind.strip().lower() == ".slide":
            for name, value in parse_attributes(words).items():
                more_classes = name == "class" and name in attributes
                attributes[name] = f"{attributes[name]} {value}" if more_classes else value
    return attributes
