"""One reader of the user's project for all commands: its target, framework, dependencies and build."""

from __future__ import annotations

import os

from ..compat.store import Store
from ..compat.targets import Target, parse_target
from ..errors import UsageError
from .browserslist.config import config_in, find_config
from .files import folders_above, folders_in_repository, nearest_file, read_text
from .mwgrc import read_mwgrc
from .packages import Packages

TYPE_CHECKING = False
if TYPE_CHECKING:
    from .tooling import Build


class Project:
    """Nothing is read until it is asked for. Only `settings` and `target` raise for a broken file."""

    def __init__(self, folder: str | None = None) -> None:
        self.folders = folders_in_repository(folder or os.getcwd())
        self.mwgrc = nearest_file(self.folders, ".mwgrc")
        self._settings: dict[str, object] | None = None
        self._packages: Packages | None = None
        self._build: Build | None = None

    @property
    def settings(self) -> dict[str, object]:
        if self._settings is None:
            self._settings = read_mwgrc(self.mwgrc) if self.mwgrc else {}
        return self._settings

    @property
    def packages(self) -> Packages:
        self._packages = self._packages or Packages(self.folders)
        return self._packages

    @property
    def package_file(self) -> str:
        return nearest_file(self.folders, "package.json")

    @property
    def dependencies(self) -> dict[str, str]:
        return self.packages.dependencies

    @property
    def framework(self) -> str:
        return self.packages.framework()

    @property
    def uses_tailwind(self) -> bool:
        return any(
            name in ("tailwindcss", "@nuxtjs/tailwindcss") or "@tailwindcss/" in name for name in self.dependencies
        )

    def major(self, package: str) -> int | None:
        return self.packages.major(package)

    def forbids(self, switch: str) -> bool:
        return self.settings.get(switch) is False

    @property
    def build(self) -> Build:
        from .tooling import Build

        self._build = self._build or Build(self.packages)
        return self._build

    @property
    def adds_prefixes(self) -> bool:
        return self.build.adds_prefixes()

    def lowers(self, key: str) -> bool:
        """The build rewrites this compatibility key's syntax for browsers that lack it."""
        return self.build.lowers(key)

    def polyfills(self, key: str) -> bool:
        """A dependency or the framework supplies this compatibility key."""
        return self.build.polyfills(key)

    def target(self, store: Store) -> Target:
        """From the nearest config, else the build tool's target, else the framework's default, else ours."""
        if "baseline" in self.settings:
            nearer = self.folders[: self.folders.index(os.path.dirname(self.mwgrc))]
            if not any(map(config_in, nearer)):
                return self.mwgrc_target(store)
        folders = folders_above(self.folders[0])  # browserslist doesn't stop at a repository's root
        if config := find_config(folders):
            from .browserslist.target import config_target

            return config_target(config, folders)
        return self.build_target(store)

    def mwgrc_target(self, store: Store) -> Target:
        try:
            target = given_target(str(self.settings["baseline"]), store, os.path.dirname(self.mwgrc))
        except UsageError as error:
            raise UsageError(f"{self.mwgrc}: {error}") from None
        target.source, target.path = ".mwgrc", self.mwgrc
        return target

    def build_target(self, store: Store) -> Target:
        from .defaults import TOOLS
        from .vite import ViteConfig

        target = ViteConfig(self.packages).target(store)
        for path, error in self.packages.broken.items():
            text = read_text(path)
            if any(f'"{tool}"' in text for tool in TOOLS):
                target = target.with_doubt("package.json", f"can't be read ({error.rstrip('.')})", None)
        return target


def given_target(text: str, store: Store, folder: str = ".") -> Target:
    """A Baseline level, floors such as `safari 16`, or any browserslist query."""
    try:
        target = parse_target(text, store)
    except UsageError as refusal:
        from .browserslist.target import typed_target

        target = typed_target(text, folders_above(folder), refusal)
    else:
        if ">=" in text or text.lower().startswith("baseline "):  # it is valid browserslist too
            from .browserslist.target import as_in_a_config

            target = as_in_a_config(text, target)
    target.source = "--target"
    return target
