"""Read grammar.bin: what the specifications allow, which the compatibility data doesn't say. See docs/compat.md."""

from __future__ import annotations

from ...errors import SkillError
from ...folders import DATA
from ...tables import Table

GRAMMAR_FILE = "grammar.bin"
FORMAT = "1"
ANY_NAME = "*"  # among keywords: the author may make up a name here
COLOR = "<color>"


class Interface:
    def __init__(self, row: str) -> None:
        self.parent, *lines = row.split("\n")
        self.members = {name: rest for name, _, rest in (line.partition(" ") for line in lines)}

    def gives(self, member: str) -> str:
        """The interface of a member's value, or of what it returns or resolves to."""
        return self.members.get(member, "").partition(" ")[0].strip("-")

    def options(self, member: str) -> list[str]:
        return self.members.get(member, "").split()[1:]


class Grammar:
    def __init__(self) -> None:
        self.table = Table(f"{DATA}/{GRAMMAR_FILE}")
        if (found := self.table.require("about", "format").decode()) != FORMAT:
            raise SkillError(f"{self.table.path} has format {found}, and this release reads {FORMAT}. Reinstall it.")
        self.rows: dict[str, dict[str, str]] = {}
        self.interfaces: dict[str, Interface] = {}

    def specifies(self, name: str) -> bool:
        """`name` is as written in CSS: `gap`, `rgb()`, `@page`, `@font-face src`, `::marker`."""
        return self.table.get("css", name) is not None

    def names(self) -> list[str]:
        return list(self.table.items("css"))

    def keywords(self, name: str) -> dict[str, str]:
        """Each keyword, with the key that it is filed under if that isn't the property's own."""
        if name not in self.rows:
            words = (self.table.get("css", name) or b"").decode().split()
            self.rows[name] = dict(word.partition("=")[::2] for word in words)
        return self.rows[name]

    def is_disputed(self, name: str, keyword: str) -> bool:
        """For a keyword with no key: whether it is specified and an engine rejects it, or the other way round."""
        return keyword in (self.table.get("disputed", name) or b"").decode().split()

    def interface(self, name: str) -> Interface:
        if name not in self.interfaces:
            self.interfaces[name] = Interface((self.table.get("interfaces", name) or b"").decode())
        return self.interfaces[name]
