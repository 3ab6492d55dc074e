"""Fills the Jinja templates in templates/. Every value is escaped unless it is marked `safe`."""

from typing import Any

import jinja2

ENVIRONMENT = jinja2.Environment(
    loader=jinja2.PackageLoader("bowdrill.views"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
    undefined=jinja2.StrictUndefined,
    auto_reload=False,
)


def fill(template: str, /, **values: Any) -> str:
    return ENVIRONMENT.get_template(template).render(values)
