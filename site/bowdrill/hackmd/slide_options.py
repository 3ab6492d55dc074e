"""Reads the options for Reveal.js, from a deck's front matter or a site's settings."""

import re
from collections.abc import Iterable

from bowdrill import assets
from bowdrill.front_matter import SlideOptions
from bowdrill.hackmd.yaml_blocks import Entry
from bowdrill.problems import Report, nearest, unknown

REVEALS = """
    width height margin minScale maxScale controls controlsTutorial controlsLayout
    controlsBackArrows progress slideNumber showSlideNumber hashOneBasedIndex hash
    respondToHashChanges jumpToSlide history keyboard keyboardCondition disableLayout overview
    center touch loop rtl navigationMode shuffle fragments fragmentInURL embedded help pause
    showNotes showHiddenSlides autoPlayMedia preloadIframes preventIframeAutoFocus autoAnimate
    autoAnimateMatcher autoAnimateEasing autoAnimateDuration autoAnimateUnmatched autoAnimateStyles
    autoSlide autoSlideStoppable autoSlideMethod defaultTiming mouseWheel
    focusBodyOnPageVisibilityChange transition transitionSpeed backgroundTransition
    parallaxBackgroundSize parallaxBackgroundRepeat parallaxBackgroundPosition
    parallaxBackgroundHorizontal parallaxBackgroundVertical view scrollLayout scrollSnap
    scrollProgress scrollActivationWidth pdfMaxPagesPerSlide pdfSeparateFragments
    pdfPageHeightOffset viewDistance mobileViewDistance display hideInactiveCursor hideCursorTime
    sortFragmentsOnSync
""".split()
SPEAKER_VIEWS = ["totalTime", "minimumTimePerSlide"]
HACKMDS = ["theme", "allottedMinutes"]
KNOWN = {name.lower(): name for name in REVEALS + SPEAKER_VIEWS + HACKMDS}
# Reveal.js would load or run what these name.
UNSAFE = re.compile(
    r"dependencies|plugins|postMessage.*|parallaxBackgroundImage|previewLinks", re.IGNORECASE
)
TRANSITIONS = ("none", "fade", "slide", "convex", "concave", "zoom")
CHOICES = {
    "transition": TRANSITIONS,
    "backgroundTransition": TRANSITIONS,
    "transitionSpeed": ("default", "fast", "slow"),
    "navigationMode": ("default", "linear", "grid"),
    "controlsLayout": ("bottom-right", "edges"),
}
WORDS = re.compile(r"[\w ./%-]*")
LARGEST_NUMBER = 1e9


def read_slide_options(entries: Iterable[Entry], report: Report) -> SlideOptions:
    options: dict[str, str | float] = {}
    for entry in entries:
        name = KNOWN.get(entry.name.lower())
        if entry.value is None:
            continue
        if UNSAFE.fullmatch(entry.name) or not is_simple(entry.value):
            message = f"the slide option `{entry.name}` is not supported"
            report.warn(entry.line, message, is_notice=True)
        elif name == "theme":
            options[name] = theme_of(entry, report)
        elif name == "allottedMinutes":
            if isinstance(entry.value, str):
                report.warn(entry.line, f"the slide option `{name}` must be a number")
            else:
                options["totalTime"] = entry.value * 60
        elif name:
            warn_of_unknown_words(name, entry, report)
            options[name] = entry.value
        elif nearest(entry.name, KNOWN):
            report.warn(entry.line, unknown("slide option", entry.name, KNOWN.values()))
        else:
            report.warn(entry.line, f"Reveal.js has no option `{entry.name}`", is_notice=True)
    return options


def warn_of_unknown_words(name: str, entry: Entry, report: Report) -> None:
    if name not in CHOICES:
        return
    for word in str(entry.value).split():
        # A transition may differ on the way in and out, as in `slide-in fade-out`.
        if word.removesuffix("-in").removesuffix("-out") not in CHOICES[name]:
            report.warn(entry.line, unknown(name, word, CHOICES[name]))


def is_simple(value: object) -> bool:
    if isinstance(value, str):
        return bool(WORDS.fullmatch(value))
    return isinstance(value, int | float) and abs(value) < LARGEST_NUMBER


def theme_of(entry: Entry, report: Report) -> str:
    theme = str(entry.value).lower()
    if theme in assets.slide_themes():
        return theme
    report.warn(entry.line, unknown("theme", theme, assets.slide_themes()))
    return assets.DEFAULT_THEME
