"""Run the rules that a file triggers."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from .triggers import TRIGGERS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..context import File
    from ..finding import Finding
    from .trap import Trap


class Choice:
    """One part of a trigger, such as `<dialog|popover`."""

    def __init__(self, text: str) -> None:
        terms = text.split("|")
        words = [term for term in terms if term.replace("-", "").isalnum()]
        self.words = {*words, *(word.replace("-", "") for word in words)}
        self.pieces = [term for term in terms if term not in words]

    def is_in(self, words: set[str], text: str) -> bool:
        return not self.words.isdisjoint(words) or any(piece in text for piece in self.pieces)


choice = cache(Choice)  # many triggers share a part


class Waiting:
    """The rules, filed under each term of their trigger's first part, so that a file passes most of them unseen."""

    def __init__(self) -> None:
        self.by_word: dict[str, list[tuple[str, str]]] = {}
        self.by_piece: dict[str, list[tuple[str, str]]] = {}
        self.other_parts: dict[str, list[str]] = {}
        for module, triggers in TRIGGERS.items():
            for rule, trigger in triggers.items():
                first_part, *self.other_parts[rule] = trigger.split()
                first = choice(first_part)
                for word in first.words:
                    self.by_word.setdefault(word, []).append((module, rule))
                for piece in first.pieces:
                    self.by_piece.setdefault(piece, []).append((module, rule))

    def triggered_by(self, file: File) -> list[tuple[str, str]]:
        words, text = file.source.words, file.text.lower()
        started = {each for word in words.intersection(self.by_word) for each in self.by_word[word]}
        started.update(each for piece, rules in self.by_piece.items() if piece in text for each in rules)
        return [
            (module, rule)
            for module, rule in sorted(started)
            if all(choice(part).is_in(words, text) for part in self.other_parts[rule])
        ]


WAITING = Waiting()


def load(module: str, rule: str) -> Trap:
    name = rule.replace("-", "_")
    found: Trap = getattr(__import__(f"{__package__}.{module}", fromlist=[name]), name)
    return found


def find(file: File) -> Iterator[Finding]:
    for module, rule in WAITING.triggered_by(file):
        yield from load(module, rule).findings(file)
