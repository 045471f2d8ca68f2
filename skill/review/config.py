"""The `check` key of a project's .mwgrc: which paths are read, and which rules are off. docs/check.md describes it."""

from __future__ import annotations

import os

from ..errors import UsageError
from .files.gitignore import Pattern, is_within
from .finding import Finding

KEYS = ("exclude", "include", "disable", "overrides")
OVERRIDE_KEYS = ("paths", "disable")


def names_finding(names: set[str], finding: Finding) -> bool:
    """A name is a kind, a rule, both as `kind/rule`, or a compatibility key."""
    own = (finding.kind, finding.rule, f"{finding.kind}/{finding.rule}", finding.key)
    return any(name.lower() in names for name in own)


class Config:
    """Paths are patterns as in `.gitignore`, from the folder of the .mwgrc at `path`."""

    def __init__(self, path: str, setting: object) -> None:
        self.path = path
        fields = self.read_object(setting, "check", KEYS)
        self.excluded = self.read_patterns(fields, "exclude")
        self.included = self.read_patterns(fields, "include")
        self.disabled = self.read_names(fields)
        overrides = fields.get("overrides", [])
        if not isinstance(overrides, list):
            raise UsageError(f"{path}: overrides must be a list of objects.")
        self.overrides = [
            (self.read_patterns(override, "paths"), self.read_names(override))
            for override in (self.read_object(item, "each of overrides", OVERRIDE_KEYS) for item in overrides)
        ]
        if not all(patterns and names for patterns, names in self.overrides):
            raise UsageError(f"{path}: each of overrides needs both paths and disable.")

    def read_object(self, value: object, name: str, keys: tuple[str, ...]) -> dict[str, object]:
        if not isinstance(value, dict):
            raise UsageError(f"{self.path}: {name} must be an object with the keys {', '.join(keys)}.")
        fields = {key.strip().lower(): item for key, item in value.items()}
        for key in fields.keys() - keys:
            from ..suggest import did_you_mean

            hint = did_you_mean(key, list(keys)) or f" The keys are {', '.join(keys)}."
            raise UsageError(f"{self.path}: unknown key {key[:60]!r} in {name}.{hint}")
        return fields

    def read_strings(self, fields: dict[str, object], key: str) -> list[str]:
        value = fields.get(key, [])
        if not isinstance(value, list) or not all(isinstance(item, str) and item.strip() for item in value):
            raise UsageError(f"{self.path}: {key} must be a list of strings, not {value!r:.40}.")
        return [item.strip() for item in value]

    def read_patterns(self, fields: dict[str, object], key: str) -> list[Pattern]:
        lines = self.read_strings(fields, key)
        return [Pattern(os.path.dirname(self.path), line[1:] if line.startswith("./") else line) for line in lines]

    def read_names(self, fields: dict[str, object]) -> set[str]:
        return {name.lower() for name in self.read_strings(fields, "disable")}

    def excludes(self, real: str, is_folder: bool) -> bool:
        return is_within(self.excluded, real, is_folder)

    def includes(self, real: str, is_folder: bool) -> bool:
        return is_within(self.included, real, is_folder)

    def disabled_in(self, real: str) -> set[str]:
        matching = (names for patterns, names in self.overrides if is_within(patterns, real, is_folder=False))
        return self.disabled.union(*matching)
