"""What a project's package.json files say: its dependencies, their versions and its framework."""

from __future__ import annotations

import os

from ..errors import UsageError
from .files import folders_above, nearest_file, read_object

SECTIONS = ("dependencies", "devDependencies", "peerDependencies", "optionalDependencies")
FRAMEWORKS = {  # one that is built on another comes before it
    "astro": "astro",
    "next": "next",
    "nuxt": "nuxt",
    "@angular/core": "angular",
    "@sveltejs/kit": "svelte",
    "svelte": "svelte",
    "vue": "vue",
    "react": "react",
    "react-dom": "react",
    "preact": "react",
}


def listed_dependencies(manifest: dict[str, object]) -> dict[str, str]:
    listed: dict[str, str] = {}
    for section in reversed(SECTIONS):
        if isinstance(ranges := manifest.get(section), dict):
            listed.update((name, str(version_range)) for name, version_range in ranges.items())
    return listed


def first_number(text: str) -> int | None:
    """The major version of `^19.1.0`, `>=18` or `npm:rolldown-vite@7.1`; None for `latest` or `catalog:`."""
    digits = text.rpartition("@")[2].lstrip("^~>= v").replace(" ", ".").replace("|", ".").partition(".")[0]
    return int(digits) if digits.isascii() and digits.isdecimal() and len(digits) < 6 else None


class Packages:
    """The nearest package.json, and those above it: a workspace's packages use the tools of its root."""

    def __init__(self, folders: list[str]) -> None:
        self.folders = folders
        self.folder = folders[0]
        self.listed: dict[str, dict[str, str]] = {}  # the dependencies of each file, the nearest first
        self.broken: dict[str, str] = {}  # why a file couldn't be read
        for path in filter(os.path.isfile, (os.path.join(folder, "package.json") for folder in folders)):
            try:
                self.listed[path] = listed_dependencies(read_object(path))
            except UsageError as error:
                self.broken[path] = str(error)
        self.dependencies = {name: range_ for each in reversed(self.listed.values()) for name, range_ in each.items()}

    def own_folders(self) -> list[str]:
        """From the project's folder up to that of the nearest package."""
        nearest = os.path.dirname(nearest_file(self.folders, "package.json"))
        return self.folders[: self.folders.index(nearest) + 1] if nearest else self.folders

    def nearest(self, names: list[str]) -> str:
        """The first of `names` in the nearest file that has any, or ""."""
        return next((name for listed in self.listed.values() for name in names if name in listed), "")

    def framework(self) -> str:
        return FRAMEWORKS.get(self.nearest(list(FRAMEWORKS)), "none")

    def major(self, package: str) -> int | None:
        """The installed version, else the lowest that package.json allows."""
        installed = nearest_file(folders_above(self.folder), os.path.join("node_modules", package, "package.json"))
        try:
            version = str(read_object(installed).get("version", "")) if installed else ""
        except UsageError:
            version = ""
        listed = self.dependencies.get(package, "")
        major = first_number(version or listed)
        # Another package under this name, as in `npm:vite-plus@0.1`, counts its versions afresh.
        return None if major == 0 and listed.startswith("npm:") else major
