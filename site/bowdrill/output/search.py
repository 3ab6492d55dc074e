"""Makes the index that the theme's search box reads."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass


@dataclass(frozen=True)
class SearchedPage:
    address: str  # From the edition's folder.
    title: str
    html: str  # The content, without the theme's frame.


def search_files(pages: Sequence[SearchedPage], language: str) -> dict[str, str]:
    """Returns the files to publish, by their names in the edition's folder."""
    index = {"language": language, "pages": [asdict(page) for page in pages]}
    return {"search.json": json.dumps(index, ensure_ascii=False)}
