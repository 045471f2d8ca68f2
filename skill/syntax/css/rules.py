"""Rules and declarations. Each one's `code` is its text with strings blanked and interpolations filled in."""

from __future__ import annotations

from collections.abc import Iterator

from ..elements import HOLE, MOST_ANCESTORS, Element
from ..patterns import lazy

MOST_SELECTORS = 32  # nested lists multiply
LONGEST_SELECTOR = 2000
LIST_MARK = lazy(r"[,()\[\]]")


def split_list(text: str, code: str) -> list[str]:
    """Split at the commas outside brackets and strings."""
    parts, start, depth = [], 0, 0
    for mark in LIST_MARK.finditer(code) if "," in code else ():
        if mark[0] != ",":
            depth += 1 if mark[0] in "([" else -1
        elif depth <= 0:
            parts.append(text[start : mark.start()].strip())
            start = mark.end()
    return [part for part in (*parts, text[start:].strip()) if part]


class Declaration:
    def __init__(self, name: str, offset: int, parent: Rule) -> None:
        self.name = name if name.startswith("--") else name.lower()
        self.offset = self.value_offset = offset
        self.parent = parent
        self.value = self.code = ""
        self.important = False

    def set_value(self, value: str, code: str, offset: int) -> None:
        before, bang, flag = code.rpartition("!")
        self.important = bool(bang) and flag.strip().lower() == "important"
        value = (value[: len(before)] if self.important else value).rstrip()
        self.value = value.lstrip()
        self.code = code[len(value) - len(self.value) : len(value)]
        self.value_offset = offset + len(value) - len(self.value)

    @property
    def dynamic(self) -> bool:
        """Whether a preprocessor or a script supplies part of the value."""
        return HOLE in self.code or "$" in self.code or "@" in self.code


class Rule:
    """`at` is an at-rule's name, and `prelude` its condition. In a style rule, `prelude` is the selector list."""

    def __init__(self, offset: int, parent: Rule | None, origin: str) -> None:
        self.offset = self.prelude_offset = self.end = offset
        self.parent = parent
        self.origin = origin  # sheet, attribute, template or object
        self.at = self.prelude = self.code = ""
        self.has_block = True
        self.element: Element | None = parent.element if parent else None
        self.children: list[Rule | Declaration] = []
        self.declarations: list[Declaration] = []
        self.rules: list[Rule] = []
        self.by_name: dict[str, Declaration] = {}
        if parent:
            parent.children.append(self)
            parent.rules.append(self)

    def set_prelude(self, text: str, code: str, offset: int) -> None:
        """`text` starts at the rule's first character, and has any at-rule's name in it."""
        start = 0
        if code.startswith("@"):
            name = code[1:80].replace("(", " ").replace('"', " ").replace("'", " ").replace(":", " ").split()[:1]
            self.at = name[0].lower() if name and not code.startswith("@(") else "@"
            start = len(text) - len(text[1 + len(self.at.strip("@")) :].lstrip())
        self.prelude = text[start:].rstrip()
        self.code = code[start : start + len(self.prelude)]
        self.prelude_offset = offset + start

    def declare(self, name: str, offset: int) -> Declaration:
        declaration = Declaration(name, offset, self)
        self.children.append(declaration)
        self.declarations.append(declaration)
        self.by_name[declaration.name] = declaration
        return declaration

    def get(self, name: str) -> Declaration | None:
        """The last declaration of a property."""
        return self.by_name.get(name)

    def ancestors(self) -> Iterator[Rule]:
        rule = self.parent
        for _ in range(MOST_ANCESTORS):
            if not rule:
                return
            yield rule
            rule = rule.parent

    @property
    def selectors(self) -> list[str]:
        return [] if self.at else split_list(self.prelude, self.code)

    @property
    def full_selectors(self) -> list[str]:
        """With nesting resolved: `a { &:hover, b {} }` gives `a:hover` and `a b`."""
        full: list[str] = []
        for rule in [*reversed(list(self.ancestors())), self]:
            if own := rule.selectors[:MOST_SELECTORS]:
                full = [nest(outer, inner) for outer in full for inner in own][:MOST_SELECTORS] or own
        return full


def nest(outer: str, inner: str) -> str:
    outer = outer[-LONGEST_SELECTOR:]
    return inner.replace("&", outer, MOST_SELECTORS) if "&" in inner else f"{outer} {inner}"
