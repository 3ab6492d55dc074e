"""What a view returns: its markup, together with all that the markup needs."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

from bowdrill.problems import Problem

Content = TypeVar("Content", covariant=True)
Given = TypeVar("Given")


@dataclass(frozen=True)
class Needs:
    files: Mapping[str, bytes | Path] = field(default_factory=dict)  # For the lesson's folder.
    parts: frozenset[str] = frozenset()  # Of the runtime, such as "mermaid".
    widgets: frozenset[str] = frozenset()
    remote_pictures: Mapping[str, int] = field(default_factory=dict)  # Each address, and its line.
    inputs: frozenset[Path] = frozenset()  # The author's files that the markup was made from.
    problems: tuple[Problem, ...] = ()


@dataclass(frozen=True)
class Rendered(Generic[Content]):
    content: Content
    needs: Needs = Needs()


def merged(several: Iterable[Needs]) -> Needs:
    each = list(several)
    return Needs(
        files={name: file for needs in each for name, file in needs.files.items()},
        parts=frozenset(part for needs in each for part in needs.parts),
        widgets=frozenset(widget for needs in each for widget in needs.widgets),
        remote_pictures={at: line for needs in each for at, line in needs.remote_pictures.items()},
        inputs=frozenset(path for needs in each for path in needs.inputs),
        problems=tuple(problem for needs in each for problem in needs.problems),
    )


def with_part(content: Given, part: str) -> Rendered[Given]:
    return Rendered(content, Needs(parts=frozenset({part})))


def with_problem(content: Given, problem: Problem) -> Rendered[Given]:
    return Rendered(content, Needs(problems=(problem,)))
