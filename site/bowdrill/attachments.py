"""Which of an author's files may go into a site. None may run a script at the site's address."""

import re
from pathlib import Path
from xml.etree import ElementTree

# What hosts serve as HTML or XML.
PAGE_SUFFIX = re.compile(
    r"\.([sx]?html?|xht|mht(ml)?|xml|xslt?|xsd|svgz?|rss|atom|rdf|mml|xul|kml|gpx)", re.IGNORECASE
)
ACTIVE_ELEMENTS = {"script", "iframe", "frame", "object", "embed", "meta"}
NOT_XML = (ElementTree.ParseError, ValueError, LookupError, RecursionError)

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")


def can_hold_scripts(path: Path) -> bool:
    return bool(PAGE_SUFFIX.fullmatch(path.suffix))


def is_publishable(path: Path) -> bool:
    """Refuses pages, and Markdown, which holds speaker notes. An SVG can be made safe."""
    suffix = path.suffix.lower()
    return suffix == ".svg" or not (can_hold_scripts(path) or suffix in (".md", ".markdown"))


def without_scripts(svg: Path) -> bytes:
    """Returns a harmless copy of the picture. Raises one of `NOT_XML`."""
    root = ElementTree.parse(svg).getroot()  # This already drops <?xml-stylesheet ?>.
    for element in root.iter():
        if local_name(element.tag) in ACTIVE_ELEMENTS:
            element.tag, element.text, element.attrib = "removed", "", {}
        for name, value in list(element.items()):
            squeezed = re.sub(r"[\x00-\x20]", "", value).lower()
            if local_name(name).startswith("on") or "javascript:" in squeezed:
                del element.attrib[name]
    content: bytes = ElementTree.tostring(root, encoding="utf-8")
    return content


def local_name(name: str) -> str:
    return name.rpartition("}")[2].lower()
