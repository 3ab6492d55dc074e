"""The MkDocs plugin: hands each deck to the compiler, and its results to MkDocs."""

import logging
import posixpath
import re
from html import escape, unescape
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from mkdocs.config import base
from mkdocs.config import config_options as option
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import File, Files
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents

from bowdrill import assets, limits
from bowdrill.compiler import Compiled
from bowdrill.document import Document
from bowdrill.lesson import Settings
from bowdrill.output.incremental import Job, compile_if_changed
from bowdrill.output.search import SearchedPage, search_files
from bowdrill.output.site import write_lessons
from bowdrill.problems import BuildError
from bowdrill.strings import strings
from bowdrill.unpublished import private_files, source_of
from bowdrill.views import frame
from bowdrill.views.page import headings

log = logging.getLogger("mkdocs.plugins.bowdrill")

ASKS_FOR_US = re.compile(
    r"\A\W*---.*?^(type:\s*[\"']?slide|slideOptions:|bowdrill:).*?^---", re.S | re.M | re.I
)


class Options(base.Config):  # type: ignore[no-untyped-call]
    pages = option.Choice(("slides", "all"), default="slides")
    root = option.Optional(option.Dir(exists=True))
    cache = option.Dir(default="build/cache/bowdrill")
    execute = option.Type(bool, default=False)
    cell_seconds = option.Type((int, float), default=limits.CELL_SECONDS)
    failing_cells = option.Choice(("error", "warning"), default="error")
    notes = option.Type(bool, default=False)
    fetch_images = option.Type(bool, default=False)
    package_index = option.Type(str, default="")
    slide_options = option.Type(dict, default={})
    widgets = option.Type(dict, default={})
    editions = option.Type(dict, default={})


class BowdrillPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    def __init__(self) -> None:
        # Set by `bowdrill build`, whose decks lie anywhere and whose language is not configured.
        self.outside_decks: dict[str, Path] | None = None
        self.compiled: dict[str, Compiled] = {}

    def on_config(self, config: MkDocsConfig) -> None:
        if self.config.pages == "all":
            config.theme.static_templates.clear()  # 404.html and the sitemap need absolute links.
            text = strings(config.theme.get("language") or "en")
            for palette in config.theme.get("palette") or []:
                if isinstance(palette, dict) and "toggle" in palette:
                    toggle = palette["toggle"]
                    toggle["name"] = text.get(toggle["name"], toggle["name"])

    @event_priority(-50)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        decks = self.take_decks(files, config)
        pages = {f.src_uri: f.dest_uri for f in files if f.is_documentation_page()}
        edition = Path(config.site_dir).name if self.config.editions else ""
        settings = Settings(
            cache=Path(self.config.cache),
            notes=self.config.notes,
            fetch_images=self.config.fetch_images,
            package_index=self.config.package_index,
            site_url=config.site_url or "",
            edition=edition,
            editions=self.config.editions,
            widgets=self.config.widgets,
            slide_options=self.config.slide_options,
            folders={name: re.sub(r"(^|/)index\.html$", "", to) for name, to in pages.items()},
            decks=frozenset(decks),
        )
        self.compiled, errors = {}, []
        for source, path in decks.items():
            try:
                self.compiled[source] = compiled = self.compile(path, source, settings, config)
            except (BuildError, OSError) as error:
                errors.append(str(error))
                continue
            for problem in compiled.problems:
                log.log(logging.INFO if problem.is_notice else logging.WARNING, "%s", problem)
            for failure in compiled.failures:
                (errors.append if self.config.failing_cells == "error" else log.warning)(
                    str(failure)
                )
        if errors:
            raise PluginError("\n".join(errors))
        documents = [compiled.lesson.document for compiled in self.compiled.values()]
        if not self.config.notes and any(document.has_notes for document in documents):
            switch = "--notes" if self.outside_decks else "`notes: true`"
            log.info("left out the speaker notes: %s publishes them", switch)
        if not self.outside_decks:
            hold_back_private_files(documents, files, config)
        elif len(documents) == 1:
            config.site_name = escape(documents[0].title)
        if self.config.pages == "all":
            for file in [file for file in files if frame.UNUSED_FILE.search(file.src_uri)]:
                files.remove(file)

    def take_decks(self, files: Files, config: MkDocsConfig) -> dict[str, Path]:
        """Replaces each deck by an empty page: MkDocs itself must not parse it."""
        decks = dict(self.outside_decks or {})
        for file in list(files.documentation_pages()):
            if file.abs_src_path and file.src_uri.endswith(".md"):
                path = Path(file.abs_src_path)
                if self.config.pages == "all" or ASKS_FOR_US.match(
                    path.read_text("utf-8", "replace")
                ):
                    decks[file.src_uri] = path
                    files.remove(file)
        for source in decks:
            stand_in = File.generated(config, source, content="")
            stem = posixpath.splitext(source)[0]
            is_index = posixpath.basename(stem) == "index"
            stand_in.dest_uri = f"{stem}.html" if is_index else f"{stem}/index.html"
            files.append(stand_in)
        return decks

    def compile(
        self, path: Path, source: str, settings: Settings, config: MkDocsConfig
    ) -> Compiled:
        root = Path(self.config.root or config.docs_dir)
        language = None if self.outside_decks is not None else config.theme.get("language")
        seconds = self.config.cell_seconds if self.config.execute else None
        return compile_if_changed(Job(path, source, root, language, settings, seconds))

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        if compiled := self.compiled.get(page.file.src_uri):
            document = compiled.lesson.document
            # Material's templates do not escape what they are given.
            page.meta = {"title": escape(document.title)}
            if description := document.front_matter.description:
                page.meta["description"] = escape(description)
            if hidden := document.front_matter.hide:
                page.meta["hide"] = list(hidden)

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        if not (compiled := self.compiled.get(page.file.src_uri)):
            return html
        top: list[AnchorLink] = []
        for heading in headings(compiled.lesson):
            siblings = top
            while siblings and siblings[-1].level < heading.level:
                siblings = siblings[-1].children
            if heading.level <= 3:
                siblings.append(AnchorLink(escape(heading.text), heading.id, heading.level))
        page.toc = TableOfContents(top)
        return compiled.page

    def on_env(self, _: Any, /, *, config: MkDocsConfig, files: Files) -> None:
        if config.theme.name != "bowdrill":
            return
        pages = [
            SearchedPage(file.url, unescape(file.page.title or ""), file.page.content or "")
            for file in files.documentation_pages()
            if file.page
        ]
        for name, content in search_files(pages, config.theme["language"]).items():
            files.append(File.generated(config, name, content=content))

    def on_post_page(self, output: str, /, *, page: Page, config: MkDocsConfig) -> str:
        if self.config.pages == "all":
            depth = page.file.dest_uri.count("/") + bool(self.config.editions)
            output = frame.restyled(output, "../" * depth + assets.address("web"))
        if compiled := self.compiled.get(page.file.src_uri):
            output = frame.for_lesson(output, compiled.lesson.document.language, compiled.page_head)
        return output

    @event_priority(-50)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        if self.compiled:
            write_lessons(
                site.parent if self.config.editions else site, site, self.compiled.values()
            )


def hold_back_private_files(documents: list[Document], files: Files, config: MkDocsConfig) -> None:
    """MkDocs copies all of `docs_dir`. A lesson has its own copies of what it shows."""
    private = {path for document in documents for path in private_files(document)}
    found = [
        file
        for file in files
        if private
        and file.abs_src_path
        and not file.is_documentation_page()
        and source_of(Path(file.abs_src_path).resolve()) in private
    ]
    if not found:
        return
    others = [file for file in files if file.is_documentation_page() or file.is_css()]
    texts = [file.content_bytes.decode("utf-8", "replace") for file in others]
    texts += [css for document in documents for css in document.styles]
    texts += map(str, [*config.extra_css, *config.extra_javascript, *config.theme.values()])
    mentions = unquote("\n".join(texts))
    for file in found:
        # A name in running text, as in "set it in settings.py", is no reason to publish.
        name = re.escape(posixpath.basename(file.src_uri))
        if not re.search(rf"""(^|[/(<="']|]:\s*){name}($|[\s)>"'#?])""", mentions, re.MULTILINE):
            files.remove(file)
