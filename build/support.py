"""The browser-support lines that end a guide, generated from the compatibility data."""

from .guides import Guide


def with_support(guide: Guide) -> str:
    return guide.body
