"""A set of browser releases that may be known only in part, and how `or`, `and` and `not` combine such sets."""

from __future__ import annotations

from collections.abc import Iterable

from .data import Release


class Selection:
    """The true set holds all of `certain` and nothing outside `possible`.

    `listed` is what the query gives if its unresolved parts are skipped. Where all is known, the three are equal.
    """

    def __init__(self, releases: Iterable[Release] = ()) -> None:
        self.listed = set(releases)
        self.certain = set(self.listed)
        self.possible = set(self.listed)
        self.unresolved: list[str] = []
        self.doubts: dict[str, str] = {}  # why `possible` exceeds `certain`, by part of the query

    @classmethod
    def unknown(cls, part: str, why: str, possible: Iterable[Release]) -> Selection:
        selection = cls().or_maybe(part, why, possible)
        selection.unresolved.append(part)
        return selection

    def or_maybe(self, part: str, why: str, releases: Iterable[Release]) -> Selection:
        if more := set(releases) - self.possible:
            self.possible |= more
            self.doubts[part] = why
        return self

    def add(self, other: Selection) -> None:
        self.listed |= other.listed
        self.certain |= other.certain
        self.possible |= other.possible
        self.take_doubts(other)

    def keep_only(self, other: Selection) -> None:
        self.listed &= other.possible if other.unresolved else other.listed
        self.certain &= other.certain
        self.possible &= other.possible
        self.take_doubts(other)

    def remove(self, other: Selection) -> None:
        """What might be removed is no longer certain, and only what is surely removed is no longer possible."""
        self.listed -= other.listed
        self.certain -= other.possible if other.unresolved else other.listed
        self.possible -= other.certain
        if other.unresolved:
            self.take_doubts(other)

    def take_doubts(self, other: Selection) -> None:
        self.unresolved += [part for part in other.unresolved if part not in self.unresolved]
        self.doubts.update(other.doubts)
