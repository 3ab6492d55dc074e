"""Keeps our own markup aside while the author's is sanitised, since ours needs more than it allows."""

import re
import secrets


class Slots:
    def __init__(self) -> None:
        self.contents: list[str] = []
        self.name = secrets.token_hex(8)  # So that an author cannot write a marker.

    def keep(self, html: str, wrapper: str = "div") -> str:
        """Stores the HTML, and returns a marker to leave in its place."""
        self.contents.append(html)
        marker = f'<span data-slot="{self.name}-{len(self.contents) - 1}"></span>'
        return f'<{wrapper} class="bd-slot">{marker}</{wrapper}>'

    def put_back(self, html: str) -> str:
        marker = rf'<span data-slot="{self.name}-(\d+)"></span>'
        return re.sub(marker, lambda found: self.contents[int(found[1])], html)
