"""Read compat.bin. docs/compat.md specifies its parts."""

from __future__ import annotations

import os

from ..errors import SkillError
from ..folders import DATA
from ..tables import Table
from .browsers import ENGINES, NAMES

COMPAT_FILE = "compat.bin"
FORMAT = "1"


class Status:
    def __init__(self, record: str) -> None:
        self.baseline, self.low_date, self.high_date, *versions = record.split("\t")  # baseline: high, low or ""
        self.support = {browser: version for browser, version in zip(NAMES, versions) if version}

    @property
    def engines(self) -> list[str]:
        return list(dict.fromkeys(ENGINES[browser] for browser in self.support))


class Entry:
    """A feature, or one compatibility key. `features` are the ids of those that it is, or belongs to."""

    def __init__(self, kind: str, id_: str, name: str, status: Status, features: list[str]) -> None:
        self.kind = kind
        self.id = id_
        self.name = name
        self.status = status
        self.features = features


class Store:
    def __init__(self, data: str | None = None, content: bytes | None = None) -> None:
        """A baked folder without compatibility data of its own uses the bundled data."""
        folder = data if data and os.path.exists(f"{data}/{COMPAT_FILE}") else DATA
        self.table = Table(f"{folder}/{COMPAT_FILE}", content)
        if (found := self.about("format")) != FORMAT:
            raise SkillError(
                f"{self.table.path} has format {found}, and this release reads {FORMAT}. Update the skill."
            )

    def about(self, name: str) -> str:
        return self.table.require("about", name).decode()

    def words(self, part: str, name: str) -> list[str]:
        return (self.table.get(part, name) or b"").decode().split()

    def status(self, number: str) -> Status:
        return Status(self.table.require("statuses", number).decode())

    def feature(self, id_: str) -> Entry | None:
        number, _, name = (self.table.get("features", id_) or b"").decode().partition(" ")
        return Entry("feature", id_, name, self.status(number), [id_]) if number else None

    def key(self, key: str) -> Entry | None:
        record = self.words("keys", key)
        return Entry("key", key, key, self.status(record[0]), record[1:]) if record else None

    def features(self, ids: list[str]) -> list[Entry]:
        return [feature for id_ in ids if (feature := self.feature(id_))]

    def keys(self, keys: list[str]) -> list[Entry]:
        return [entry for key in keys if (entry := self.key(key))]

    def keys_of(self, feature: str) -> list[str]:
        from zlib import decompress

        packed = self.table.get("members", feature)
        return decompress(packed).decode().split() if packed else []

    def alternatives(self, entry: Entry) -> list[str] | None:
        """What to use in place of a discouraged feature, or None if it isn't discouraged."""
        records = [self.table.get("discouraged", feature) for feature in entry.features]
        return None if None in records else [id_ for record in records for id_ in (record or b"").decode().split()]

    def releases(self, browser: str) -> dict[str, str]:
        """Each version's release date, oldest first."""
        words = self.words("releases", browser)
        return dict(zip(words[::2], words[1::2]))
