"""A document on its way into a site: where it goes, and the files that go with it."""

import hashlib
import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote, urlsplit

from bowdrill import assets
from bowdrill.attachments import NOT_XML, can_hold_scripts, is_publishable, without_scripts
from bowdrill.document import Document
from bowdrill.downloads import fetch_image
from bowdrill.strings import strings


@dataclass
class Settings:
    """What holds for every lesson of a build."""

    cache: Path
    notes: bool = False
    fetch_images: bool = False
    package_index: str = ""
    site_url: str = ""
    edition: str = ""  # This build's folder under the site's root, if there are several.
    editions: Mapping[str, str] = field(default_factory=dict)  # Each folder, and its name.
    widgets: Mapping[str, str] = field(default_factory=dict)
    slide_options: Mapping[str, Any] = field(default_factory=dict)
    folders: Mapping[str, str] = field(default_factory=dict)  # Each source's output folder.
    decks: frozenset[str] = frozenset()  # The sources that have slides.


@dataclass
class Lesson:
    document: Document
    source: str  # The file's name within the build, as in `Settings.folders`.
    settings: Settings
    files: dict[str, Path] = field(default_factory=dict)  # To copy into the lesson's folder.
    parts: set[str] = field(default_factory=set)  # Of the runtime, such as "mermaid".
    widgets: set[str] = field(default_factory=set)
    packages: dict[str, Any] = field(default_factory=dict)  # As in a Pyodide lock file.

    @cached_property
    def folder(self) -> str:
        return self.settings.folders[self.source]

    @cached_property
    def name(self) -> str:
        return posixpath.basename(self.folder) or "index"

    @cached_property
    def place(self) -> str:
        """The folder, from the site's root. Saved work is filed under it."""
        return posixpath.join(self.settings.edition, self.folder).strip("/")

    @cached_property
    def to_root(self) -> str:
        return "../" * len([step for step in self.place.split("/") if step]) or "./"

    @property
    def data_archive(self) -> str:
        return f"{self.name}-data.zip"

    @cached_property
    def text(self) -> dict[str, str]:
        return strings(self.document.language)

    def asset(self, part: str, name: str = "") -> str:
        self.parts.add(part)
        return self.to_root + assets.address(part, name)

    def publish(self, path: Path, suffix: str = "") -> str:
        """The file's address, from the lesson's folder."""
        name = f"files/{hashlib.sha256(path.read_bytes()).hexdigest()[:10]}/{path.name}{suffix}"
        self.files[name] = path
        self.document.inputs.add(path)
        return quote(name)

    def publish_data(self, path: Path) -> str:
        """Python gets the file as it is, so a browser must not take it for a page."""
        return self.publish(path, ".txt" * can_hold_scripts(path))

    def publish_linked(self, path: Path, line: int) -> str | None:
        """An SVG goes out without its scripts, which would run if it were opened on its own."""
        if path.suffix.lower() != ".svg":
            return self.publish(path)
        self.document.inputs.add(path)
        try:
            return self.publish(without_scripts(path, self.settings.cache))
        except NOT_XML as error:
            self.document.warn(line, f"the picture {path.name} is not valid SVG: {error}")
            return None

    def relocate(self, attribute: str, address: str, view: str, line: int) -> str | None:
        """Where a link or picture in the source points in the site."""
        try:
            url = urlsplit(address)
        except ValueError:
            self.document.warn(line, f"not a valid address: {address}")
            return None
        if url.scheme or url.netloc:
            wanted = self.settings.fetch_images and attribute != "href" and url.scheme[:4] == "http"
            copy = wanted and fetch_image(address, self.settings.cache, self.document, line)
            return self.publish_linked(copy, line) if copy else address
        if not url.path:
            return f"#/{url.fragment}" if view == "slides" and url.fragment[:1] != "/" else address
        name = unquote(url.path)
        source = posixpath.normpath(posixpath.join(posixpath.dirname(self.source), name))
        for candidate in (source, f"{source}.md"):
            if attribute == "href" and candidate in self.settings.folders:
                return self.link(candidate, url.fragment, view)
        path = self.document.find(name) or self.document.find(unquote(address))
        if path and is_publishable(path):
            return self.publish_linked(path, line)
        what = "link target" if attribute == "href" else "picture"
        cause = "is of a kind that is not published" if path else "is not in the source folder"
        if path and path.suffix.lower() in (".md", ".markdown"):
            cause = "is not part of this build: build the folder that holds both"
        self.document.warn(line, f"the {what} {name} {cause}")
        return address if attribute == "href" else "data:,"

    def link(self, source: str, fragment: str, view: str) -> str:
        target = self.settings.folders[source]
        path = quote(posixpath.relpath(f"/{target}", f"/{self.folder}"))
        if target.endswith(".html"):
            return path + (fragment and f"#{fragment}")
        if view == "slides" and source in self.settings.decks and target:
            return f"{path}/slides.html" + (fragment and f"#/{fragment}")
        return f"{path}/" + (fragment and f"#{fragment}")
