"""Bake replacements.bin from our own list of packages, and the shims in module-replacements."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from skill.compat.store import Store
from skill.errors import SkillError
from skill.project.replacements import FORMAT, LIBRARY, POLYFILL
from skill.tables import pack

from .npm import read_json

OWN_LIST = Path(__file__).with_name("replacements.yaml")
BUILTINS = "javascript.builtins."

Row = tuple[str, list[str]]  # a package, and the fields of its record


def letters_of(name: str) -> str:
    return re.sub(r"prototype|[^a-z0-9]", "", name.lower())


def shims(manifest: dict[str, Any]) -> Iterator[Row]:
    """Only packages that are named for the built-in that replaces them. The others may do more than it does."""
    for package, mapping in manifest["mappings"].items():
        for native in mapping["replacements"]:
            key = manifest["replacements"][native].get("webFeatureId", {}).get("compatKey", "")
            if key.startswith(BUILTINS) and "." in native and letters_of(package) == letters_of(native):
                yield package, [POLYFILL, key, native, "", ""]


def own_rows() -> Iterator[Row]:
    lists = yaml.safe_load(OWN_LIST.read_text("utf-8"))
    for kind, groups in ((POLYFILL, lists["polyfills"]), (LIBRARY, lists["libraries"])):
        for group in groups:
            keys = " ".join(BUILTINS + key if key[0].isupper() else key for key in group["keys"].split())
            for package in group["packages"].split():
                yield package, [kind, keys, group["native"], group.get("guide", ""), group.get("only", "")]


def bake(store: Store) -> bytes:
    rows = dict([*shims(read_json("module-replacements/manifests/native.json")), *own_rows()])
    if unknown := sorted({key for _, keys, *_ in rows.values() for key in keys.split() if not store.has_key(key)}):
        raise SkillError(f"The compatibility data lacks {', '.join(unknown)}. Update {OWN_LIST.name}.")
    packages = {package: "\t".join(fields).encode() for package, fields in rows.items()}
    return pack({"about": {"format": FORMAT.encode()}, "packages": packages})
