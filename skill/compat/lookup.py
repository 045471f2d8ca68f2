"""From a name to the features or compatibility keys that it can mean."""

from __future__ import annotations

from ..errors import SkillError, UsageError
from ..suggest import did_you_mean
from .key_index import name_of
from .key_paths import depth, matching_keys
from .store import Entry, Store

MAX_NAME_CHARS = 200


def plain(name: str) -> str:
    """How names are indexed: "Container queries" and "container-queries" are the same."""
    return " ".join(name.lower().replace("-", " ").split())


def word_stems(text: str) -> set[str]:
    words = "".join(letter if letter.isalnum() else " " for letter in text.lower()).split()
    return {word.removesuffix("s") for word in words}


def is_words(typed: str) -> bool:
    return all(letter.isalnum() or letter in " -_" for letter in typed)


class Lookup:
    def __init__(self, store: Store) -> None:
        self.store = store

    def find(self, typed: str) -> list[Entry]:
        """One entry, or several if the name is ambiguous."""
        if len(typed) > MAX_NAME_CHARS:
            raise UsageError(f"Give one feature, in at most {MAX_NAME_CHARS} characters.")
        for attempt in (self.by_id, self.by_name, self.by_path, self.by_spelling, self.by_mention, self.by_words):
            if found := attempt(typed):
                return found
        raise self.no_feature(typed, did_you_mean(typed, self.similar_names(typed.lower())))

    def similar_names(self, typed: str) -> list[str]:
        """Comparing with every name is slow, and a slip seldom changes both ends of a name."""
        table = self.store.table
        tails = table.items("key-names") if "key-names" in table.parts else map(name_of, self.store.all_keys())
        names = {*table.items("features"), *(tail for tail in tails if "_" not in tail)}
        return sorted(name for name in names if name[:1] == typed[:1] or name[-2:] == typed[-2:] or typed in name)

    def no_feature(self, typed: str, more: str) -> SkillError:
        return SkillError(f"No feature {typed[:80]!r} in web-features {self.store.about('version')}.{more}")

    def by_id(self, typed: str) -> list[Entry]:
        name = "-".join(typed.lower().split())
        return self.store.keys([typed]) or self.store.features(self.store.words("redirects", name) or [name])

    def by_name(self, typed: str) -> list[Entry]:
        """A name that is also a key's means the key: a feature's status can be that of its weakest part."""
        features = self.store.features(self.store.words("names", plain(typed)))
        if len(features) == 1:
            entries = self.store.keys(matching_keys(typed, self.store))
            entries = [entry for entry in entries if features[0].id in entry.features]
            return entries if len(entries) == 1 else features
        return features and (self.by_path(typed) or features)

    def by_path(self, typed: str) -> list[Entry]:
        entries = self.store.keys(matching_keys(typed, self.store))
        owners = self.store.features(sorted({feature for entry in entries for feature in entry.features}))
        if len(entries) > 1 and len(owners) == 1 and all(e.status.support == owners[0].status.support for e in entries):
            return owners
        return entries

    def by_spelling(self, typed: str) -> list[Entry]:
        """A prefixed or older name gets the support that it has as typed."""
        keys = self.store.keys_spelled(typed)
        shallowest = [key for key in keys if depth(key) == min(map(depth, keys)) and not key.startswith("svg.")]
        return [entry for key in shallowest if (entry := self.store.spelled(key, typed))]

    def by_mention(self, typed: str) -> list[Entry]:
        """Units, operators and the like have no key of their own name, but their feature mentions them."""
        return self.store.features(self.store.words("mentions", plain(typed)))

    def by_words(self, typed: str) -> list[Entry]:
        if not is_words(typed):
            return []  # code that only resembles a feature's name would get that feature's verdict
        words = word_stems(typed) - {"html", "api", "cs"}
        records = sorted(self.store.table.items("features").items()) if words else []
        near = ((id_, f"{id_} {record.decode().partition(' ')[2]}".lower()) for id_, record in records)
        found = [id_ for id_, text in near if all(word in text for word in words) and words <= word_stems(text)]
        return self.store.features(sorted(found, key=len))
