"""Users' code and paths, made safe and short enough to print."""

from __future__ import annotations

SNIPPET_CHARS = 100
PATH_CHARS = 120


def snippet_at(source: str, offset: int) -> str:
    """The line around `offset`, cut to length, with nothing that a terminal would act on."""
    floor = max(0, offset - SNIPPET_CHARS // 2)
    start = max(floor, source.rfind("\n", floor, offset) + 1)
    text = source[start : start + 4 * SNIPPET_CHARS]
    line = text.partition("\n")[0]
    if source.startswith("<", offset) and ">" not in line:
        line = "".join(text.partition(">")[:2])  # a tag with an attribute on each line
    return printable(" ".join(line.split()))[:SNIPPET_CHARS]


def printable(text: str) -> str:
    return text if text.isprintable() else "".join(char if char.isprintable() else " " for char in text)


def shorten(path: str) -> str:
    return printable(path if len(path) <= PATH_CHARS else f"...{path[-PATH_CHARS:]}")
