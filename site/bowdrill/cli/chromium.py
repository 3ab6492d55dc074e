"""Finds a Chromium for Playwright to drive."""

import os
import shutil
from pathlib import Path

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "microsoft-edge"]
APPLICATIONS = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
    "C:/Program Files (x86)/Microsoft/Edge/Application/msedge.exe",
]


def find_chromium() -> str | None:
    """None leaves the choice to Playwright, which may have installed one of its own."""
    installed = [*map(shutil.which, NAMES), *(path for path in APPLICATIONS if Path(path).exists())]
    return os.environ.get("CHROMIUM") or next(filter(None, installed), None)
