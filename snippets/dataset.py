"""Tables of labelled examples, for any learner."""

import csv
import math
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import numpy as np

Value = Any  # a word or a number
Label = Any
Row = Mapping[str, Value]  # a value for each attribute
Examples = Sequence[tuple[Row, Label]]
Counts = Counter[Label]


def read_examples(text: str, target: str) -> Examples:
    """Examples from CSV text. `target` is the label column."""
    lines = [
        [word.strip() for word in words]
        for words in csv.reader(text.splitlines())
        if "".join(words).strip()
    ]
    if len(lines) < 2:
        raise ValueError("a table needs a header and a row")
    header, *body = lines
    if len(set(header)) != len(header):
        raise ValueError(f"a name repeats in {header}")
    if target not in header:
        raise ValueError(f"no column {target!r} in {header}")
    for number, words in enumerate(body, 1):
        if len(words) != len(header) or "" in words:
            raise ValueError(
                f"row {number} needs {len(header)} values"
            )
    columns = dict(zip(header, zip(*body)))
    labels = columns.pop(target)
    typed = {name: parsed(columns[name]) for name in columns}
    return [
        ({name: typed[name][i] for name in typed}, label)
        for i, label in enumerate(labels)
    ]


def parsed(words: Sequence[str]) -> Sequence[Value]:
    """A column as numbers, if every word in it is one."""
    try:
        return [float(word) for word in words]
    except ValueError:
        return words


def value_of(row: Row, attribute: str) -> Value:
    """A row's value for an attribute."""
    if attribute not in row:
        raise ValueError(f"no {attribute!r} in the row {row}")
    return row[attribute]


def column(examples: Examples, attribute: str) -> list[Value]:
    """Every example's value for an attribute."""
    return [value_of(row, attribute) for row, _ in examples]


def is_numeric(examples: Examples, attribute: str) -> bool:
    """Whether an attribute holds numbers, not categories."""
    values = column(examples, attribute)
    kinds = set(map(type, values))
    numeric = {np.issubdtype(kind, np.number) for kind in kinds}
    if numeric == {False}:
        return False
    if False in numeric or not all(map(math.isfinite, values)):
        raise ValueError(
            f"{attribute!r} mixes numbers with other values"
        )
    return True


def varying(examples: Examples) -> list[str]:
    """The attributes on which the examples differ."""
    if not examples:
        raise ValueError("there are no examples to learn from")
    return [
        attribute
        for attribute in examples[0][0]
        if len(set(column(examples, attribute))) > 1
    ]


def label_counts(examples: Examples) -> Counts:
    """How many examples have each label."""
    return Counter(label for _, label in examples)


def majority(counts: Counts) -> Label:
    """The commonest label. The first one seen wins a tie."""
    return max(counts, key=counts.__getitem__)


def accuracy(
    guesses: Iterable[Label], examples: Examples
) -> float:
    """The share of the guesses that match the labels."""
    pairs = zip(guesses, examples, strict=True)
    right = [guess == label for guess, (_, label) in pairs]
    return sum(right) / len(right)


DISC_RADIUS = 0.75


def disc_examples(
    count: int, noise: float, rng: np.random.Generator
) -> Examples:
    """Label 1 in a disc, -1 outside; `noise` flips a share."""
    if not 0 <= noise <= 1:
        raise ValueError("noise must be from 0 to 1")
    points = rng.uniform(-1, 1, (count, 2))
    inside = (points**2).sum(axis=1) < DISC_RADIUS**2
    flipped = rng.random(count) < noise
    labels = np.where(inside != flipped, 1, -1)
    rows = [{"x": x, "y": y} for x, y in points.tolist()]
    return list(zip(rows, labels.tolist()))
