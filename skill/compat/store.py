"""Read compat.bin. docs/compat-data.md specifies its parts."""

from __future__ import annotations

import os

from ..errors import SkillError
from ..folders import DATA
from ..tables import Table
from .browsers import NAMES
from .key_index import DEPRECATED, EXPERIMENTAL, NONSTANDARD, FormatOneKeyIndex, KeyIndex, bare_spelling
from .status import Span, Status, history_from, write_history

__all__ = ["COMPAT_FILE", "FORMAT", "Entry", "Status", "Store"]

COMPAT_FILE = "compat.bin"
FORMAT = "2"


class Entry:
    """A feature, or one compatibility key. `features` are the ids of those that it is, or belongs to."""

    def __init__(self, kind: str, id_: str, name: str, status: Status, features: list[str], flags: str = "") -> None:
        self.kind = kind
        self.id = id_
        self.name = name
        self.status = status
        self.features = features
        self.deprecated = DEPRECATED in flags
        self.nonstandard = NONSTANDARD in flags
        self.experimental = EXPERIMENTAL in flags


class Store:
    def __init__(self, data: str | None = None, content: bytes | None = None) -> None:
        """A baked folder without compatibility data of its own uses the bundled data."""
        folder = data if data and os.path.exists(f"{data}/{COMPAT_FILE}") else DATA
        self.table = Table(f"{folder}/{COMPAT_FILE}", content)
        self.format = self.about("format")
        if self.format == FORMAT:
            self.index = KeyIndex(self.table)
            self.spans = {name: Span(*versions) for name, *versions in map(str.split, self.about("spans").splitlines())}
        elif self.format == "1":
            self.index = FormatOneKeyIndex(self.table)
            versions = {browser: list(self.releases(browser)) for browser in NAMES}
            self.spans = {browser: Span(known[0], known[-1], known[-1]) for browser, known in versions.items()}
        else:
            raise SkillError(
                f"{self.table.path} has format {self.format}, and this release reads 1 and {FORMAT}. Update the skill."
            )
        self.statuses: dict[str, Status] = {}

    def about(self, name: str) -> str:
        return self.table.require("about", name).decode()

    def words(self, part: str, name: str) -> list[str]:
        return (self.table.get(part, name) or b"").decode().split()

    def status(self, number: str) -> Status:
        if number not in self.statuses:
            record = self.table.require("statuses", number).decode()
            if self.format == "1":  # it has first versions in place of histories
                fields = record.split("\t")
                record = "\t".join([*fields[:3], *(write_history(history_from(first)) for first in fields[3:])])
            self.statuses[number] = Status(record, self.spans)
        return self.statuses[number]

    def feature(self, id_: str) -> Entry | None:
        number, _, name = (self.table.get("features", id_) or b"").decode().partition(" ")
        return Entry("feature", id_, name, self.status(number), [id_]) if number else None

    def key(self, key: str) -> Entry | None:
        record = self.index.record(key)
        return Entry("key", key, key, self.status(record.status), record.features, record.flags) if record else None

    def features(self, ids: list[str]) -> list[Entry]:
        return [feature for id_ in ids if (feature := self.feature(id_))]

    def keys(self, keys: list[str]) -> list[Entry]:
        return [entry for key in keys if (entry := self.key(key))]

    def has_key(self, key: str) -> bool:
        return self.index.record(key) is not None

    def all_keys(self) -> list[str]:
        return self.index.all_keys()

    def children(self, key: str) -> list[str]:
        return self.index.children(key)

    def keys_of(self, feature: str) -> list[str]:
        return self.index.of_feature(feature)

    def keys_named(self, name: str) -> list[str]:
        """The keys that end in this name, in any case, with or without `_static` or `_event`."""
        return self.index.named(name)

    def keys_spelled(self, name: str) -> list[str]:
        """The keys for which this is a prefixed or alternative name."""
        return self.index.spelled(name)

    def spellings(self, key: str) -> list[str]:
        record = self.index.record(key)
        return list(record.spellings) if record else []

    def spelled(self, key: str, name: str) -> Entry | None:
        """The key's support when it, or its parent, is written under a prefixed or alternative name."""
        record = self.index.record(key)
        if not record or not (number := record.spellings.get(bare_spelling(name))):
            return None
        return Entry("key", key, name, self.status(number), record.features, record.flags)

    def alternatives(self, entry: Entry) -> list[str] | None:
        """What to use in place of a discouraged feature, or None if it isn't discouraged."""
        records = [self.table.get("discouraged", feature) for feature in entry.features]
        if not records or None in records:
            return None
        return [id_ for record in records for id_ in (record or b"").decode().split()]

    def releases(self, browser: str) -> dict[str, str]:
        """Each version's release date, oldest first, for the Baseline browsers."""
        words = self.words("releases", browser)
        return dict(zip(words[::2], words[1::2]))
