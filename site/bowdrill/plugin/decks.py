"""Decides which of a site's files are decks, and where each one's page goes."""

import posixpath
import re
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from bowdrill.hackmd.frontmatter import take_front_matter
from bowdrill.hackmd.yaml_blocks import BLOCK
from bowdrill.problems import Report

LESSON_LINE = re.compile(r"^(type:\s*[\"']?slide|slideOptions:|bowdrill:)", re.M | re.I)


@dataclass(frozen=True)
class OutsideDecks:
    """Holds the decks that were named on the command line, and so are not in `docs_dir`."""

    paths: dict[str, Path]  # By each one's name within the build.
    is_lone_file: bool


def take_decks(files: Files, *, takes_all: bool) -> dict[str, Path]:
    """Removes the decks from MkDocs's files, since it must not parse them, and returns them."""
    decks = {}
    for file in list(files.documentation_pages()):
        if file.abs_src_path and file.src_uri.endswith(".md"):
            path = Path(file.abs_src_path)
            if takes_all or asks_to_be_a_lesson(path):
                decks[file.src_uri] = path
                files.remove(file)
    return decks


def asks_to_be_a_lesson(path: Path) -> bool:
    """Tells whether the front matter has `type: slide`, `slideOptions` or `bowdrill`."""
    text = path.read_text("utf-8-sig", "replace")
    front_matter, _ = take_front_matter(text, Report(path))
    if front_matter.asks_for_slides:
        return True
    # A deck with a slip in its YAML counts too, or MkDocs would publish its notes as text.
    block = BLOCK.match(text)
    return bool(block and LESSON_LINE.search(block[1] or ""))


def add_stand_ins(
    decks: Collection[str], files: Files, config: MkDocsConfig, *, is_lone_file: bool
) -> None:
    """Gives each deck an empty page, which takes its place in the navigation."""
    for file_name in decks:
        path = PurePosixPath(file_name)
        is_home = path.stem == "index" or (not is_lone_file and is_readme_home(path, decks))
        folder = path.parent if is_home else path.with_suffix("")
        stand_in = File.generated(config, file_name, content="")
        stand_in.dest_uri = str(folder / "index.html")
        files.append(stand_in)


def is_readme_home(path: PurePosixPath, decks: Collection[str]) -> bool:
    """Tells whether this is a README.md whose folder's address no other deck has."""
    rivals = (str(path.with_name("index.md")), f"{path.parent}.md")
    return path.stem == "README" and not any(rival in decks for rival in rivals)


def output_folders(files: Files) -> dict[str, str]:
    """Maps each page's file name to its folder, or to its HTML file if it has no folder."""
    folders = {}
    for file in files:
        if file.is_documentation_page():
            folder, name = posixpath.split(file.dest_uri)
            folders[file.src_uri] = folder if name == "index.html" else file.dest_uri
    return folders
