"""Finds translations that someone typed into a lesson's code, and records them in its table."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from bowdrill.problems import Problem
from course.sync.code import Line, has_words, strings_in_gaps
from course.sync.lesson import Lesson
from course.sync.pairing import Pairing
from course.sync.table import Table


def known_texts(pairing: Pairing) -> set[str]:
    """Returns the texts that are safe to overwrite, since the table or the English has them."""
    table = pairing.table
    known = {*table.texts, *table.texts.values()}
    known.update(text for line in pairing.english.lines for text in line.texts)
    recorded = set(table.lines.values())
    for line in pairing.translated.lines:
        if line.source.strip() in recorded:
            known.update(line.texts)
    for line in pairing.english.lines:
        known.update(table.translate(line).texts)
    return known


def typed_texts(translated: Lesson, known: set[str]) -> Iterator[Problem]:
    """Names each text that exists only in the translated lesson, and so would be lost."""
    for line in translated.lines:
        for text in dict.fromkeys(line.texts):
            if has_words(text) and text not in known:
                yield Problem(translated.path, line.number, f"“{text}” is not in the table")


def recorded(pairing: Pairing) -> Table:
    """Returns a table with the lesson's own translations, and without the unused entries."""
    old, known = pairing.table, known_texts(pairing)
    wanted = [
        (ours, wanted_line(ours, theirs, old, known)) for ours, theirs in pairing.line_pairs()
    ]
    renderings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for ours, theirs in wanted:
        for english, translation in zip(ours.texts, theirs.texts, strict=False):
            renderings[english][translation] += 1

    table = Table(old.path)
    for line in pairing.english.lines:
        if old.has_line(line):
            table.lines[line.source.strip()] = old.lines[line.source.strip()]
        for text in line.texts:
            if text in renderings:
                translation = commonest(renderings[text], old.texts.get(text, text))
                if translation != text or has_words(text):
                    table.texts[text] = translation
            elif text in old.texts:
                table.texts[text] = old.texts[text]
    for english, translation in list(table.texts.items()):
        # A string with an entry of its own keeps it, so that a mistyped key is caught later.
        for key, its in zip(strings_in_gaps(english), strings_in_gaps(translation), strict=False):
            if key != its:
                table.texts.setdefault(key, old.texts.get(key, its))
    for ours, _ in wanted:
        table.lines.pop(ours.source.strip(), None)
    for ours, theirs in wanted:
        if table.translate(ours).source != theirs.source:
            table.lines[ours.source.strip()] = theirs.source.strip()
    return table


def wanted_line(english: Line, written: Line, table: Table, known: set[str]) -> Line:
    """Takes the newly typed texts from `written`, and keeps the table's for those out of date."""
    current = table.translate(english)
    texts = []
    for from_table, from_lesson in zip(current.texts, written.texts, strict=True):
        is_typed = has_words(from_lesson) and from_lesson not in known
        is_untranslated = from_table in english.texts and from_table not in table.texts
        # A reworded English text may keep its translation, but must not become another English one.
        is_reused = is_untranslated and has_words(from_table) and is_translation(from_lesson, table)
        texts.append(from_lesson if is_typed or is_reused else from_table)
    return written.rewritten(written.with_texts(texts))


def is_translation(text: str, table: Table) -> bool:
    return text in table.texts.values() and text not in table.texts


def commonest(counts: Counter[str], preferred: str) -> str:
    """Returns the text with the highest count. `preferred` wins a tie."""
    return max(counts, key=lambda text: (counts[text], text == preferred))
