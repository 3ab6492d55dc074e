"""Defines the plugin's options in mkdocs.yml, and warns of those that it does not know."""

from pathlib import Path
from typing import Any

import yaml
from mkdocs.config import base
from mkdocs.config import config_options as option

from bowdrill import limits
from bowdrill.problems import Problem, unknown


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
    warnings = []
    for name in [str(name) for name in given if name not in names]:
        message = unknown("option", name, names)
        if config_file and (place := find_option(name, Path(config_file))):
            message = str(Problem(*place, message))
        warnings.append((name, message))
    return known, warnings


def find_option(name: str, file: Path) -> tuple[Path, int] | None:
    """Finds the file and line that set an option, here or in a file that this one inherits."""
    try:
        top = yaml.compose(file.read_bytes(), yaml.SafeLoader)
    except (OSError, yaml.YAMLError):
        return None
    for _, plugins in entries(top, "plugins"):
        for _, options in entries(plugins, "bowdrill"):
            for key, _ in entries(options, name):
                return file, key.start_mark.line + 1
    for _, parent in entries(top, "INHERIT"):
        return find_option(name, file.parent / str(parent.value))
    return None


def entries(node: yaml.Node | None, name: str) -> list[tuple[yaml.Node, yaml.Node]]:
    """Lists the keys of this name with their values, in a mapping or in a list of mappings."""
    if isinstance(node, yaml.SequenceNode):
        return [entry for item in node.value for entry in entries(item, name)]
    if isinstance(node, yaml.MappingNode):
        return [(key, value) for key, value in node.value if key.value == name]
    return []
