"""What the mapping gives, and the look-ups that its parts share."""

from __future__ import annotations

from functools import cached_property

from ...syntax.css.rules import Declaration
from ..store import Entry, Store
from .grammar import Grammar

VENDOR_PREFIXES = ("-webkit-", "-moz-", "-ms-", "-o-", "-khtml-", "-apple-", "-epub-", "-internal-", "mso-")


class Use:
    """A piece of code, at `offset` in its file, and what it is in the compatibility data.

    It has one entry as a rule. It has several where the code alone doesn't say which is meant, as with `gap` in a grid
    or in a flex box. It has none where the data lacks it: see `Stranger`.
    """

    def __init__(self, entries: list[Entry], text: str, offset: int, *, is_guess: bool = False) -> None:
        self.entries = entries
        self.text = text
        self.offset = offset
        self.is_guess = is_guess  # found by a member's name alone, so it may be the project's own
        self.node: object = None  # its Declaration, Rule or Element, or the index of its script token

    @property
    def key(self) -> str:
        return self.entries[0].id if self.entries else ""

    @property
    def label(self) -> str:
        """The text, with its property if it is a keyword, since `content` alone would tell a reader nothing."""
        node = self.node
        if isinstance(node, Declaration) and self.offset > node.offset and not self.text.endswith("()"):
            return f"{node.name}: {self.text}"
        return self.text


class Stranger(Use):
    """A name that the data lacks. `what` is its kind, such as "property" or "value", and `owner` what it is part of.

    If it `is_plausible`, a specification or a vendor has it. Otherwise `known` holds the names that could be meant.
    """

    def __init__(self, what: str, text: str, offset: int, owner: str = "", *, is_plausible: bool = False) -> None:
        super().__init__([], text, offset)
        self.what = what
        self.owner = owner
        self.is_plausible = is_plausible or text.lstrip(":@").startswith(VENDOR_PREFIXES)
        self.known: list[str] = []

    @property
    def label(self) -> str:
        return f"{self.owner}: {self.text}" if self.what == "value" else super().label

    def among(self, known: list[str]) -> Stranger:
        self.known = known
        return self


class Keys:
    """The store, with what has been looked up kept: a project repeats the same few hundred names."""

    def __init__(self, store: Store) -> None:
        self.store = store
        self.entries: dict[str, Entry | None] = {}
        self.families: dict[str, dict[str, str]] = {}
        self.names: dict[str, list[str]] = {}

    @cached_property
    def grammar(self) -> Grammar:
        return Grammar()

    def entry(self, key: str) -> Entry | None:
        if key not in self.entries:
            self.entries[key] = self.store.key(key)
        return self.entries[key]

    def first(self, *keys: str) -> str:
        """The first of these that exists, or ""."""
        return next((key for key in keys if self.entry(key)), "")

    def children(self, key: str) -> dict[str, str]:
        """The keys one level down, by their last part in lower case."""
        if key not in self.families:
            self.families[key] = {child[len(key) + 1 :].lower(): child for child in self.store.children(key)}
        return self.families[key]

    def named(self, name: str, prefixes: str | tuple[str, ...]) -> list[str]:
        if name not in self.names:
            self.names[name] = self.store.keys_named(name)
        return [key for key in self.names[name] if key.startswith(prefixes)]

    def use(self, key: str, text: str, offset: int) -> list[Use]:
        """One use, or none if the data has no such key."""
        entry = self.entry(key) if key else None
        return [Use([entry], text, offset)] if entry else []

    def spelled(self, name: str, prefixes: str | tuple[str, ...]) -> list[Entry]:
        """What a prefixed or older name stands for, with its support under that name."""
        keys = sorted((key for key in self.store.keys_spelled(name) if key.startswith(prefixes)), key=len)
        return [entry for key in keys if (entry := self.store.spelled(key, name))]
