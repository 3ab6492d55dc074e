"""Puts the pieces of syntax together."""

import functools

from markdown_it import MarkdownIt
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.tasklists import tasklists_plugin

from bowdrill import limits
from bowdrill.hackmd.abbreviations import abbreviations_plugin
from bowdrill.hackmd.boxes import boxes_plugin
from bowdrill.hackmd.footnotes import footnotes_plugin
from bowdrill.hackmd.images import images_plugin
from bowdrill.hackmd.links import links_plugin
from bowdrill.hackmd.marks import marks_plugin
from bowdrill.hackmd.maths import maths_plugin
from bowdrill.hackmd.raw_html import raw_html_plugin
from bowdrill.hackmd.spans import spans_plugin


@functools.cache
def markdown() -> MarkdownIt:
    options = {"html": True, "linkify": True, "typographer": True, "maxNesting": limits.NESTING + 5}
    md = MarkdownIt("js-default", options)
    for plugin in (
        abbreviations_plugin,
        boxes_plugin,
        deflist_plugin,
        footnotes_plugin,
        images_plugin,
        links_plugin,
        marks_plugin,
        maths_plugin,
        raw_html_plugin,
        spans_plugin,
        tasklists_plugin,
    ):
        md.use(plugin)
    return md
