"""Reads the command line."""

import argparse
import importlib.metadata
import sys
from pathlib import Path
from typing import Any

from bowdrill import limits
from bowdrill.cli.commands import build, check, new, pdf, results, serve
from bowdrill.problems import BuildError


def seconds(text: str) -> float:
    if not 0 < float(text) < 10**6:
        raise argparse.ArgumentTypeError("must be more than 0, and less than a million")
    return float(text)


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="bowdrill",
        description="Turns HackMD Markdown into slides, a reading page and a notebook, "
        "with Python cells that run in the browser.",
    )
    parser.add_argument(
        "--version", action="version", version=importlib.metadata.version("bowdrill")
    )
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, action: Any, about: str) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=about, description=about)
        sub.set_defaults(action=action)
        return sub

    def add_deck_options(sub: argparse.ArgumentParser, path_help: str) -> None:
        add = sub.add_argument
        add("path", type=Path, metavar="PATH", help=path_help)
        add(
            "--execute",
            action="store_true",
            help="run the cells now and store their outputs; only for code that you trust",
        )
        add(
            "--cell-seconds",
            type=seconds,
            default=limits.CELL_SECONDS,
            metavar="N",
            help="time limit for each cell with --execute, and in `check` (default: %(default)s)",
        )
        add("--fetch-images", action="store_true", help="copy remote pictures into the site")
        add(
            "--package-index",
            default="",
            metavar="URL",
            help="where Python packages come from (default: Pyodide's distribution)",
        )
        add("--strict", action="store_true", help="fail if there is any warning")

    def add_notes(sub: argparse.ArgumentParser, about: str, *, default: bool) -> None:
        sub.add_argument(
            "--notes", action=argparse.BooleanOptionalAction, default=default, help=about
        )

    def add_output(sub: argparse.ArgumentParser, kind: str, default: str, about: str) -> None:
        about += " (default: %(default)s)"
        sub.add_argument("-o", "--output", type=Path, default=default, metavar=kind, help=about)

    decks = "a Markdown file, or a folder of them"
    sub = command("build", build, "Build a static site.")
    add_deck_options(sub, decks)
    add_notes(sub, "publish the speaker notes, for anyone to read (default: no)", default=False)
    add_output(sub, "DIR", "build/site", "a new or empty folder, or an earlier build")
    sub = command("serve", serve, "Serve decks and reload them on edits, or serve a built site.")
    add_deck_options(sub, f"{decks}, or a built site")
    add_notes(
        sub,
        "show speaker notes on this machine; others never get them (default: yes)",
        default=True,
    )
    sub.add_argument(
        "--host",
        default="127.0.0.1",
        help="0.0.0.0 lets others on the network in (default: %(default)s)",
    )
    sub.add_argument("--port", type=int, default=8000, help="(default: %(default)s)")
    sub = command("pdf", pdf, "Print slides with their outputs, one slide a page. Needs Chromium.")
    add_deck_options(sub, f"{decks}, or a built site")
    add_notes(sub, "no effect: speaker notes are never printed", default=False)
    add_output(sub, "DIR", "build/pdf", "the folder for the PDFs")
    sub = command(
        "check",
        check,
        "Run every cell and solution in a browser, and measure every slide. Needs Chromium.",
    )
    add_deck_options(sub, f"{decks}, or a built site")
    sub = command("new", new, "Write a starter deck that shows each feature.")
    sub.add_argument("path", type=Path, metavar="FOLDER", help="a new or empty folder")
    sub = command("results", results, "Turn students' exported files into one CSV table.")
    sub.add_argument("path", type=Path, metavar="FOLDER", help="holds the exported .json files")
    add_output(sub, "FILE", "results.csv", "the table")
    return parser


def main(arguments: list[str] | None = None) -> int:
    given = make_parser().parse_args(arguments)
    try:
        given.action(given)
    except (BuildError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
