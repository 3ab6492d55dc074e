"""Footnotes, link references and abbreviations, which may be defined on another slide."""

import re

DEFINITION = re.compile(
    r"^(?:\[(?P<note>\^[^\]\s]+)\]:.*(?:\n+(?: {4}|\t).*)*"
    r"|\[(?P<link>[^\]\n^]+)\]:[ \t]*\S+(?:[ \t]+[\"'(].*)?[ \t]*$"
    r"|\*\[(?P<abbreviation>[^\]\n]+)\]:.*)",
    re.MULTILINE,
)
LABEL = re.compile(r"\[([^\[\]\n]{1,200})\]")


def labels_in(text: str) -> list[str]:
    return list(dict.fromkeys(label.lower() for label in LABEL.findall(text)))


class Definitions:
    def __init__(self, *texts: str) -> None:
        """Of two definitions with one name, the first holds."""
        self.labelled: dict[str, str] = {}
        self.abbreviations: dict[str, str] = {}
        for found in (found for text in texts for found in DEFINITION.finditer(text)):
            if found["abbreviation"]:
                self.abbreviations.setdefault(found["abbreviation"], found[0])
            else:
                self.labelled.setdefault((found["note"] or found["link"]).lower(), found[0])

    def missing_from(self, text: str) -> str:
        """The definitions that `text` needs and lacks."""
        own = Definitions(text).labelled
        needed: dict[str, str] = {}
        waiting = labels_in(text)
        while waiting:
            label = waiting.pop()
            if label in self.labelled and label not in own and label not in needed:
                needed[label] = self.labelled[label]
                waiting += labels_in(needed[label])
        return "\n\n".join([*needed.values(), *self.abbreviations.values()])
