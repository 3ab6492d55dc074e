"""Builds a file or folder that comes with no MkDocs configuration."""

import os
import tempfile
from html import escape
from pathlib import Path
from typing import Any
from urllib.parse import quote

import material
import platformdirs

from bowdrill.assets import PACKAGE
from bowdrill.cli.drafting import configure, drafting, run_mkdocs
from bowdrill.cli.sources import find_decks, readable
from bowdrill.hackmd.parser import parse, read_text
from bowdrill.plugin import BowdrillPlugin


def build_decks(
    path: Path, output: Path, *, strict: bool = False, **options: Any
) -> dict[str, Path]:
    """`options` are the plugin's. Returns the decks that were built."""
    root = path if path.is_dir() else path.parent
    with drafting(output, strict=strict) as draft, tempfile.TemporaryDirectory() as empty:
        decks = readable(find_decks(path))
        first = next(iter(decks.values()))
        # Only its language counts: a sample may lack the comment that hides a slide.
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
            plugins=["search", {"bowdrill": own | options}],
        )
        config.theme["language"] = theme_language(sample.language)
        plugin = config.plugins["bowdrill"]
        assert isinstance(plugin, BowdrillPlugin)
        plugin.outside_decks = decks
        run_mkdocs(config)
        if not (draft / "index.html").exists():
            titles = {c.lesson.folder: c.lesson.document.title for c in plugin.compiled.values()}
            (draft / "index.html").write_text(
                front_page(config.site_name, titles), encoding="utf-8"
            )
    return decks


def theme_language(language: str) -> str:
    known = Path(material.__file__).parent.glob("templates/partials/languages/*.html")
    names = {path.stem.lower(): path.stem for path in known}
    return names.get(language.lower()) or names.get(language.lower().partition("-")[0]) or "en"


def front_page(title_html: str, folders: dict[str, str]) -> str:
    """Leads to the first folder, whose page lists the others."""
    links = "".join(
        f'<li><a href="{quote(folder)}/index.html">{escape(name)}</a></li>'
        for folder, name in folders.items()
    )
    return (
        f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{title_html}</title>'
        f'<meta http-equiv="refresh" content="0; url={quote(next(iter(folders)))}/index.html">'
        f'<link rel="icon" href="data:,"></head><body><ul>{links}</ul></body></html>'
    )
