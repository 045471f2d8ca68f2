"""Users' code, paths and lists of paths, made safe and short enough to print."""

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


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def some_paths(paths: list[str], shown: int) -> str:
    return ", ".join([*map(shorten, paths[:shown]), *(["..."] if len(paths) > shown else [])])


def skipped_line(skipped: list[tuple[str, str]]) -> str:
    reasons: dict[str, list[str]] = {}
    for path, reason in skipped:
        reasons.setdefault(reason, []).append(path)
    parts = (f"{len(paths)} {reason} ({some_paths(paths, 1)})" for reason, paths in reasons.items())
    return f"Skipped: {'; '.join(parts)}."
