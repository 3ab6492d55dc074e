"""Runs `make sync`, which brings the translated lessons' code up to date from the English."""

import argparse
import codecs
import sys
from pathlib import Path

from bowdrill.files import write_atomically
from bowdrill.problems import BuildError
from course import CHECKOUT, EDITIONS
from course.sync.plan import SOURCE_EDITION, Keep, plan_lesson

HOW_TO_FINISH = """\
To translate a text, type over the English in the translated lesson, then run
`make sync KEEP=lesson`. That records it, lists what you left in English as staying the same,
and removes the unused entries. You can also edit the table, and run `make sync` again."""


def write_like_before(path: Path, text: str) -> None:
    """Writes a file, and keeps its line endings and its byte-order mark."""
    before = path.read_bytes() if path.exists() else b""
    if b"\r\n" in before:
        text = text.replace("\n", "\r\n")
    encoding = "utf-8-sig" if before.startswith(codecs.BOM_UTF8) else "utf-8"
    write_atomically(path, text.encode(encoding))


def sync_lesson(slides: Path, edition: str, name: str, keep: Keep | None) -> bool:
    """Updates one lesson and prints what happened. Returns whether it is now in step."""
    try:
        plan = plan_lesson(slides, edition, name, keep)
    except BuildError as error:
        print(f"{error}\n{edition}/{name}.md was left as it is.\n")
        return False
    for path, text in plan.files.items():
        write_like_before(path, text)
    for note in [*plan.changes, *plan.left_to_do]:
        print(note)
    if plan.is_table_behind:
        print(HOW_TO_FINISH, end="\n\n")
    return not plan.left_to_do


def main(arguments: list[str] | None = None, slides: Path = CHECKOUT / "slides") -> int:
    """Returns the exit status, which is 1 if anything is left for the author to do."""
    names = sorted({path.stem for edition in EDITIONS for path in (slides / edition).glob("*.md")})
    parser = argparse.ArgumentParser(prog="make sync", description=__doc__)
    parser.add_argument("lessons", nargs="*", help="such as `search`; by default, all of them")
    parser.add_argument("--keep", choices=[side.value for side in Keep], help=Keep.__doc__)
    given = parser.parse_args(arguments)
    for name in given.lessons:
        if name not in names:
            parser.error(f"there is no lesson `{name}`: choose from {', '.join(names)}")
    keep = Keep(given.keep) if given.keep else None
    unfinished = []
    for edition in EDITIONS:
        for name in given.lessons or names:
            if edition != SOURCE_EDITION and not sync_lesson(slides, edition, name, keep):
                unfinished.append(f"{edition}/{name}.md")
    if unfinished:
        print(f"Not in step yet: {', '.join(unfinished)}. See docs/languages.md.")
        return 1
    print("The editions are in step.")
    return 0


if __name__ == "__main__":
    sys.exit(main())
