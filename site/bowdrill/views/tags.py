"""`{%name words %}`: embeds, course widgets, scores and values from the build."""

import json
from html import escape
from urllib.parse import quote, urlsplit

from bowdrill.hackmd.options import PAIR
from bowdrill.lesson import Lesson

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


def tag_html(name: str, words: str, lesson: Lesson, line: int) -> str:
    """Raises ValueError, with the cause, for a tag that must stay text."""
    if name == "value":
        return escape(value(words, lesson))
    if name == "scores":
        sets = {
            key: double or single or bare or key
            for key, double, single, bare in PAIR.findall(words)
        }
        return f'<span class="bd-scores" data-scores="{escape(json.dumps(sets))}"></span>'
    if name == "widget":
        if words not in lesson.settings.widgets:
            raise ValueError(f"no widget called `{words}` is listed in mkdocs.yml")
        lesson.widgets.add(words)
        return f'<bd-{words} class="bd-plugin" data-root="{lesson.to_root}"></bd-{words}>'
    if name == "hackmd":
        lesson.document.warn(
            line, "another HackMD note cannot be included, so this is a link to it"
        )
    return embed(name, words, lesson)


def embed(name: str, words: str, lesson: Lesson) -> str:
    if name not in EMBEDS or not words:
        raise ValueError(f"{{%{name} %}} is not supported, and is shown as text")
    link, frame = EMBEDS[name]
    given = quote(words, safe="/:?&=%#@+")
    is_address = given.startswith(("https://", "http://"))
    if link == "{}" and not is_address:
        if path := lesson.document.find(words) if words.lower().endswith(".pdf") else None:
            return f'<a class="bd-embed" href="{lesson.publish(path)}">{escape(words)}</a>'
        raise ValueError(f"{{%{name} %}} needs an https:// address")
    if is_address and link != "{}":
        link, frame = "{}", ""
    address = link.format(given)
    if "?" in given and name in ("youtube", "vimeo"):
        frame = frame.replace("?", "&")
    label = lesson.text["embed"].format(host=urlsplit(address).hostname) if frame else address
    loads = f' data-embed="{escape(frame.format(given))}"' if frame else ""
    return f'<a class="bd-embed" href="{escape(address)}"{loads}>{escape(label)}</a>'


def value(name: str, lesson: Lesson) -> str:
    path = lesson.document.find(lesson.document.setting("values", ""))
    if not path:
        raise ValueError("{%value %} needs `values:` to name a JSON file inside the source folder")
    lesson.document.inputs.add(path)
    values = json.loads(path.read_text(encoding="utf-8-sig"))
    if not isinstance(values, dict) or name not in values:
        raise ValueError(f"{path.name} has no value called `{name}`")
    return str(values[name])
