"""The parts of a report's opening lines that `scan` and `check` share."""

from __future__ import annotations

from ..snippets import shorten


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
