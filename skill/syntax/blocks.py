"""How the braces of a script or a style sheet nest, once all that isn't code is blanked."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Callable, Iterable

from .patterns import lazy

BRACE = lazy(r"[{}]")


def blank(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """Spaces in place of the spans, which are in order, so that every offset still holds."""
    pieces: list[str] = []
    at = 0
    for start, end in spans:
        pieces += (text[at:start], " " * (end - start))
        at = end
    return "".join(pieces) + text[at:]


class Block:
    def __init__(self, start: int, end: int, parent: Block | None, previous: Block | None) -> None:
        self.start = start  # the offsets of its braces
        self.end = end
        self.parent = parent
        self.previous = previous  # the block that closed last before this one opened


class Blocks:
    def __init__(self, code: str) -> None:
        self.braces: list[int] = []
        self.open_after: list[Block | None] = []
        current = closed = None
        for brace in BRACE.finditer(code):
            if brace[0] == "{":
                current = Block(brace.start(), len(code), current, closed)
            elif current:
                current.end = brace.start()
                current, closed = current.parent, current
            self.braces.append(brace.start())
            self.open_after.append(current)

    def around(self, offset: int) -> Block | None:
        index = bisect_left(self.braces, offset)
        return self.open_after[index - 1] if index else None


def any_ancestor(block: Block | None, test: Callable[[Block], bool], known: dict[Block, bool]) -> bool:
    """Whether the block or one around it passes. `known` keeps the answers, so deep nesting is climbed once."""
    path = []
    while block and block not in known:
        path.append(block)
        block = block.parent
    answer = known[block] if block else False
    for step in reversed(path):
        answer = known[step] = answer or test(step)
    return answer
