"""Find compatibility keys in compat.bin: by path, by parent and by name."""

from __future__ import annotations

from ..tables import Table

SHALLOW_ROOTS = ("api", "webdriver", "mediatypes")
DEPRECATED, NONSTANDARD, EXPERIMENTAL, RETIRED = "dnxr"  # RETIRED: web-features lists it, and MDN no longer does


class KeyRecord:
    def __init__(self, status: str, flags: str = "", features: str = "", spellings: str = "") -> None:
        self.status = status
        self.flags = flags
        self.features = features.split()
        self.spellings = dict(pair.rpartition("=")[::2] for pair in spellings.split())  # name -> status number


def family_of(key: str) -> str:
    """Keys are stored by family: an interface, property or element with all that is under it."""
    parts = key.split(".")
    return ".".join(parts[: 2 if parts[0] in SHALLOW_ROOTS else 3])


def name_of(key: str) -> str:
    return key.rpartition(".")[2].lower().removesuffix("_static").removesuffix("_event")


def bare_spelling(name: str) -> str:
    return name.lower().lstrip(":@").removesuffix("()")


class KeyIndex:
    def __init__(self, table: Table) -> None:
        self.table = table
        self.read: dict[str, dict[str, str]] = {}
        self.names: list[str] = []

    def family(self, name: str) -> dict[str, str]:
        """Each key's record, as text."""
        if name not in self.read:
            lines = (self.table.get("families", name) or b"").decode().splitlines()
            self.read[name] = {name + rest: record for rest, _, record in (line.partition("\t") for line in lines)}
        return self.read[name]

    def record(self, key: str) -> KeyRecord | None:
        text = self.family(family_of(key)).get(key)
        return KeyRecord(*text.split("\t")) if text else None

    def family_names(self) -> list[str]:
        self.names = self.names or self.table.require("family-list", "all").decode().split()
        return self.names

    def all_keys(self) -> list[str]:
        return sorted(key for name in self.family_names() for key in self.family(name))

    def keys_listed(self, part: str, name: str) -> list[str]:
        """All the keys of the families that an index lists under `name`, to be sifted by the caller."""
        numbers = (self.table.get(part, name) or b"").split()
        return [key for number in numbers for key in self.family(self.family_names()[int(number)])]

    def is_current(self, key: str) -> bool:
        record = self.record(key)
        return record is not None and RETIRED not in record.flags

    def children(self, key: str) -> list[str]:
        is_above_families = family_of(f"{key}.child") != family_of(key)
        near = self.all_keys() if is_above_families else self.family(family_of(key))
        return [child for child in near if child.rpartition(".")[0] == key and self.is_current(child)]

    def named(self, name: str) -> list[str]:
        name = name_of(name)
        return [key for key in self.keys_listed("key-names", name) if name_of(key) == name and self.is_current(key)]

    def spelled(self, name: str) -> list[str]:
        return (self.table.get("spellings", bare_spelling(name)) or b"").decode().split()

    def of_feature(self, feature: str) -> list[str]:
        records = ((key, self.record(key)) for key in self.keys_listed("members", feature))
        return [key for key, record in records if record and feature in record.features]


class FormatOneKeyIndex(KeyIndex):
    """Format 1 has a row for each key, no indexes and no spellings, so all of it is read at once."""

    def __init__(self, table: Table) -> None:
        super().__init__(table)
        for key, row in sorted(table.items("keys").items()):
            status, _, features = row.decode().partition(" ")
            self.read.setdefault(family_of(key), {})[key] = f"{status}\t\t{features}"

    def family(self, name: str) -> dict[str, str]:
        return self.read.get(name, {})

    def family_names(self) -> list[str]:
        return list(self.read)

    def keys_listed(self, part: str, name: str) -> list[str]:
        return self.all_keys()

    def spelled(self, name: str) -> list[str]:
        return []
