"""All that the views are given: a document, what was fetched for it, and its place in a site."""

import posixpath
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any

from bowdrill import assets
from bowdrill.document import Document
from bowdrill.front_matter import SlideOptions
from bowdrill.strings import strings


@dataclass(frozen=True)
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
    slide_options: SlideOptions = field(default_factory=dict)
    folders: Mapping[str, str] = field(default_factory=dict)  # Each file name's output folder.
    decks: frozenset[str] = frozenset()  # The file names that have slides.


@dataclass(frozen=True)
class Package:
    """A package that the site carries for the browser."""

    entry: Mapping[str, Any]  # As in a Pyodide lock file.
    file: Path


@dataclass(frozen=True)
class Lesson:
    document: Document
    file_name: str  # Within the build, as in `Settings.folders`.
    settings: Settings
    packages: Mapping[str, Package] = field(default_factory=dict)
    pictures: Mapping[str, Path] = field(default_factory=dict)  # Copies of remote ones, by address.

    @cached_property
    def folder(self) -> str:
        return self.settings.folders[self.file_name]

    @cached_property
    def name(self) -> str:
        return posixpath.basename(self.folder) or "index"

    @cached_property
    def place(self) -> str:
        """Returns the folder, from the site's root."""
        return posixpath.join(self.settings.edition, self.folder).strip("/")

    @property
    def work_name(self) -> str:
        """Returns the name under which students' work is filed.

        A README keeps its own name, since it is the home page only while there is no index.md.
        """
        stem = posixpath.splitext(self.file_name)[0]
        if posixpath.basename(stem) == "README":
            return posixpath.join(self.settings.edition, stem)
        return self.place

    @cached_property
    def to_root(self) -> str:
        steps = [step for step in self.place.split("/") if step]
        return "../" * len(steps) if steps else "./"

    @property
    def notebook(self) -> str:
        return f"{self.name}.ipynb"

    @property
    def data_archive(self) -> str:
        return f"{self.name}-data.zip"

    @cached_property
    def text(self) -> dict[str, str]:
        return strings(self.document.language)

    def asset(self, part: str, name: str) -> str:
        """Returns the address of a file of the runtime, from the lesson's folder."""
        return self.to_root + assets.address(part, name)
