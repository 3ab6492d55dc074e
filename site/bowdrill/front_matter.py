"""What a deck's front matter says. hackmd/frontmatter.py reads it from the YAML."""

from collections.abc import Mapping
from dataclasses import dataclass, field

SlideOptions = Mapping[str, str | float]  # Reveal.js's, under their names there.


@dataclass(frozen=True)
class Named:
    """A file or package that the front matter names, and the line that does so."""

    name: str
    line: int


@dataclass(frozen=True)
class DeckOptions:
    """What stands under `bowdrill:`."""

    files: Mapping[str, Named] = field(default_factory=dict)  # By their names for Python.
    packages: tuple[Named, ...] = ()
    package_index: str = ""
    values: Named | None = None
    comments: Named | None = None


@dataclass(frozen=True)
class FrontMatter:
    title: str = ""
    language: str = ""
    description: str = ""
    robots: str = ""
    is_right_to_left: bool = False
    keeps_line_breaks: bool = True
    is_slide_type: bool = False  # It says `type: slide`, as HackMD's decks do.
    asks_for_slides: bool = False  # It has that, `slideOptions` or `bowdrill`.
    hide: tuple[str, ...] = ()  # The parts of Material's frame to leave out.
    slide_options: SlideOptions = field(default_factory=dict)
    bowdrill: DeckOptions = field(default_factory=DeckOptions)
