"""Find a project's browserslist: in the environment, else in the nearest folder that has one."""

from __future__ import annotations

import os

from ...errors import UsageError
from ..files import read_object, read_text

FILE_NAMES = (".browserslistrc", "browserslist", "package.json")
MISSPELT_FILE_NAMES = (".browserlistrc", "browserlist")
NO_SECTION = "defaults"


class Config:
    def __init__(self, queries: list[str], source: str, path: str = "", section: str = NO_SECTION) -> None:
        self.queries = queries
        self.source = source  # a file's name, or a variable's
        self.path = path
        self.section = section
        self.rivals: list[Config] = []  # others in the same folder, which the package refuses to choose between


def environment_name() -> str:
    return os.environ.get("BROWSERSLIST_ENV") or os.environ.get("NODE_ENV") or "production"


def read_sections(text: str) -> dict[str, list[str]]:
    sections: dict[str, list[str]] = {NO_SECTION: []}
    current = [NO_SECTION]
    for raw in text.splitlines():
        line = raw.partition("#")[0].strip()
        is_heading = line.startswith("[") and line.endswith("]")
        current = line[1:-1].lower().split() if is_heading else current
        for name in current:
            sections.setdefault(name, []).extend([line] if line and not is_heading else [])
    return sections


def as_sections(value: object) -> dict[str, list[str]] | None:
    """A query, a list of them, or either for each environment. None for anything else."""
    sections = {}
    for name, queries in value.items() if isinstance(value, dict) else [(NO_SECTION, value)]:
        listed = [queries] if isinstance(queries, str) else queries
        if not isinstance(listed, list) or not all(isinstance(query, str) for query in listed):
            return None
        sections[name.lower()] = listed
    return sections


def pick_section(sections: dict[str, list[str]]) -> str:
    name = environment_name().lower()
    return name if name in sections else NO_SECTION


def read_package_sections(path: str) -> dict[str, list[str]] | None:
    text = read_text(path)
    if '"browserslist"' not in text and '"browserlist"' not in text:
        return None
    manifest = read_object(path)
    if "browserlist" in manifest and "browserslist" not in manifest:
        raise UsageError(f"{path}: the key browserlist should be spelt browserslist.")
    if manifest.get("browserslist") in (None, {}):
        return None
    sections = as_sections(manifest["browserslist"])
    if sections is None:
        raise UsageError(f"{path}: browserslist must be a list of queries.")
    return sections


def read_config(path: str) -> Config | None:
    """None for a package.json with no browserslist."""
    name = os.path.basename(path)
    sections = read_package_sections(path) if name == "package.json" else read_sections(read_text(path))
    if sections is None:
        return None
    section = pick_section(sections)
    return Config(sections.get(section, ["defaults"]), name, path, section)


def config_in(folder: str) -> Config | None:
    paths = filter(os.path.isfile, (os.path.join(folder, name) for name in FILE_NAMES))
    configs = [config for path in paths if (config := read_config(path))]
    if configs:
        configs[0].rivals = configs[1:]
        return configs[0]
    for path in filter(os.path.isfile, (os.path.join(folder, name) for name in MISSPELT_FILE_NAMES)):
        raise UsageError(f"{path}: the name should be spelt with browserslist.")
    return None


def config_from_environment() -> Config | None:
    if queries := os.environ.get("BROWSERSLIST"):
        return Config([queries], "BROWSERSLIST")
    if path := os.environ.get("BROWSERSLIST_CONFIG"):
        return read_config(os.path.abspath(path)) or Config(["defaults"], "package.json", os.path.abspath(path))
    return None


def may_search(folder: str) -> bool:
    root = os.environ.get("BROWSERSLIST_ROOT_PATH")
    return not root or os.path.join(folder, "").startswith(os.path.join(os.path.abspath(root), ""))


def find_config(folders: list[str]) -> Config | None:
    return config_from_environment() or next(filter(None, map(config_in, filter(may_search, folders))), None)
