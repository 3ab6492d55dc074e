"""Defines the plugin's options in mkdocs.yml, and warns of those that it does not know."""

from pathlib import Path
from typing import Any

import yaml
from mkdocs.config import base
from mkdocs.config import config_options as option

from bowdrill import limits
from bowdrill.front_matter import SlideOptions
from bowdrill.hackmd.slide_options import read_slide_options
from bowdrill.hackmd.yaml_blocks import Entry
from bowdrill.problems import Problem, Report, unknown


class Options(base.Config):  # type: ignore[no-untyped-call]
    pages = option.Choice(("slides", "all"), default="slides")
    root = option.Optional(option.Dir(exists=True))
    cache = option.Dir(default="build/cache/bowdrill")
    execute = option.Type(bool, default=False)
    cell_seconds = option.Type((int, float), default=limits.CELL_SECONDS)
    failing_cells = option.Choice(("error", "warning"), default="error")
    notes = option.Type(bool, default=False)
    fetch_images = option.Type(bool, default=False)
    package_index = option.Type(str, default="")
    slide_options = option.Type(dict, default={})
    widgets = option.Type(dict, default={})
    editions = option.Type(dict, default={})


def without_unknown(
    given: dict[str, Any], config_file: str | None
) -> tuple[dict[str, Any], list[tuple[str, str]]]:
    """Returns the options that exist, and the name of each other one with its warning."""
    names = list(Options())
    known = {name: value for name, value in given.items() if name in names}
    others = [str(name) for name in given if name not in names]
    return known, [(n, placed(unknown("option", n, names), n, config_file)) for n in others]


def placed(message: str, name: str, config_file: str | None) -> str:
    """Puts the file and line of the option before a message about it, if they can be found."""
    place = find_option([name], Path(config_file)) if config_file else None
    return str(Problem(*place, message)) if place else message


def site_slide_options(options: Options, config_file: Path) -> tuple[SlideOptions, list[Problem]]:
    """Reads `slide_options` by the same rules as a deck's `slideOptions`."""
    valid: dict[str, str | float] = {}
    problems = []
    for name, value in options.slide_options.items():
        file, line = find_option(["slide_options", str(name)], config_file) or (config_file, 1)
        report = Report(file)
        valid |= read_slide_options([Entry(str(name), value, line)], report)
        problems += report.problems
    return valid, problems


def find_option(names: list[str], file: Path) -> tuple[Path, int] | None:
    """Finds the file and line that set an option, here or in a file that this one inherits.

    `names` are the keys that lead to it from the plugin's own.
    """
    try:
        top = yaml.compose(file.read_bytes(), yaml.SafeLoader)
    except (OSError, yaml.YAMLError):
        return None
    found = entries(top, "plugins")
    for name in ["bowdrill", *names]:
        found = [entry for _, value in found for entry in entries(value, name)]
    for key, _ in found:
        return file, key.start_mark.line + 1
    for _, parent in entries(top, "INHERIT"):
        return find_option(names, file.parent / str(parent.value))
    return None


def entries(node: yaml.Node | None, name: str) -> list[tuple[yaml.Node, yaml.Node]]:
    """Lists the keys of this name with their values, in a mapping or in a list of mappings."""
    if isinstance(node, yaml.SequenceNode):
        return [entry for item in node.value for entry in entries(item, name)]
    if isinstance(node, yaml.MappingNode):
        return [(key, value) for key, value in node.value if key.value == name]
    return []
