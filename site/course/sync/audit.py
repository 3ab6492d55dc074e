"""Checks a table against the English lesson: what it lacks, what it has too many, what it breaks."""

from collections.abc import Iterator

from bowdrill.problems import Problem
from course.sync.code import (
    DESCRIPTION,
    OTHER_TEXT,
    Line,
    f_string_gaps,
    has_words,
    strings_in_gaps,
)
from course.sync.lesson import Lesson
from course.sync.table import Table


def untranslated(english: Lesson, table: Table) -> Iterator[Problem]:
    """Names each English text that is neither translated nor listed as staying the same."""
    for line in english.lines:
        for text in dict.fromkeys(line.texts):
            if has_words(text) and text not in table.texts and not table.has_line(line):
                yield Problem(english.path, line.number, f"“{text}” has no translation")


def unused(english: Lesson, table: Table) -> Iterator[Problem]:
    """Names each entry of the table that the English lesson no longer has."""
    texts = {text for line in english.lines for text in line.texts}
    texts.update([inner for text in texts for inner in strings_in_gaps(text)])
    lines = {line.source.strip() for line in english.lines}
    for entries, used in ((table.texts, texts), (table.lines, lines)):
        for old, new in entries.items():
            if old not in used:
                yield table.problem(old, f"“{old}” is no longer used (its entry is “{new}”)")


def changes_to_code(english: Lesson, table: Table) -> Iterator[Problem]:
    """Names each line whose translation would differ in more than its strings and comments."""
    for line in english.lines:
        translated = table.translate(line)
        if cause := difference_in_code(line, translated, table):
            message = f"the translation of this line {cause}: {translated.source.strip()}"
            yield Problem(english.path, line.number, message)


def difference_in_code(line: Line, translated: Line, table: Table) -> str | None:
    if translated.source == line.source:
        return None
    if line.pattern is OTHER_TEXT and table.has_line(line):
        return None  # A diagram may need another layout for its translated labels.
    if translated.shape != line.shape:
        return "changes more than strings and comments"
    if line.pattern in (OTHER_TEXT, DESCRIPTION):
        return None
    try:
        if f_string_gaps(translated) != f_string_gaps(line, table.translate_text):
            return "changes the {gaps} of an f-string"
    except SyntaxError:
        return "has an f-string that is not valid"
    return None
