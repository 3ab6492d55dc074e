"""Renders `{%name words %}`: embeds, course widgets, scores and values from the build."""

import json
from html import escape
from urllib.parse import quote, urlsplit

from bowdrill.hackmd.options import pairs_in
from bowdrill.lesson import Lesson
from bowdrill.problems import Problem
from bowdrill.views.published import published
from bowdrill.views.rendered import Needs, Rendered, with_problem

# Where the link leads, and what a click loads in its place (if the host allows framing).
EMBEDS = {
    "youtube": ("https://youtu.be/{}", "https://www.youtube-nocookie.com/embed/{}?autoplay=1"),
    "vimeo": ("https://vimeo.com/{}", "https://player.vimeo.com/video/{}?autoplay=1"),
    "gist": ("https://gist.github.com/{}", "https://gist.github.com/{}.pibb"),
    "slideshare": ("https://www.slideshare.net/{}", ""),
    "speakerdeck": ("https://speakerdeck.com/{}", ""),
    "pdf": ("{}", "{}"),
    "figma": ("{}", "https://www.figma.com/embed?embed_host=bowdrill&url={}"),
    "hackmd": ("https://hackmd.io/{}", ""),
}


def tag_html(name: str, words: str, lesson: Lesson, line: int) -> Rendered[str]:
    """Renders a tag. Raises ValueError, with the cause, for one that must stay text."""
    if name == "value":
        return value(words, lesson)
    if name == "scores":
        labels = json.dumps({score: label or score for score, label in pairs_in(words)})
        return Rendered(f'<span class="bd-scores" data-scores="{escape(labels)}"></span>')
    if name == "widget":
        return widget(words, lesson)
    rendered = embed(name, words, lesson)
    if name == "hackmd":
        message = "another HackMD note cannot be included, so this is a link to it"
        return with_problem(rendered.content, Problem(lesson.document.path, line, message))
    return rendered


def widget(name: str, lesson: Lesson) -> Rendered[str]:
    if name not in lesson.settings.widgets:
        raise ValueError(f"no widget called `{name}` is listed in mkdocs.yml")
    html = f'<bd-{name} class="bd-plugin" data-root="{lesson.to_root}"></bd-{name}>'
    # It may call `bowdrill.drawChart`.
    return Rendered(html, Needs(widgets=frozenset({name}), parts=frozenset({"vega"})))


def embed(name: str, words: str, lesson: Lesson) -> Rendered[str]:
    if name not in EMBEDS or not words:
        raise ValueError(f"{{%{name} %}} is not supported, and is shown as text")
    link, frame = EMBEDS[name]
    given = quote(words, safe="/:?&=%#@+")
    is_address = given.startswith(("https://", "http://"))
    if link == "{}" and not is_address:
        if words.lower().endswith(".pdf") and (path := lesson.document.find(words)):
            pdf = published(path)
            html = f'<a class="bd-embed" href="{pdf.content}">{escape(words)}</a>'
            return Rendered(html, pdf.needs)
        raise ValueError(f"{{%{name} %}} needs an https:// address")
    if is_address and link != "{}":
        link, frame = "{}", ""
    address = link.format(given)
    if "?" in given and name in ("youtube", "vimeo"):
        frame = frame.replace("?", "&")
    label = lesson.text["embed"].format(host=urlsplit(address).hostname) if frame else address
    loads = f' data-embed="{escape(frame.format(given))}"' if frame else ""
    return Rendered(f'<a class="bd-embed" href="{escape(address)}"{loads}>{escape(label)}</a>')


def value(name: str, lesson: Lesson) -> Rendered[str]:
    named = lesson.document.front_matter.bowdrill.values
    path = lesson.document.find(named.name) if named else None
    if not path:
        raise ValueError("{%value %} needs `values:` to name a JSON file inside the source folder")
    values = json.loads(path.read_text(encoding="utf-8-sig"))
    if not isinstance(values, dict) or name not in values:
        raise ValueError(f"{path.name} has no value called `{name}`")
    return Rendered(escape(str(values[name])), Needs(inputs=frozenset({path})))
