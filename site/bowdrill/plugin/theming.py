"""Gives bowdrill's theme its styles, words and search index, and decides on Material's script."""

from html import unescape
from typing import Any

from jinja2 import Environment
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

from bowdrill import assets
from bowdrill.output.search import SearchedPage, search_files
from bowdrill.plugin.options import Options
from bowdrill.strings import strings

MATERIALS_FAVICON = "assets/images/favicon.png"
MATERIALS_SCRIPT = "assets/javascripts/bundle."
MATERIALS_SEARCH = ("assets/javascripts/lunr/", "assets/javascripts/workers/search.")
SOURCE_MAPS = (".js.map", ".css.map")

# Material's templates and styles provide these alone, or with the help of site/web/frame.ts.
FEATURES_WITHOUT_SCRIPT = {
    "content.action.edit",
    "content.action.view",
    "navigation.footer",
    "navigation.indexes",
    "navigation.path",
    "navigation.prune",
    "navigation.sections",
    "toc.follow",
}
EXTRAS_WITH_SCRIPT = ("alternate", "analytics", "consent", "version")


def is_ours(config: MkDocsConfig) -> bool:
    return config.theme.name == "bowdrill"


def has_our_colours(config: MkDocsConfig, options: Options) -> bool:
    return is_ours(config) or options.pages == "all"


def site_root(options: Options) -> str:
    """Returns the address of the whole site's root, from the folder that MkDocs builds."""
    return "../" if options.editions else ""


def web_folder(options: Options) -> str:
    return site_root(options) + assets.address("web")


def site_texts(config: MkDocsConfig) -> dict[str, str]:
    """Returns our texts for the frame.

    `bowdrill build` names the lessons' language apart from Material's, because `zh` is Simplified
    Chinese to Material and Traditional Chinese to us.
    """
    return strings(config.theme.get("interface_language") or config.theme.get("language") or "en")


def configure(config: MkDocsConfig, options: Options) -> None:
    """Sets Material's own options for our style sheet, icon and words."""
    if options.pages == "all":
        # These need absolute links. Instant navigation reads the sitemap, so it stays if it can.
        config.theme.static_templates.discard("404.html")
        if not config.site_url:
            config.theme.static_templates.discard("sitemap.xml")
    if not has_our_colours(config, options):
        return
    config.extra_css.insert(0, f"{web_folder(options)}material.css")  # The site's own come later.
    if config.theme.get("favicon") == MATERIALS_FAVICON:
        config.theme["favicon"] = f"{web_folder(options)}logo.svg"
    text = site_texts(config)
    for palette in palettes(config):
        if name := palette.get("toggle", {}).get("name"):
            palette["toggle"]["name"] = text.get(name, name)


def palettes(config: MkDocsConfig) -> list[dict[str, Any]]:
    """Lists the palettes that a reader can switch between."""
    given = config.theme.get("palette")
    return given if isinstance(given, list) else []


def is_light_or_dark(config: MkDocsConfig) -> bool:
    """Tells whether the choice is the same as the slides', so that one setting serves both."""
    schemes = [palette.get("scheme") for palette in palettes(config) if "toggle" in palette]
    return len(palettes(config)) == 2 and set(schemes) == {"default", "slate"}


def every_page_needs_materials_script(config: MkDocsConfig) -> bool:
    """Tells whether the site has anything that may rely on that script."""
    return bool(
        set(config.theme.get("features") or []) - FEATURES_WITHOUT_SCRIPT
        or (palettes(config) and not is_light_or_dark(config))
        or any(config.extra.get(name) for name in EXTRAS_WITH_SCRIPT)
        or config.extra_javascript
        or config.theme.custom_dir
        or config.repo_url
    )


def supply(environment: Environment, files: Files, config: MkDocsConfig, options: Options) -> None:
    """Sets the variables of the theme's templates, and settles which of its files go out."""
    is_script_everywhere = every_page_needs_materials_script(config)
    environment.globals.update(
        bowdrill_root=site_root(options) or "./",
        bowdrill_web=web_folder(options),
        bowdrill_text=site_texts(config),
        bowdrill_is_light_or_dark=is_light_or_dark(config),
        bowdrill_scheme_script=assets.path("web", "scheme.js").read_text(encoding="utf-8"),
        bowdrill_needs_material_script=is_script_everywhere,
    )
    pages = [file.page for file in files.documentation_pages() if file.page]
    is_script_used = (
        is_script_everywhere
        or "404.html" in config.theme.static_templates
        or any(page.meta.get("material_script", True) for page in pages)
    )
    unused = MATERIALS_SEARCH if is_script_used else (*MATERIALS_SEARCH, MATERIALS_SCRIPT)
    for file in list(files):
        is_the_themes = file.src_dir in config.theme.dirs
        if is_the_themes and (
            file.src_uri.startswith(unused) or file.src_uri.endswith(SOURCE_MAPS)
        ):
            files.remove(file)

    searched = [
        SearchedPage(page.file.url, unescape(page.title or ""), page.content or "")
        for page in pages
    ]
    for name, content in search_files(searched, config.theme["language"]).items():
        files.append(File.generated(config, name, content=content))
