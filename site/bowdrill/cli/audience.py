"""Takes the speaker notes out of a built site, for everyone but the presenter.

That copy is worked out from the site's own files, so it holds however and whenever they were built.
"""

import functools
import json
import re
from pathlib import Path
from urllib.parse import quote

from selectolax.lexbor import LexborHTMLParser

from bowdrill.output.site import MANIFEST, manifest_entry

# Some file systems ignore case, so every test of a name here does too.
ATTACHMENT = re.compile(r"files/[0-9a-f]{10}/[^/]+", re.IGNORECASE)
VIEWS = ("index.html", "slides.html")


def find_file(root: Path, name: str) -> Path | None:
    """Finds a file or folder, unless it is hidden or lies outside the resolved `root`."""
    try:
        named = root / name
        path = named.resolve()
        steps = [*named.relative_to(root).parts, *path.relative_to(root).parts]
        if any(step.startswith(".") for step in steps) or not path.exists():
            return None
    except (OSError, ValueError, RuntimeError):  # Outside, too long, a NUL, or a loop of links.
        return None
    return path


def is_for_notes_only(path: Path) -> bool:
    """Tells whether this is a lesson's picture or other file that only a note refers to."""
    address = "/".join(path.parts[-3:])
    if not ATTACHMENT.fullmatch(address):
        return False
    views = [path.parents[2] / view for view in VIEWS]
    return not any(quote(address).encode() in public_page(view) for view in views if view.is_file())


def public_version(root: Path, path: Path) -> bytes | None:
    """Returns the audience's copy of a file, or None if it is the same for everyone."""
    if path.suffix.casefold() == ".html":
        return public_page(path)
    if path.name.casefold() == MANIFEST:
        return public_manifest(root, path)
    return None


def public_page(path: Path) -> bytes:
    status = path.stat()
    return without_notes(path, (status.st_mtime_ns, status.st_size))


@functools.lru_cache(maxsize=300)
def without_notes(path: Path, _version: object) -> bytes:
    html = path.read_bytes()
    if b"<aside" not in html:
        return html
    page = LexborHTMLParser(html)
    notes = page.css(".reveal aside.notes:not([data-prose])")
    for aside in reversed(notes):  # Inner ones first.
        aside.decompose()
    return (page.html or "").encode() if notes else html


def public_manifest(root: Path, manifest: Path) -> bytes:
    """Lists just what the audience can fetch, or their offline copy would fail."""
    try:
        listed = dict(json.loads(manifest.read_bytes()))
    except (ValueError, TypeError):
        return b"{}"
    public = {}
    for name, entry in listed.items():
        path = find_file(root, str(manifest.parent / str(name)))
        if path and path.is_file() and not is_for_notes_only(path):
            is_page = path.suffix.casefold() == ".html"
            public[name] = manifest_entry(public_page(path)) if is_page else entry
    return json.dumps(public).encode()
