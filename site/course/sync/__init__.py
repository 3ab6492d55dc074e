"""Keeps the code of the translated lessons in step with the English. See docs/languages.md."""
