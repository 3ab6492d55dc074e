"""Turns a compiled lesson into a page of MkDocs, in whichever theme the site has."""

from html import escape
from pathlib import Path
from typing import Any, cast

from jinja2 import ChoiceLoader, Environment, FileSystemLoader
from mkdocs.structure.pages import Page
from mkdocs.structure.toc import AnchorLink, TableOfContents
from mkdocs.utils.templates import TemplateContext

from bowdrill import assets
from bowdrill.compiler import Compiled
from bowdrill.views.page import headings

TEMPLATES = Path(__file__).with_name("templates")
LESSON_TEMPLATE = "bowdrill/lesson.html"
DEEPEST_LISTED_HEADING = 3
INSTANT_NAVIGATION = "navigation.instant"


def add_templates(environment: Environment, folder: Path) -> None:
    """Lets pages use the folder's templates. The theme's and the site's own come first."""
    assert environment.loader
    environment.loader = ChoiceLoader([environment.loader, FileSystemLoader(folder)])


def supply_lesson_template(environment: Environment) -> None:
    """Adds the lessons' template, and the script that it puts into every page."""
    add_templates(environment, TEMPLATES)
    script = assets.path("web", "early-python.js")
    environment.globals["early_python_script"] = script.read_text(encoding="utf-8")


def metadata(compiled: Compiled) -> dict[str, Any]:
    """Returns the page's metadata. Its texts are escaped, since Material's templates do not."""
    document = compiled.lesson.document
    meta: dict[str, Any] = {
        "title": escape(document.title),
        "template": LESSON_TEMPLATE,
        "material_script": False,
    }
    if description := document.front_matter.description:
        meta["description"] = escape(description)
    if hidden := document.front_matter.hide:
        meta["hide"] = list(hidden)
    return meta


def table_of_contents(compiled: Compiled) -> TableOfContents:
    top: list[AnchorLink] = []
    for heading in headings(compiled.lesson):
        siblings = top
        while siblings and siblings[-1].level < heading.level:
            siblings = siblings[-1].children
        if heading.level <= DEEPEST_LISTED_HEADING:
            siblings.append(AnchorLink(escape(heading.text), heading.id, heading.level))
    return TableOfContents(top)


def lesson_context(context: TemplateContext, compiled: Compiled) -> TemplateContext:
    """Adds what the lesson's template needs to the variables that MkDocs gives every page."""
    config = context["config"]
    features = config.theme.get("features") or []
    added: dict[str, Any] = {
        "lesson_page": compiled.page,
        "lesson_language": compiled.lesson.document.language,
        "site_has_instant_navigation": INSTANT_NAVIGATION in features,
    }
    if INSTANT_NAVIGATION in features:
        # A lesson's Python must end with its page, so links from a lesson load in the usual way.
        others = [feature for feature in features if not feature.startswith(INSTANT_NAVIGATION)]
        added["config"] = {**config, "theme": {**config.theme, "features": others}}
    return cast(TemplateContext, {**context, **added})


def render_again(
    environment: Environment, context: TemplateContext, page: Page, compiled: Compiled
) -> str:
    """Renders an edited lesson's whole page, with the navigation of the last full build."""
    page.meta = {**page.meta, **metadata(compiled)}
    page.content = compiled.page.body
    page.toc = table_of_contents(compiled)
    page.active = True
    try:
        return environment.get_template(LESSON_TEMPLATE).render(lesson_context(context, compiled))
    finally:
        page.active = False
