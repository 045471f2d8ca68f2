"""Put our entries in the lists of an agent's JSON settings, and take them out again. A `Record` notes each step."""

from __future__ import annotations

from typing import Any

from ..manifest import Keys, Record
from .json_text import SPACE, JsonText, Key, newline_of

Entry = tuple[Keys, Any]  # a list's keys, and a value for it: a permission rule, a hook, or a group with one hook
VERSION = ["version"]


def command_of(value: Any) -> str | None:
    """A hook is known by its command, so it is still ours when the user has changed its timeout."""
    return value.get("hooks", [value])[0]["command"] if isinstance(value, dict) else None


def locate(document: JsonText, keys: Keys, value: Any) -> list[Key] | None:
    """The keys of an entry. A hook that shares its group with one of the user's is located by itself."""
    found, command = document.find(keys), command_of(value)

    def is_ours(candidate: Any) -> bool:
        return bool(
            candidate.get("command") == command if command and isinstance(candidate, dict) else candidate == value
        )

    for index, candidate in enumerate(found.value if found and isinstance(found.value, list) else []):
        if is_ours(candidate):
            return [*keys, index]
        group = candidate.get("hooks") if isinstance(candidate, dict) else None
        for position, hook in enumerate(group if isinstance(group, list) else []):
            if is_ours(hook):
                return [*keys, index] if len(group or []) == 1 else [*keys, index, "hooks", position]
    return None


def append(document: JsonText, record: Record, keys: Keys, value: Any, name: str | None = None) -> None:
    container, kind = document.find(keys), list if name is None else dict
    if container is None or not isinstance(container.value, kind):
        raise ValueError(f"{'.'.join(keys) or 'the whole'} isn't {'a list' if kind is list else 'an object'}")
    blank = document.blank_inside(keys)
    if blank is not None and keys not in record.created_keys and keys not in [known for known, _ in record.blanks]:
        record.blanks.append((keys, blank))
    if name is not None and [*keys, name] not in record.created_keys:
        record.created_keys.append([*keys, name])
    document.append(container, value, name)


def has_hooks(document: JsonText) -> bool:
    hooks = document.find(["hooks"])
    return hooks is not None and isinstance(hooks.value, dict) and any(hooks.value.values())


def add_entries(text: str, record: Record, wanted: list[Entry], version: int | None = None) -> str:
    """Also drops an earlier release's entries, if no longer wanted. Raises ValueError for a file it can't edit."""
    if not text.lstrip("\ufeff").strip(SPACE):
        record.blank_file = text
        text += "{}" + newline_of(text)
    document = JsonText(text)
    recorded = [(keys, value) for keys, value in record.entries]
    remove_from(document, [entry for entry in recorded if entry not in wanted])
    record.entries = []
    if version and document.find(VERSION) is None and not has_hooks(document):
        append(document, record, [], version, VERSION[0])
    for keys, value in wanted:
        is_missing = locate(document, keys, value) is None
        if is_missing:
            for depth, name in enumerate(keys):
                if document.find(keys[: depth + 1]) is None:
                    append(document, record, keys[:depth], [] if depth + 1 == len(keys) else {}, name)
            append(document, record, keys, value)
        # A rule that the user pasted in stays theirs. A hook can't outlive the skill, whoever wrote it.
        if is_missing or command_of(value) or (keys, value) in recorded:
            record.entries.append((keys, value))
    return document.text


def remove_from(document: JsonText, entries: list[Entry]) -> None:
    for keys, value in reversed(entries):
        if found := locate(document, keys, value):
            document.delete(found)


def remove_entries(text: str, record: Record) -> str:
    """What the user has added since stays, and so do the lists and objects that hold it."""
    if not text.lstrip("\ufeff").strip(SPACE):
        return text
    document = JsonText(text)
    remove_from(document, record.entries)
    for keys in reversed(record.created_keys):
        is_unused = not has_hooks(document) if keys == VERSION else document.blank_inside(keys) is not None
        if is_unused:
            document.delete(keys)
    for keys, blank in record.blanks:
        container = document.find(keys)
        if container and document.blank_inside(keys) is not None:
            document.set_inside(container, blank)
    if record.blank_file is not None and document.text.lstrip("\ufeff").strip(SPACE) == "{}":
        return record.blank_file
    return document.text
