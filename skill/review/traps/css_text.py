"""Take selectors and values apart."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from ...syntax.css.rules import split_list
from ...syntax.patterns import lazy

Compound = tuple[str, ...]  # simple selectors: ("a", ".on", ":hover")
LONGEST_TEXT = 2000  # reading nested brackets isn't linear, and no real selector or value is longer
BRACKET = lazy(r"[()\[\]]")
GAP = lazy(r"[^\s>+~]+")
SIMPLE = lazy(r"(?:::?|[.#])?(?:[\w-]|\\.)+(?:\(_*\))?|\[_*\]|.")
FUNCTION = lazy(r"(?<![\w-])([\w-]+)\(")
OLD_PSEUDO_ELEMENTS = (":before", ":after", ":first-line", ":first-letter")


def flatten(text: str) -> str:
    """Hide what is inside brackets, keeping the length: `a:not(b c) d` -> `a:not(___) d`."""
    pieces, depth, at = [], 0, 0
    for bracket in BRACKET.finditer(text):
        if bracket[0] in "([":
            depth += 1
            if depth == 1:
                pieces.append(text[at : bracket.end()])
                at = bracket.end()
        elif depth:
            depth -= 1
            if depth == 0:
                pieces.append("_" * (bracket.start() - at))
                at = bracket.start()
    return "".join(pieces) + ("_" * (len(text) - at) if depth else text[at:])


def folded(simple: str) -> str:
    """Letter case matters only in classes, ids and what is in brackets."""
    return simple if simple[0] in ".#" or simple[-1] in ")]" else simple.lower()


@lru_cache(maxsize=4096)
def compounds(selector: str) -> tuple[Compound, ...]:
    """`nav > a.on:hover` -> (("nav",), ("a", ".on", ":hover"))."""
    flat = flatten(selector)
    found = tuple(
        tuple(folded(selector[simple.start() : simple.end()]) for simple in SIMPLE.finditer(flat, *part.span()))
        for part in GAP.finditer(flat)
    )
    return found or ((),)


def subject(selector: str) -> Compound:
    """The last compound, which names the element that gets the styles."""
    return compounds(selector)[-1]


def is_pseudo_element(simple: str) -> bool:
    return simple.startswith("::") or simple in OLD_PSEUDO_ELEMENTS


def calls(text: str, *names: str) -> Iterator[str]:
    """What is between the brackets of each call of these functions, at any depth."""
    if len(text) <= LONGEST_TEXT and "(" in text:
        for function in FUNCTION.finditer(text):
            if function[1].lower() in names:
                inside = flatten(text[function.end() - 1 :]).find(")") - 1
                yield text[function.end() : function.end() + inside] if inside > 0 else ""


def arguments(text: str) -> list[str]:
    return split_list(text, text)


def terms(value: str) -> list[str]:
    """`0 rgb(0 0 0)` -> ["0", "rgb(___)"], with the brackets' length kept."""
    return flatten(value).split()


def transitioned(value: str) -> list[str]:
    """The words of a transition, among which are the properties that it covers."""
    return flatten(value).replace(",", " ").split()
