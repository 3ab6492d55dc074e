"""Works out where a link or a picture in the Markdown points in the site."""

import posixpath
from pathlib import Path
from urllib.parse import quote, unquote, urlsplit

from bowdrill.attachments import NOT_XML, is_publishable
from bowdrill.lesson import Lesson
from bowdrill.problems import Problem
from bowdrill.views.published import published, published_svg
from bowdrill.views.rendered import Needs, Rendered, with_problem

Address = Rendered[str | None]  # None drops the attribute.


class Addresses:
    """The addresses of one lesson, with links that lead to reading pages."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson = lesson

    def relocate(self, attribute: str, address: str, line: int) -> Address:
        try:
            url = urlsplit(address)
        except ValueError:
            return self.fault(None, line, f"not a valid address: {address}")
        is_link = attribute == "href"
        if url.scheme in ("http", "https") and not is_link:
            return self.remote_picture(address, line)
        if url.scheme or url.netloc:
            return Rendered(address)
        if not url.path:
            return Rendered(self.link_within(address, url.fragment))
        name = unquote(url.path)
        if is_link and (file_name := self.page_called(name)):
            return Rendered(self.link_to(file_name, url.fragment))
        path = self.lesson.document.find(name) or self.lesson.document.find(unquote(address))
        if path and is_publishable(path):
            return self.file(path, line)
        if is_link:
            return self.fault(address, line, f"the link target {name} {why_missing(path)}")
        return self.fault("data:,", line, f"the picture {name} {why_missing(path)}")

    def link_within(self, address: str, fragment: str) -> str:
        """Returns the address of a place in this lesson."""
        return address

    def link_to(self, file_name: str, fragment: str) -> str:
        """Returns the address of another lesson or page."""
        path = self.path_to(file_name)
        if not self.lesson.settings.folders[file_name].endswith(".html"):
            path += "/"
        return f"{path}#{fragment}" if fragment else path

    def path_to(self, file_name: str) -> str:
        target = self.lesson.settings.folders[file_name]
        return quote(posixpath.relpath(f"/{target}", f"/{self.lesson.folder}"))

    def page_called(self, name: str) -> str | None:
        """Returns the file of this build that a link names, with or without its `.md`."""
        full = posixpath.normpath(posixpath.join(posixpath.dirname(self.lesson.file_name), name))
        return next((n for n in (full, f"{full}.md") if n in self.lesson.settings.folders), None)

    def remote_picture(self, address: str, line: int) -> Address:
        if copy := self.lesson.pictures.get(address):
            return self.file(copy, line)
        return Rendered(address, Needs(remote_pictures={address: line}))

    def file(self, path: Path, line: int) -> Address:
        if path.suffix.lower() != ".svg":
            return published(path)
        try:
            return published_svg(path)
        except NOT_XML as error:
            return self.fault(None, line, f"the picture {path.name} is not valid SVG: {error}")

    def fault(self, address: str | None, line: int, message: str) -> Address:
        return with_problem(address, Problem(self.lesson.document.path, line, message))


class SlideAddresses(Addresses):
    """The addresses of one lesson, with links that stay among slides where they can."""

    def link_within(self, address: str, fragment: str) -> str:
        return address if fragment.startswith("/") else f"#/{fragment}"

    def link_to(self, file_name: str, fragment: str) -> str:
        settings = self.lesson.settings
        is_home = not settings.folders[file_name]
        if is_home or file_name not in settings.decks:
            return super().link_to(file_name, fragment)
        path = f"{self.path_to(file_name)}/slides.html"
        return f"{path}#/{fragment}" if fragment else path


def why_missing(path: Path | None) -> str:
    if not path:
        return "is not in the source folder"
    if path.suffix.lower() in (".md", ".markdown"):
        return "is not part of this build: build the folder that holds both"
    return "is of a kind that is not published"
