"""From what a developer types to the features or compatibility keys that it can mean."""

from __future__ import annotations

import re

from ..errors import SkillError, UsageError
from ..suggest import did_you_mean
from .key_paths import depth, matching_keys
from .store import Entry, Store

MAX_QUERY_CHARS = 200


def plain(name: str) -> str:
    """How names are indexed: "Container queries" and "container-queries" are the same."""
    return " ".join(name.lower().replace("-", " ").split())


class Lookup:
    def __init__(self, store: Store) -> None:
        self.store = store

    def find(self, typed: str) -> list[Entry]:
        """One entry, or several if the name is ambiguous."""
        if len(typed) > MAX_QUERY_CHARS:
            raise UsageError(f"Give one feature, in at most {MAX_QUERY_CHARS} characters.")
        typed = typed.strip().strip("`;").strip()
        for attempt in (self.by_id, self.by_name, self.by_path, self.by_mention, self.by_words):
            if found := attempt(typed):
                return found
        tails = {key.rpartition(".")[2].lower() for key in self.store.all_keys() if depth(key) < 2}
        hint = did_you_mean(typed, sorted({*self.store.table.items("features"), *tails}))
        raise SkillError(f"No feature {typed[:80]!r} in web-features {self.store.about('version')}.{hint}")

    def by_id(self, typed: str) -> list[Entry]:
        name = "-".join(typed.lower().split())
        return self.store.keys([typed]) or self.store.features(self.store.words("redirects", name) or [name])

    def by_name(self, typed: str) -> list[Entry]:
        """A name that is also a key's means the key: a feature's status can be that of its weakest part."""
        features = self.store.features(self.store.words("names", plain(typed)))
        if len(features) == 1:
            keys = matching_keys(typed, self.store.keys_of(features[0].id))
            return self.store.keys(keys) if len(keys) == 1 else features
        return features and (self.by_path(typed) or features)

    def by_path(self, typed: str) -> list[Entry]:
        entries = self.store.keys(matching_keys(typed, self.store.all_keys()))
        owners = self.store.features(sorted({feature for entry in entries for feature in entry.features}))
        if len(entries) > 1 and len(owners) == 1 and all(vars(e.status) == vars(owners[0].status) for e in entries):
            return owners
        return entries

    def by_mention(self, typed: str) -> list[Entry]:
        """Units, operators and the like have no key of their own name, but their feature mentions them."""
        names = filter(None, (plain(typed), plain(typed.lstrip("0123456789."))))
        return self.store.features(next(filter(None, (self.store.words("mentions", name) for name in names)), []))

    def by_words(self, typed: str) -> list[Entry]:
        if not re.fullmatch(r"[\w -]+", typed):
            return []  # code that only resembles a feature's name would get that feature's verdict
        words = {word.removesuffix("s") for word in re.findall(r"\w+", typed.lower())} - {"css", "html", "api", "cs"}
        found = [
            id_
            for id_, record in sorted(self.store.table.items("features").items())
            if words and words <= {w.removesuffix("s") for w in re.findall(r"\w+", f"{id_} {title(record)}".lower())}
        ]
        return self.store.features(sorted(found, key=len))


def title(record: bytes) -> str:
    return record.decode().partition(" ")[2]
