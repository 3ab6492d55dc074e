"""Answers to the name `search` in a site that has bowdrill's theme.

MkDocs looks for a plugin among the theme's own first. The theme has its own box and index, so
this one takes the place of the plugin that would build a second index.
"""

import logging
from typing import Any

from mkdocs.config.base import ConfigErrors, ConfigWarnings, LegacyConfig
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.plugins import BasePlugin

log = logging.getLogger("mkdocs.plugins.bowdrill")


class SearchPlugin(BasePlugin[LegacyConfig]):  # type: ignore[no-untyped-call]
    def load_config(
        self, options: dict[str, Any], config_file_path: str | None = None
    ) -> tuple[ConfigErrors, ConfigWarnings]:
        """Accepts the options of Material's search, such as `lang`, which ours has no use for."""
        return [], []

    def on_config(self, config: MkDocsConfig) -> None:
        if "bowdrill" not in config.plugins:
            log.warning("bowdrill's theme has no search or colours: add `bowdrill` to `plugins`")
