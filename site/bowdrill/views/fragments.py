"""Applies `<!-- .element: class="fragment" -->` comments to the elements that they mean."""

import re

from selectolax.lexbor import LexborHTMLParser, LexborNode

from bowdrill.hackmd.options import parse_attributes
from bowdrill.views.sanitise import COMMENT_ATTRIBUTE

COMMENT = re.compile(r"<!--\s*\.element:?(.*?)-->", re.DOTALL | re.IGNORECASE)
MARKUP = {"a", "code", "del", "em", "ins", "mark", "s", "span", "strong", "sub", "sup"}


def apply_element_comments(html: str) -> str:
    if ".element" not in html.lower():
        return html
    body = LexborHTMLParser(f"<body>{html}").body
    assert body
    for node in list(body.traverse(include_text=True)):
        found = node.is_comment_node and COMMENT.fullmatch(node.html or "")
        target = found and meant_by(node)
        if not found or not target:
            continue
        for name, value in parse_attributes(found[1]).items():
            earlier = target.attributes.get("class") if name == "class" else None
            if COMMENT_ATTRIBUTE.fullmatch(name):
                target.attrs[name] = f"{earlier} {value}" if earlier else value
    return body.inner_html or ""


def meant_by(comment: LexborNode) -> LexborNode | None:
    """Returns the element directly before the comment, or else the one around it."""
    before = comment.prev
    while before and (before.tag == "br" or before.is_comment_node or is_blank(before)):
        before = before.prev
    target = before if before and before.is_element_node else comment.parent
    if before and target is before and before.tag in MARKUP and ends_item(comment, before):
        target = comment.parent
    around = target and target.parent
    # In a loose list, the bullet should not show before its text.
    if target and around and (target.tag, around.tag) == ("p", "li"):
        return around if next(around.iter()).mem_id == target.mem_id else target
    return target


def ends_item(comment: LexborNode, before: LexborNode) -> bool:
    """Tells whether this is a list item's only comment, after its text.

    A comment that follows an author's own `span` is meant for that span.
    """
    parent = comment.parent
    is_own_span = before.tag == "span" and before.attributes.get("class") != "bd-slot"
    if not parent or is_own_span or "li" not in (parent.tag, parent.parent and parent.parent.tag):
        return False
    parts = list(parent.iter(include_text=True))
    rest = parts[[part.mem_id for part in parts].index(comment.mem_id) + 1 :]
    is_alone = len([part for part in parts if part.is_comment_node]) == 1
    return is_alone and all(is_blank(part) or part.tag in ("ul", "ol") for part in rest)


def is_blank(node: LexborNode) -> bool:
    return node.is_text_node and not (node.text_content or "").strip()
