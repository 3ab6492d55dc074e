"""Names the author's files that go into a lesson's folder. Each function returns an address."""

import hashlib
from pathlib import Path
from urllib.parse import quote

from bowdrill.attachments import can_hold_scripts, without_scripts
from bowdrill.views.rendered import Needs, Rendered


def published(path: Path) -> Rendered[str]:
    return named_by_content(path.name, path, path)


def published_data(path: Path) -> Rendered[str]:
    """Publishes a file for Python unchanged, under a name that no browser takes for a page."""
    name = f"{path.name}.txt" if can_hold_scripts(path) else path.name
    return named_by_content(name, path, path)


def published_svg(path: Path) -> Rendered[str]:
    """Publishes an SVG without the scripts that would run if it were opened on its own.

    Raises one of `attachments.NOT_XML`.
    """
    return named_by_content(path.name, without_scripts(path), path)


def named_by_content(name: str, file: bytes | Path, origin: Path) -> Rendered[str]:
    place = f"files/{hashlib.sha256(content_of(file)).hexdigest()[:10]}/{name}"
    return Rendered(quote(place), Needs(files={place: file}, inputs=frozenset({origin})))


def content_of(file: bytes | Path) -> bytes:
    return file if isinstance(file, bytes) else file.read_bytes()
