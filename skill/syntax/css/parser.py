"""Read CSS, SCSS or Less into rules, in one pass. Like a browser, it skips what it can't read."""

from __future__ import annotations

import re

from ..blocks import blank
from ..elements import HOLE
from ..patterns import lazy
from .rules import Rule

STYLE_TOKEN = lazy(
    r"""/\*.*?(?:\*/|\Z)|//[^\n]*|url\((?![\s"'])[^)\n]*|"(?:[^"\\\n]+|\\.)*"?|'(?:[^'\\\n]+|\\.)*'?"""
    r"""|[#@]\{[^{}\n]*\}?|\\["'/{};]""",
    re.S | re.I,
)
STATEMENT_END = lazy(r"[{};]|\Z")
# An interpolation that stands alone before a declaration is a mixin.
PROPERTY = lazy(r"(?:\0+\s+)*([*\w\0-]+)\s*:")

Spans = list[tuple[int, int]]


def comments_and_strings(text: str) -> tuple[Spans, Spans]:
    comments: Spans = []
    strings: Spans = []
    for token in STYLE_TOKEN.finditer(text):
        (comments if token[0][0] == "/" else strings).append(token.span())
    return comments, strings


def mask(text: str, strings: Spans) -> str:
    """Keeps the marks that open and close a string or a `url(`, and turns an interpolation into a hole."""
    pieces: list[str] = []
    at = 0
    for start, end in strings:
        first, length = text[start], end - start
        if first in "\"'":
            filler = first + " " * (length - 2) + first if length > 1 else first
        else:
            filler = "url(".ljust(length) if first in "uU" else ("_" if first == "\\" else HOLE) * length
        pieces += (text[at:start], filler)
        at = end
    return "".join(pieces) + text[at:]


class Sheet:
    """The `rules` and `comments` of some CSS that starts at `shift` in its file.

    `holed` is the same text with a script's interpolations filled in. Unless the CSS is a whole sheet, its first
    rule has no selector and holds the rest.
    """

    def __init__(self, text: str, shift: int = 0, origin: str = "sheet", holed: str | None = None) -> None:
        comments, strings = comments_and_strings(holed or text)
        self.comments = [(start + shift, end + shift) for start, end in comments]
        self.text = blank(text, comments)
        self.code = mask(blank(holed, comments) if holed else self.text, strings)
        self.shift = shift
        self.origin = origin
        self.root = None if origin == "sheet" else Rule(shift, None, origin)
        self.rules = [self.root] if self.root else []
        self.read()

    def read(self) -> None:
        code, current = self.code, self.root
        start = counted = parentheses = 0
        for mark in STATEMENT_END.finditer(code):
            end = mark.start()
            if mark[0] == ";":
                parentheses += code.count("(", counted, end) - code.count(")", counted, end)
                counted = end
                if parentheses > 0:
                    continue  # as in if(media(print): a; else: b)
            start = end - len(code[start:end].lstrip())
            if mark[0] == "{":
                current = self.add_rule(start, end, current)
            elif start < end:
                self.add_statement(start, end, current)
            if mark[0] == "}" and current and current is not self.root:
                current.end = self.shift + end + 1
                current = current.parent
            start = counted = mark.end()
            parentheses = 0
        while current:
            current.end = self.shift + len(code)
            current = current.parent

    def add_rule(self, start: int, end: int, parent: Rule | None) -> Rule:
        rule = Rule(self.shift + start, parent, self.origin)
        rule.set_prelude(self.text[start:end], self.code[start:end], rule.offset)
        rule.end = self.shift + end
        self.rules.append(rule)
        return rule

    def add_statement(self, start: int, end: int, parent: Rule | None) -> None:
        if self.code[start] == "@":
            if not PROPERTY.match(self.code, start + 1, end):  # that would be a variable of Less
                self.add_rule(start, end, parent).has_block = False
        elif parent and (name := PROPERTY.match(self.code, start, end)):
            declaration = parent.declare(self.text[name.start(1) : name.end(1)], self.shift + name.start(1))
            at = name.end()
            declaration.set_value(self.text[at:end], self.code[at:end], self.shift + at)
