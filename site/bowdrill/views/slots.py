"""Our own markup needs more than the sanitiser allows, so it waits while the author's is cleaned."""

import re
import secrets


class Slots:
    def __init__(self) -> None:
        self.contents: list[str] = []
        self.name = secrets.token_hex(8)  # So that an author cannot write a marker.

    def keep(self, html: str, wrapper: str = "div") -> str:
        """The marker to leave in its place."""
        self.contents.append(html)
        marker = f'<span data-slot="{self.name}-{len(self.contents) - 1}"></span>'
        return f'<{wrapper} class="bd-slot">{marker}</{wrapper}>'

    def put_back(self, html: str) -> str:
        marker = rf'<span data-slot="{self.name}-(\d+)"></span>'
        return re.sub(marker, lambda found: self.contents[int(found[1])], html)
