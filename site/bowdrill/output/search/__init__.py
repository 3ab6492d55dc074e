"""Makes the index that the theme's search box reads.

This package decides what can be found, and how much each section counts. Cutting text into words
is left to `web/search/`, which must cut the reader's query in the same way.
"""

from bowdrill.output.search.index import SearchedPage, search_files

__all__ = ["SearchedPage", "search_files"]
