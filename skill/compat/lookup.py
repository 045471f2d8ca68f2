"""From what a developer types to the features or compatibility keys that it can mean."""

from __future__ import annotations

import re

from ..errors import SkillError, UsageError
from ..suggest import did_you_mean
from .store import Entry, Store

MAX_QUERY_CHARS = 200
SCOPES = {":": ("css.selectors.",), "@": ("css.at-rules.",), "<": ("html.", "svg.elements.", "mathml.")}
CALLABLE = ("api.", "javascript.", "css.types.", "css.properties.", "webassembly.")
KEY_SUFFIX = re.compile(r"_(?:static|event|function|at-rule)$")
AXES = ("h", "w", "i", "b", "min", "max")
UNIT_FAMILIES = {  # the data has a key for each family, not for each unit
    "sv": "viewport_percentage_units_small",
    "lv": "viewport_percentage_units_large",
    "dv": "viewport_percentage_units_dynamic",
    "cq": "container_query_length_units",
}
VARIABLES = {
    **dict.fromkeys(("el", "element"), ("element", "htmlelement")),
    **dict.fromkeys(("video", "audio"), ("htmlmediaelement",)),
}
RECEIVERS = ("window", "globalthis", "self", "new")


def plain(name: str) -> str:
    """How names are indexed: "Container queries" and "container-queries" are the same."""
    return " ".join(name.lower().replace("-", " ").split())


def path_of(typed: str) -> str:
    """`Array.prototype.at()` -> `array.at`; `text-wrap: balance` -> `text-wrap.balance`; `<a ping>` -> `a.ping`."""
    text = re.sub(r":.*" if typed.startswith("@") else r"\(.*", "", typed.lower())
    text = re.sub(r"""\btype=["']?""", "type_", text)
    parts = [part for part in re.findall(r"[\w-]+", text) if part != "prototype"]
    return ".".join(parts[1:] if len(parts) > 1 and parts[0] in RECEIVERS else parts)


def endings(typed: str) -> list[str]:
    """How the key for `typed` may end, the most exact first."""
    path = path_of(typed)
    first, _, rest = path.partition(".")
    found = [path, path.removeprefix("-webkit-"), path.removesuffix(".event"), path.removeprefix("on")]
    unit = path.lstrip("0123456789.")
    if unit[:2] in UNIT_FAMILIES and unit[2:] in AXES:
        return [UNIT_FAMILIES[unit[:2]]]
    if typed.startswith("<"):
        names = re.findall(r"\s([\w-]+)", typed.lower())
        found += [f"{first}.{names[-1]}", f"global_attributes.{names[-1]}"] if names and names[-1] != "type" else []
    elif ":" in typed[1:] and "(" in typed and rest and not typed.startswith("@"):
        found.append(rest)  # height: calc-size() is about the function
    elif rest and typed[0].isalpha() and ":" not in typed:
        owner, member = path.split(".")[-2:]  # often a variable named for its element: dialog.showModal
        owners = [owner, f"html{owner}element", f"html{owner}", *VARIABLES.get(owner, ())]
        found += [f"{name}.{member}" for name in owners]
    return list(dict.fromkeys(filter(None, found)))


def matching_keys(typed: str, keys: list[str]) -> list[str]:
    scope = SCOPES.get(typed[:1], CALLABLE if "(" in typed else ("",))
    for ending in endings(typed):
        near = [key for key in keys if ending in key.lower() and key.startswith(scope)]
        found = [k for k in near if k.lower() == ending or f".{KEY_SUFFIX.sub('', k.lower())}".endswith(f".{ending}")]
        if found := [key for key in found if "css" in ending or not key.startswith("api.CSS.")]:  # CSS.em() isn't em
            return narrow(typed, found)
    query = ".".join(path_of(typed).split(".")[:2])  # @container style() is container.style_queries_…
    return [
        key for key in keys if typed.startswith("@") and key.startswith(f"css.at-rules.{query}_") and depth(key) < 2
    ]


def depth(key: str) -> int:
    """0 for a property, element, interface or global; more for their members and values."""
    return key.count(".") - (1 if key.startswith("api.") else 2)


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
        tails = {key.rpartition(".")[2].lower() for key in self.store.table.items("keys") if depth(key) < 2}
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
        entries = self.store.keys(matching_keys(typed, sorted(self.store.table.items("keys"))))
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


def narrow(typed: str, keys: list[str]) -> list[str]:
    """Prefer the typed spelling, a property or interface to a member or value, and HTML's elements to SVG's."""
    last = re.findall(r"[\w-]+", typed.partition("(")[0])[-1]
    keys = [key for key in keys if KEY_SUFFIX.sub("", key).endswith(f".{last}")] or keys
    keys = [key for key in keys if not key.startswith(("svg.", "mathml.", "webdriver."))] or keys
    return [key for key in keys if depth(key) <= 0] or keys
