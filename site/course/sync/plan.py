"""Plans the update of one translated lesson, without writing anything."""

import difflib
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum
from pathlib import Path

from bowdrill.hackmd.parser import read_text
from bowdrill.problems import BuildError, Problem
from course.sync import audit, typed
from course.sync.lesson import Lesson
from course.sync.pairing import Pairing
from course.sync.table import Table, read_table
from course.sync.update import differences_in_prose, updated_text

SOURCE_EDITION = "en"
ASK_WHICH_TO_KEEP = (
    "Run `make sync KEEP=lesson` to record such text in the table,"
    " or `make sync KEEP=table` to overwrite it."
)
CANNOT_RECORD = (
    "No English line has the same code as this one, so its text cannot be recorded."
    " Add it to the table yourself, or run `make sync KEEP=table` to overwrite it."
)


class Keep(Enum):
    """Says which side wins when the translated lesson has text that its table lacks."""

    LESSON = "lesson"
    TABLE = "table"


@dataclass
class Plan:
    files: dict[Path, str] = field(default_factory=dict)  # Only those that change.
    changes: list[Problem] = field(default_factory=list)
    left_to_do: list[Problem] = field(default_factory=list)
    is_table_behind: bool = False


def plan_lesson(slides: Path, edition: str, name: str, keep: Keep | None = None) -> Plan:
    """Raises BuildError if the lesson cannot be updated without guessing or losing text."""
    english = read_lesson(slides / SOURCE_EDITION / f"{name}.md")
    translated = read_lesson(slides / edition / f"{name}.md")
    table_path = slides / "translations" / edition / f"{name}.yml"
    table = read_table(table_path, read_text(table_path) if table_path.exists() else "")
    pairing, plan = Pairing(english, translated, table), Plan()

    known = typed.known_texts(pairing)
    if keep is None:
        stop_for(typed.typed_texts(translated, known), ASK_WHICH_TO_KEEP)
    elif keep is Keep.LESSON:
        old, new = table, typed.recorded(pairing)
        if (new.texts, new.lines) != (old.texts, old.lines):
            plan.files[table_path] = new.as_yaml()
            table = read_table(table_path, plan.files[table_path])
            plan.changes += table_changes(old, table)
            pairing = Pairing(english, translated, table)
        stop_for(typed.typed_texts(translated, known | typed.known_texts(pairing)), CANNOT_RECORD)
    stop_for(audit.changes_to_code(english, table), "Correct the translation, and run this again.")

    text = updated_text(pairing)
    if text.split("\n") != translated.rows:
        plan.files[translated.path] = text
        plan.changes += row_changes(translated, text.split("\n"))
    plan.left_to_do += audit.untranslated(english, table)
    plan.left_to_do += audit.unused(english, table)
    plan.is_table_behind = bool(plan.left_to_do)
    plan.left_to_do += differences_in_prose(Pairing(english, Lesson(translated.path, text), table))
    return plan


def read_lesson(path: Path) -> Lesson:
    if not path.is_file():
        raise BuildError(Problem(path, 1, "this file is missing: every edition needs each lesson"))
    return Lesson(path, read_text(path))


def stop_for(problems: Iterator[Problem], advice: str) -> None:
    if found := [str(problem) for problem in problems]:
        raise BuildError("\n".join([*found, advice]))


def row_changes(lesson: Lesson, rows: list[str]) -> Iterator[Problem]:
    """Shows every row that goes and every row that comes, so that nothing is lost unseen."""
    matcher = difflib.SequenceMatcher(None, lesson.rows, rows, autojunk=False)
    for kind, old_start, old_stop, new_start, new_stop in matcher.get_opcodes():
        if kind != "equal":
            removed = [f"  - {row}" for row in lesson.rows[old_start:old_stop]]
            added = [f"  + {row}" for row in rows[new_start:new_stop]]
            yield lesson.problem(new_start, "\n".join(["updated", *removed, *added]))


def table_changes(old: Table, new: Table) -> Iterator[Problem]:
    for before, after in ((old.texts, new.texts), (old.lines, new.lines)):
        for english, translation in after.items():
            if before.get(english) == translation:
                continue
            message = f"recorded “{english}” as “{translation}”"
            if english == translation:
                message = f"recorded that “{english}” stays the same"
            if english in before:
                message += f" (it was “{before[english]}”)"
            yield new.problem(english, message)
        for english in before:
            if english not in after:
                yield old.problem(english, f"removed “{english}” (it was “{before[english]}”)")
