"""Builds a file or folder that comes with no MkDocs configuration."""

import os
import tempfile
from html import escape, unescape
from pathlib import Path
from typing import Any

import material
import platformdirs

from bowdrill.assets import PACKAGE
from bowdrill.cli.drafting import configure, drafting, run_mkdocs
from bowdrill.cli.sources import find_decks, readable
from bowdrill.hackmd.parser import parse, read_text
from bowdrill.languages import resolve
from bowdrill.plugin import BowdrillPlugin
from bowdrill.plugin.decks import OutsideDecks
from bowdrill.views.templating import fill


def build_decks(
    path: Path, output: Path, *, strict: bool = False, **options: Any
) -> dict[str, Path]:
    """Builds a site with these options of the plugin, and returns the decks that are in it."""
    root = path if path.is_dir() else path.parent
    with drafting(output, strict=strict) as draft, tempfile.TemporaryDirectory() as empty:
        decks = readable(find_decks(path))
        first = next(iter(decks.values()))
        # The start of the first deck is enough to tell the site's language.
        sample = parse(read_text(first)[:20_000], first, root)
        own = {
            "pages": "all",
            "root": str(root.absolute()),
            "cache": os.environ.get("BOWDRILL_CACHE") or platformdirs.user_cache_dir("bowdrill"),
            "failing_cells": "warning",
        }
        config = configure(
            PACKAGE / "material.yml",
            site_name=escape(path.resolve().name),
            docs_dir=empty,
            site_dir=str(draft),
            plugins=[{"bowdrill": own | options}],
        )
        config.theme["language"] = theme_language(sample.language)
        config.theme["interface_language"] = sample.language
        plugin = config.plugins["bowdrill"]
        assert isinstance(plugin, BowdrillPlugin)
        plugin.outside = OutsideDecks(decks, is_lone_file=path.is_file())
        run_mkdocs(config)
        if not (draft / "index.html").exists():
            front = front_page(plugin, unescape(config.site_name))
            (draft / "index.html").write_text(front, encoding="utf-8")
    return decks


def theme_language(language: str) -> str:
    """Returns the nearest language for which Material has translations."""
    known = Path(material.__file__).parent.glob("templates/partials/languages/*.html")
    return resolve(language, [path.stem for path in known])


def front_page(plugin: BowdrillPlugin, name: str) -> str:
    """Renders a page that leads to the first lesson, whose navigation lists the others."""
    lessons = [compiled.lesson for compiled in plugin.compiled.values()]
    return fill("front.html", name=name, lessons=lessons)
