"""Find and read a project's configuration files."""

from __future__ import annotations

import os

from ..errors import UsageError

MAX_CONFIG_BYTES = 1_000_000


def folders_above(start: str) -> list[str]:
    """`start`, then each folder that holds it."""
    folders = [os.path.abspath(start)]
    while os.path.dirname(folders[-1]) != folders[-1]:
        folders.append(os.path.dirname(folders[-1]))
    return folders


def folders_in_repository(start: str) -> list[str]:
    """From `start` to the repository's root. `.git` is a file in a worktree or submodule."""
    folders = folders_above(start)
    roots = (depth for depth, folder in enumerate(folders) if os.path.exists(os.path.join(folder, ".git")))
    return folders[: next(roots, len(folders)) + 1]


def nearest_file(folders: list[str], *names: str) -> str:
    """Its path, or "" if there is none."""
    paths = (os.path.join(folder, name) for folder in folders for name in names)
    return next(filter(os.path.isfile, paths), "")


def read_text(path: str) -> str:
    try:
        if os.path.getsize(path) > MAX_CONFIG_BYTES:
            raise UsageError(f"{path} is larger than {MAX_CONFIG_BYTES:,} bytes.")
        with open(path, encoding="utf-8-sig", errors="replace") as file:
            text = file.read()
    except OSError as error:
        raise UsageError(f"Can't read {path}: {error.strerror}.") from None
    if "\0" in text:
        raise UsageError(f"{path} isn't UTF-8. Save it as UTF-8.")
    return text


def parse_json(path: str, text: str) -> object:
    import json  # slow to import, and many projects have nothing to read

    try:
        return json.loads(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}:{error.lineno}:{error.colno}: bad JSON: {error.msg}.") from None
    except (ValueError, RecursionError):
        raise UsageError(f"{path}: bad JSON: a value is too long or too deeply nested.") from None


def read_object(path: str) -> dict[str, object]:
    content = parse_json(path, read_text(path))
    if not isinstance(content, dict):
        raise UsageError(f"{path} must hold a JSON object.")
    return content
