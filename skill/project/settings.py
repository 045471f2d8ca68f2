"""A project's settings: its .mwgrc, and failing that its browserslist."""

from __future__ import annotations

import os

from ..compat.store import Store
from ..compat.targets import FORMS, Target, parse_target
from ..errors import UsageError

MAX_CONFIG_BYTES = 1_000_000
MAX_QUERY_CHARS = 10_000
SWITCHES = ("allowOriginTrials", "allowVolatileFeatures")
KEYS = {key.lower(): key for key in ("baseline", *SWITCHES, "$schema")}


def folders_up_to_root() -> list[str]:
    """From the working directory to the repository's root. `.git` is a file in a worktree or submodule."""
    folders = [os.getcwd()]
    while not os.path.exists(os.path.join(folders[-1], ".git")) and os.path.dirname(folders[-1]) != folders[-1]:
        folders.append(os.path.dirname(folders[-1]))
    return folders


def read_text(path: str) -> str:
    if os.path.getsize(path) > MAX_CONFIG_BYTES:
        raise UsageError(f"{path} is larger than {MAX_CONFIG_BYTES:,} bytes.")
    with open(path, encoding="utf-8-sig", errors="replace") as file:
        text = file.read()
    if "\0" in text:
        raise UsageError(f"{path} isn't UTF-8. Save it as UTF-8.")
    return text


def read_object(path: str, text: str) -> dict[str, object]:
    import json  # slow to import, and most projects have nothing to read

    try:
        content = json.loads(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        raise UsageError(f"{path}:{error.lineno}:{error.colno}: bad JSON: {error.msg}.") from None
    except (ValueError, RecursionError):
        raise UsageError(f"{path}: bad JSON: a value is too long or too deeply nested.") from None
    if not isinstance(content, dict):
        raise UsageError(f"{path} must hold a JSON object.")
    return content


def read_mwgrc(path: str) -> dict[str, object]:
    settings: dict[str, object] = {}
    for typed, value in read_object(path, read_text(path)).items():
        key = KEYS.get(typed.strip().lower())
        if not key:
            from ..suggest import did_you_mean

            known = ["baseline", *SWITCHES]
            hint = did_you_mean(typed, known) or f" The keys are {', '.join(known)}."
            raise UsageError(f"{path}: unknown key {typed[:60]!r}.{hint}")
        if key in settings:
            raise UsageError(f"{path}: {key} is given twice.")
        if key in SWITCHES and not isinstance(value, bool):
            raise UsageError(f"{path}: {key} must be true or false, without quotes, not {value!r:.40}.")
        if key == "baseline" and type(value) not in (str, int):
            raise UsageError(f"{path}: baseline can't be {value!r:.40}. {FORMS}")
        settings[key] = value
    return settings


def browserslist_queries(path: str) -> list[str] | None:
    """None if the file has no browserslist."""
    text = read_text(path)
    if not path.endswith("package.json"):
        from .browserslist import read_config

        return read_config(text)
    queries = read_object(path, text).get("browserslist") if '"browserslist"' in text else None
    if queries is None or (isinstance(queries, dict) and not queries):
        return None
    if isinstance(queries, dict):
        queries = queries.get("production", queries.get("defaults", []))
    queries = [queries] if isinstance(queries, str) else queries
    if not isinstance(queries, list) or not all(isinstance(query, str) for query in queries):
        raise UsageError(f"{path}: browserslist must be a list of queries.")
    return queries


class Project:
    def __init__(self) -> None:
        self.folders = folders_up_to_root()
        self.mwgrc = next(iter(self.files(".mwgrc")), "")
        self.settings = read_mwgrc(self.mwgrc) if self.mwgrc else {}

    def files(self, *names: str) -> list[str]:
        """The nearest first."""
        paths = (os.path.join(folder, name) for folder in self.folders for name in names)
        return [path for path in paths if os.path.isfile(path)]

    def forbids(self, switch: str) -> bool:
        return self.settings.get(switch) is False

    def target(self, store: Store) -> Target:
        if "baseline" in self.settings:
            return self.read_target(self.mwgrc, str(self.settings["baseline"]), store)
        for path in self.files(".browserslistrc", "browserslist", "package.json"):
            if (queries := browserslist_queries(path)) is not None:
                if sum(map(len, queries)) > MAX_QUERY_CHARS:
                    raise UsageError(f"{path}: the browserslist is longer than {MAX_QUERY_CHARS:,} characters.")
                return self.read_target(path, queries, store)
        return parse_target("widely", store)

    @staticmethod
    def read_target(path: str, setting: str | list[str], store: Store) -> Target:
        try:
            if isinstance(setting, str):
                target = parse_target(setting, store)
            else:
                from .browserslist import browserslist_target

                target = browserslist_target(setting, store)
        except UsageError as error:
            raise UsageError(f"{path}: {error}") from None
        target.source = os.path.basename(path)
        return target


def given_target(text: str, store: Store) -> Target:
    target = parse_target(text, store)
    target.source = "--target"
    return target
