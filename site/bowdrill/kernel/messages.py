"""Words what the kernel says to a student, from the catalogue of the page's language."""

import re

from bowdrill.languages import texts

# The first pattern that matches "ErrorName: message" names the hint. Its group fills the gap.
HINTS = {
    "colon": r"SyntaxError: expected ':'",
    "assignment": r"SyntaxError: .*(?:Maybe you meant '=='|cannot assign to)",
    "brackets": r"SyntaxError: .*(?:never closed|unmatched|does not match)",
    "quotes": r"SyntaxError: unterminated",
    "print": r"SyntaxError: Missing parentheses",
    "indentation": r"(?:IndentationError|TabError)",
    "magic": r"SyntaxError: magic",
    "syntax": r"SyntaxError",
    "name": r"NameError: name '(?P<name>\w+)'",
    "unbound": r"UnboundLocalError: .*'(?P<name>\w+)'",
    "none": r"(?:TypeError|AttributeError): .*NoneType",
    "text and number": r"TypeError: (?:can only concatenate str|.*'str' and '(?:int|float)'|.*'(?:int|float)' and 'str')",
    "not callable": r"TypeError: .*not callable",
    "arguments": r"TypeError: .*(?:required positional|positional arguments? but)",
    "index": r"IndexError",
    "key": r"KeyError: (?P<name>.*)",
    "zero": r"ZeroDivisionError",
    "attribute": r"AttributeError: .*attribute '(?P<name>\w+)'",
    "not a number": r"ValueError: (?:invalid literal for int|could not convert string)",
    "recursion": r"RecursionError",
    "memory": r"MemoryError",
    "not in a browser": r"ModuleNotFoundError: .*'(?P<name>tensorflow|keras|torch|jax|tkinter|turtle|pygame|curses)\b",
    "no module": r"ModuleNotFoundError: .*?'(?P<name>[\w.]+)'",
}


def say(language: str, key: str, **values: object) -> str:
    """Returns one of the catalogue's messages, with its gaps filled."""
    return texts(language, "messages")[key].format(**values)


def hint_for(language: str, error: str) -> str:
    """Explains an error to a beginner. Returns an empty string if there is no hint for it."""
    for key, pattern in HINTS.items():
        if found := re.match(pattern, error):
            return texts(language, "hints")[key].format(**found.groupdict())
    return ""
