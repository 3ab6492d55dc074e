"""The MkDocs plugin hands each deck to the compiler, and the results to MkDocs."""

import functools
import logging
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment
from mkdocs.config.base import ConfigErrors, ConfigWarnings, ValidationError
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.plugins import BasePlugin, event_priority
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from bowdrill.compiler import Compiled
from bowdrill.lesson import Settings
from bowdrill.output.incremental import PAGE_RENDERERS, Job, compile_if_changed
from bowdrill.output.site import write_lessons
from bowdrill.plugin import decks, pages, theming
from bowdrill.plugin.options import Options, placed, site_slide_options, without_unknown
from bowdrill.plugin.private import hold_back_private_files
from bowdrill.problems import BuildError, Problem

log = logging.getLogger("mkdocs.plugins.bowdrill")


def log_problems(problems: list[Problem]) -> None:
    for problem in problems:
        log.log(logging.INFO if problem.is_notice else logging.WARNING, "%s", problem)


class BowdrillPlugin(BasePlugin[Options]):  # type: ignore[no-untyped-call]
    """Answers MkDocs's events, which stand here in the order of a build."""

    def __init__(self) -> None:
        # `bowdrill build` sets this: its decks lie anywhere, and their language is not configured.
        self.outside: decks.OutsideDecks | None = None
        self.compiled: dict[str, Compiled] = {}
        self.environment = Environment()

    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        known, complaints = without_unknown(options, config_file_path)
        errors, warnings = super().load_config(known, config_file_path)
        errors = [
            (name, ValidationError(placed(str(error), name, config_file_path)))
            for name, error in errors
        ]
        return errors, [*warnings, *complaints]

    def on_config(self, config: MkDocsConfig) -> None:
        theming.configure(config, self.config)

    @event_priority(-50)
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if self.outside:
            paths = self.outside.paths
        else:
            paths = decks.take_decks(files, takes_all=self.config.pages == "all")
        is_lone_file = bool(self.outside and self.outside.is_lone_file)
        decks.add_stand_ins(paths, files, config, is_lone_file=is_lone_file)
        self.compile_all(paths, self.settings(paths, files, config), config)

        documents = [compiled.lesson.document for compiled in self.compiled.values()]
        if not self.config.notes and any(document.has_notes for document in documents):
            switch = "--notes" if self.outside else "`notes: true`"
            log.info("left out the speaker notes: %s publishes them", switch)
        if not self.outside:
            hold_back_private_files(documents, files, config)
        elif len(documents) == 1:
            config.site_name = escape(documents[0].title)

    def settings(self, paths: dict[str, Path], files: Files, config: MkDocsConfig) -> Settings:
        config_file = Path(config.config_file_path or "mkdocs.yml")
        slide_options, problems = site_slide_options(self.config, config_file)
        log_problems(problems)
        return Settings(
            cache=Path(self.config.cache),
            notes=self.config.notes,
            fetch_images=self.config.fetch_images,
            package_index=self.config.package_index,
            site_url=config.site_url or "",
            edition=Path(config.site_dir).name if self.config.editions else "",
            editions=self.config.editions,
            widgets=self.config.widgets,
            slide_options=slide_options,
            folders=decks.output_folders(files),
            decks=frozenset(paths),
        )

    def compile_all(self, paths: dict[str, Path], settings: Settings, config: MkDocsConfig) -> None:
        """Compiles every deck before it fails, so that one build names all the errors."""
        root = Path(self.config.root or config.docs_dir)
        language = None if self.outside else config.theme.get("language")
        seconds = self.config.cell_seconds if self.config.execute else None
        self.compiled, errors = {}, []
        for file_name, path in paths.items():
            try:
                compiled = compile_if_changed(
                    Job(path, file_name, root, language, settings, seconds)
                )
            except (BuildError, OSError) as error:
                errors.append(str(error))
                continue
            self.compiled[file_name] = compiled
            log_problems(compiled.problems)
            for failure in compiled.failures:
                if self.config.failing_cells == "error":
                    errors.append(str(failure))
                else:
                    log.warning("%s", failure)
        if errors:
            raise PluginError("\n".join(errors))

    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> None:
        if compiled := self.compiled.get(page.file.src_uri):
            page.meta = pages.metadata(compiled)

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        if compiled := self.compiled.get(page.file.src_uri):
            page.toc = pages.table_of_contents(compiled)
            return compiled.page.body
        return html

    def on_env(self, environment: Environment, /, *, config: MkDocsConfig, files: Files) -> None:
        self.environment = environment
        pages.supply_lesson_template(environment)
        if theming.is_ours(config):
            theming.supply(environment, files, config, self.config)

    @event_priority(-50)
    def on_page_context(
        self, context: TemplateContext, /, *, page: Page, **_: Any
    ) -> TemplateContext:
        if not (compiled := self.compiled.get(page.file.src_uri)):
            return context
        PAGE_RENDERERS[compiled.lesson.place] = functools.partial(
            pages.render_again, self.environment, context, page
        )
        return pages.lesson_context(context, compiled)

    @event_priority(-50)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        root = site.parent if self.config.editions else site
        if self.compiled or theming.has_our_colours(config, self.config):
            write_lessons(root, site, self.compiled.values())
