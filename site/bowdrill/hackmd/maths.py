"""TeX, shielded from Markdown. A `maths` token's markup is `$` inline and `$$` for display."""

import re

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline

INLINE = re.compile(
    r"\$\$(?P<display>.{1,20000}?)\$\$"
    r"|\$(?!\s)(?P<inline>(?:\\.|[^$\\`]){1,5000}+)(?<!\s)\$(?!\d)"
    r"|\\\\\((?P<round>.{1,5000}?)\\\\\)"
    r"|\\\\\[(?P<square>.{1,5000}?)\\\\\]"
    r"|(?P<environment>\\begin\{(?P<name>[a-zA-Z*]+)\}.{0,20000}?\\end\{(?P=name)\})",
    re.DOTALL,
)
MAX_BLOCK_LINES = 500


def maths_plugin(md: MarkdownIt) -> None:
    md.inline.ruler.before("escape", "maths", inline_maths)
    interrupts = ["paragraph", "reference", "blockquote", "list"]
    md.block.ruler.before("table", "maths", block_maths, {"alt": interrupts})


def inline_maths(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "$\\":
        return False
    found = INLINE.match(state.src, state.pos, state.posMax)
    if not found:
        return False
    if not silent:
        token = state.push("maths", "", 0)
        inline = found["inline"] or found["round"]
        token.content = inline or found["display"] or found["square"] or found["environment"]
        token.markup = "$" if inline else "$$"
    state.pos = found.end()
    return True


def block_maths(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """Reads `$$` on lines of its own, so that an empty line, `-` or `=` inside stays TeX."""

    def text(line: int) -> str:
        return state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()

    if state.is_code_block(start) or not text(start).startswith("$$") or "$$" in text(start)[2:]:
        return False
    if state.src.count("$$", state.bMarks[min(state.line, start)], state.bMarks[start]) % 2:
        return False  # It closes a formula that began inside the paragraph.
    later = range(start + 1, min(end, start + MAX_BLOCK_LINES))
    last = next((line for line in later if "$$" in text(line)), None)
    if last is None:
        return False
    if silent:
        return True
    source, lines = (
        state.getLines(start, last + 1, state.blkIndent, False).strip(),
        [start, last + 1],
    )
    if source.endswith("$$") and text(last).count("$$") == 1:
        token = state.push("maths", "", 0)
        token.content, token.markup, token.map = source[2:-2], "$$", lines
    else:  # Text follows the formula.
        state.push("paragraph_open", "p", 1).map = lines
        token = state.push("inline", "", 0)
        token.content, token.children, token.map = source, [], lines
        state.push("paragraph_close", "p", -1)
    state.line = last + 1
    return True
