"""What a rule is: a function that yields the places where a file falls into a trap, and what to say there."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ...syntax.css.rules import Declaration, Rule
from ...syntax.elements import Attribute, Element
from ...syntax.tokens import Token
from ..context import File
from ..finding import Finding

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Union

    Place = Union[Declaration, Rule, Attribute, Element, Token]
    # A text beside a place fills the `{}` in the message and the fix.
    Places = Iterator[Union[Place, tuple[Place, str]]]
else:
    Places = Iterator

LONGEST_DETAIL = 60


class Trap:
    def __init__(self, places: Callable[[File], Places], message: str, fix: str, guide: str) -> None:
        self.rule = places.__name__.replace("_", "-")
        self.places = places
        self.message = message
        self.fix = fix
        self.guide = guide

    def findings(self, file: File) -> Iterator[Finding]:
        for found in self.places(file):
            place, detail = found if isinstance(found, tuple) else (found, "")
            detail = " ".join(detail[:LONGEST_DETAIL].split())
            message, fix = self.message.replace("{}", detail), self.fix.replace("{}", detail)
            # An edit to any attribute of a tag can be what springs the trap.
            end = place.open_end if isinstance(place, Element) else 0
            yield Finding("trap", self.rule, place.offset, message, fix, self.guide, end=end)


def trap(message: str, fix: str, guide: str) -> Callable[[Callable[[File], Places]], Trap]:
    """Make a function a rule. Its name, with hyphens, is the rule's id."""
    return lambda places: Trap(places, message, fix, guide)
