"""`==mark==` and `++insert++`, and emphasis that works next to Chinese punctuation."""

import re
from collections.abc import Callable

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis, strikethrough
from markdown_it.rules_inline.state_inline import Delimiter

Rule = Callable[[StateInline, bool], bool]

TAGS = {ord("="): "mark", ord("+"): "ins"}
CJK = re.compile("[\u2e80-\u9fff\uac00-\ud7af\uf900-\ufaff\ufe30-\ufe4f\uff00-\uffef]")


def marks_plugin(md: MarkdownIt) -> None:
    md.inline.ruler.before("emphasis", "marks", cjk_friendly(open_or_close))
    md.inline.ruler.at("emphasis", cjk_friendly(emphasis.tokenize))
    md.inline.ruler.at("strikethrough", cjk_friendly(strikethrough.tokenize))
    md.inline.ruler2.before("emphasis", "marks", pair_up)


def open_or_close(state: StateInline, silent: bool) -> bool:
    pair = state.src[state.pos : min(state.pos + 2, state.posMax)]
    if silent or pair not in ("==", "++"):
        return False
    run = state.scanDelims(state.pos, True)
    token = state.push("text", "", 0)
    token.content = pair[0] * run.length
    if run.length == 2:
        index = len(state.tokens) - 1
        state.delimiters.append(Delimiter(ord(pair[0]), 0, index, -1, run.can_open, run.can_close))
    state.pos += run.length
    return True


def pair_up(state: StateInline) -> None:
    nested = [meta["delimiters"] for meta in state.tokens_meta if meta and "delimiters" in meta]
    for delimiters in [state.delimiters, *nested]:
        for opener in delimiters:
            if opener.marker in TAGS and opener.end != -1:
                tag = TAGS[opener.marker]
                first, last = state.tokens[opener.token], state.tokens[delimiters[opener.end].token]
                first.type, first.tag, first.nesting, first.content = f"{tag}_open", tag, 1, ""
                last.type, last.tag, last.nesting, last.content = f"{tag}_close", tag, -1, ""


def cjk_friendly(rule: Rule) -> Rule:
    """Lets `**提示：**` be bold next to Chinese, where CommonMark would want a space."""

    def friendly(state: StateInline, silent: bool) -> bool:
        start, known = state.pos, len(state.delimiters)
        if not rule(state, silent):
            return False
        before = state.src[start - 1] if start else " "
        after = state.src[state.pos] if state.pos < state.posMax else " "
        if state.src[start] != "_" and CJK.search(before + after):
            for delimiter in state.delimiters[known:]:
                delimiter.open, delimiter.close = not after.isspace(), not before.isspace()
        return True

    return friendly
