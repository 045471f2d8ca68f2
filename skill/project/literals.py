"""Read plain values out of a JavaScript config without running it."""

from __future__ import annotations

from ..syntax.source import Source
from ..syntax.tokens import Script

MAX_DEPTH = 20
OPENERS = ("(", "[", "{")
STATEMENT_ENDS = ("", ";", "module", "export", "const", "let", "var")


class NotLiteral(Exception):
    """The value is known only by running the code."""


class Module:
    """A module's tokens. A place in it is a token's index."""

    def __init__(self, text: str) -> None:
        self.script: Script = Source(text, "ts").script
        self.tokens = self.script.tokens

    def text(self, place: int) -> str:
        return self.tokens[place].text if 0 <= place < len(self.tokens) else ""

    def name(self, place: int) -> str:
        """A property's name, quoted or not."""
        return self.tokens[place].value if self.text(place) else ""

    def end_of(self, place: int) -> int:
        """The place after the token, or after all that it opens."""
        return max(place, self.script.partner(place)) + 1 if self.text(place) in OPENERS else place + 1

    def items(self, opener: int) -> list[tuple[int, int]]:
        """The start and end of each item between a pair of brackets."""
        closer = self.script.partner(opener)
        if closer < opener:
            raise NotLiteral
        spans, start = [], opener + 1
        place = start
        while place < closer:
            if self.text(place) == ",":
                spans.append((start, place))
                start = place + 1
            place = self.end_of(place)
        return [span for span in [*spans, (start, closer)] if span[0] < span[1]]

    def value(self, start: int, end: int, depth: int = 0) -> object:
        """A string, or arrays and objects of them, that fills the span."""
        if self.text(end - 2) == "as" and self.text(end - 1) == "const":
            end -= 2
        if depth > MAX_DEPTH or start >= len(self.tokens) or self.end_of(start) != end:
            raise NotLiteral
        token = self.tokens[start]
        if token.kind == "string" and "\\" not in token.text and "${" not in token.text:
            return token.value
        if token.text == "[":
            return [self.value(first, last, depth + 1) for first, last in self.items(start)]
        if token.text == "{" and all(self.text(first + 1) == ":" for first, _ in self.items(start)):
            return {self.name(first): self.value(first + 2, last, depth + 1) for first, last in self.items(start)}
        raise NotLiteral

    def property_values(self, holder: str, link: str, name: str) -> list[object]:
        """Each value of `name` in an object that follows `holder`, as in `holder: {…}` where the link is ":".

        An object that comes from elsewhere, or is spread in, may hide one.
        """
        values: list[object] = []
        for place in range(len(self.tokens)):
            if self.name(place) != holder or self.text(place + 1) not in (link, "=") or self.text(place + 2) == ")":
                continue
            if self.text(place + 2) != "{":
                raise NotLiteral
            for start, end in reversed(self.items(place + 2)):  # the last one wins
                if self.text(start) == "...":
                    raise NotLiteral
                if self.name(start) == name:
                    values.append(self.value(start + 2, end))
                    break
        return values


def exported_literal(text: str) -> object:
    """The value of a module that does nothing but name literals and export one."""
    module = Module(text)
    named: dict[str, object] = {}
    place = 1 if module.name(0) == "use strict" else 0
    while place < len(module.tokens):
        words = [module.text(place + step) for step in range(4)]
        if words[0] == ";":
            place += 1
            continue
        if words == ["module", ".", "exports", "="] or words[:2] == ["export", "default"]:
            name, start = "default", place + (4 if words[0] == "module" else 2)
        elif words[0] in ("const", "let", "var") and words[2] == "=":
            name, start = words[1], place + 3
        else:
            raise NotLiteral
        place = module.end_of(start)
        if module.text(place) not in STATEMENT_ENDS:
            raise NotLiteral
        named[name] = named[module.text(start)] if module.text(start) in named else module.value(start, place)
    if "default" not in named:
        raise NotLiteral
    return named["default"]
