"""Runs MkDocs in a draft folder, and reports what it logs."""

import contextlib
import logging
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from mkdocs.commands.build import build as mkdocs_build
from mkdocs.config import load_config
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import MkDocsException

from bowdrill.output.folder import check_output_folder, move_into_place
from bowdrill.output.site import write_manifest
from bowdrill.problems import BuildError


class Reporter(logging.Handler):
    """Prints our own notices and everyone's warnings, and keeps the errors for the exception."""

    def __init__(self) -> None:
        super().__init__()
        self.warnings = 0
        self.errors: list[str] = []

    def emit(self, record: logging.LogRecord) -> None:
        if record.levelno >= logging.ERROR:
            self.errors.append(record.getMessage())
        elif record.levelno == logging.WARNING:
            self.warnings += 1
            print(f"warning: {record.getMessage()}", file=sys.stderr, flush=True)
        elif record.name.endswith(".bowdrill"):
            print(f"notice: {record.getMessage()}", file=sys.stderr, flush=True)


@contextlib.contextmanager
def drafting(output: Path, *, strict: bool) -> Iterator[Path]:
    """Yields an empty folder to build in. It becomes `output` only if all goes well."""
    check_output_folder(output)
    logger, reporter = logging.getLogger("mkdocs"), Reporter()
    logger.setLevel(logging.INFO)
    logger.propagate = False
    logger.addHandler(reporter)
    try:
        with tempfile.TemporaryDirectory(prefix="bowdrill-") as draft:
            yield Path(draft)
            if strict and reporter.warnings:
                raise BuildError(
                    f"stopped by {reporter.warnings} warning(s); the site is unchanged"
                )
            write_manifest(Path(draft))
            move_into_place(Path(draft), output)
    except MkDocsException as error:
        raise BuildError("\n".join(reporter.errors) or error.message) from None
    finally:
        logger.removeHandler(reporter)


def configure(file: Path, **overrides: Any) -> MkDocsConfig:
    return load_config(str(file), **overrides)


def run_mkdocs(config: MkDocsConfig) -> None:
    config.plugins.on_startup(command="build", dirty=False)
    try:
        mkdocs_build(config)
    finally:
        config.plugins.on_shutdown()
