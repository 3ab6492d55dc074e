"""What raw HTML and SVG may keep: no scripts, handlers or `javascript:` addresses."""

import itertools
import re
from collections.abc import Callable, Mapping

import nh3

HTML_TAGS = nh3.ALLOWED_TAGS | set(
    "address audio big caption font iframe input label picture source tfoot video".split()
)
SVG_TAGS = set(
    """svg g defs clipPath linearGradient radialGradient stop path rect circle ellipse line
    polyline polygon text tspan marker use symbol""".split()
)
COMMON = {"class", "id", "style", "title", "lang", "dir", "align", "width", "height", "aria-label"}
COMMON |= {"bgcolor", "valign"}
BY_TAG = {
    "a": {"href", "name", "target"},
    "audio": {"src", "controls", "loop"},
    "details": {"open"},
    "font": {"color", "size", "face"},
    "iframe": {"src", "allowfullscreen", "frameborder"},
    "img": {"src", "alt"},
    "input": {"checked"},
    "ol": {"start", "type", "reversed"},
    "source": {"src", "type"},
    "table": {"border", "cellpadding", "cellspacing"},
    "td": {"colspan", "rowspan"},
    "th": {"colspan", "rowspan", "scope"},
    "video": {"src", "poster", "controls", "loop", "muted", "autoplay"},
}
SVG_ATTRIBUTES = set(
    """viewBox d x y x1 x2 y1 y2 cx cy r rx ry dx dy points transform fill fill-opacity fill-rule
    stroke stroke-width stroke-opacity stroke-dasharray stroke-linecap stroke-linejoin
    stroke-miterlimit opacity clip-path text-anchor font-family font-size font-weight font-style
    baseline-shift dominant-baseline offset stop-color display gradientUnits marker-end
    marker-start refX refY orient markerWidth markerHeight href""".split()
)
FORCED = {
    "iframe": {"sandbox": "allow-scripts allow-same-origin allow-popups", "loading": "lazy"},
    "img": {"referrerpolicy": "no-referrer", "loading": "lazy"},
    "input": {"type": "checkbox", "disabled": "", "aria-label": "✓"},
}
ADDRESSES = {"href", "src", "poster", "data-src", "data-background-image", "data-background-video"}
PAGE_ADDRESSES = {"data-background-iframe", "data-preview-link"}
# Our own scripts, Material's or Reveal.js's would act on these.
RESERVED = re.compile(
    r"data-(cell|action|output|exercise|quiz|scores|draw|source|embed|control|button|player|root"
    r"|notes|markdown|md-.*|clipboard.*|preview-(image|video))$"
)
COMMENT_ATTRIBUTE = re.compile(r"id|class|style|data-[a-z0-9-]+")  # All that a comment may set.
SCHEME = re.compile(r"([a-z][a-z0-9+.-]*):", re.IGNORECASE)
PICTURE_FILE = re.compile(r"\.(png|jpe?g|gif|svg|webp|bmp|avif)([?#].*)?$", re.IGNORECASE)

Relocate = Callable[[str, str], str | None]  # (attribute, address) to the address to publish.


def safe_attribute(tag: str, name: str, value: str, relocate: Relocate) -> str | None:
    """Returns the value that the attribute may keep, or None."""
    if RESERVED.match(name):
        return None
    squeezed = re.sub(r"[\x00-\x20]", "", value)
    scheme = found[1].lower() if (found := SCHEME.match(squeezed)) else ""
    if name in PAGE_ADDRESSES or (tag == "iframe" and name in ("src", "data-src")):
        return value if scheme in ("http", "https") else None
    if name in ADDRESSES or (name == "data-background" and PICTURE_FILE.search(value)):
        is_picture = name != "href" and squeezed.lower().startswith("data:image/")
        is_known = scheme in ("", "http", "https", "mailto", "tel")
        return relocate(name, value.strip()) if is_picture or is_known else None
    if name.startswith("data-") and (scheme == "javascript" or re.search("[<>]", value)):
        return None
    return value


def safe_attributes(attributes: Mapping[str, str], relocate: Relocate) -> dict[str, str]:
    """Returns the attributes of a comment that may be published."""
    checked = {
        name: safe_attribute("", name, value, relocate)
        for name, value in attributes.items()
        if COMMENT_ATTRIBUTE.fullmatch(name)
    }
    return {name: value for name, value in checked.items() if value is not None}


def cleaner(
    relocate: Relocate = lambda _, address: address, *, svg: bool = False
) -> Callable[[str], str]:
    attributes = {"*": COMMON, **BY_TAG, **dict.fromkeys(SVG_TAGS, SVG_ATTRIBUTES)}
    rules = nh3.Cleaner(
        tags=HTML_TAGS | SVG_TAGS if svg else HTML_TAGS,
        clean_content_tags={"script", "style", "title", "metadata"},
        attributes=attributes,
        generic_attribute_prefixes={"data-"},
        set_tag_attribute_values=FORCED,
        url_schemes={"http", "https", "mailto", "tel", "data"},
        attribute_filter=lambda tag, name, value: safe_attribute(tag, name, value, relocate),
    )
    return lambda html: in_fixed_order(rules.clean(html))


def in_fixed_order(html: str) -> str:
    """Sorts the forced attributes. nh3 adds them in a random order, so builds would differ."""
    for forced in FORCED.values():
        written = [f' {name}="{value}"' for name, value in forced.items()]
        for order in itertools.permutations(written):
            html = html.replace("".join(order), "".join(written))
    return html


clean_output = cleaner(svg=True)  # For what cells and drawing libraries make.
