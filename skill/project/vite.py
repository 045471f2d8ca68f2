"""The browsers that a Vite config builds for, where it names them with plain literals."""

from __future__ import annotations

import os

from ..compat.browsers import SPELLINGS, is_version
from ..compat.store import Store
from ..compat.targets import ANY_BROWSER, Floors, Target, floor_target, lowest
from .defaults import LAST_VITE_WITH_MODULES, default_of, default_target
from .files import folders_above, nearest_file, read_text
from .packages import Packages, first_number

CONFIG_NAMES = [
    f"{tool}.config.{ending}"
    for tool in ("vite", "nuxt", "astro")
    for ending in ("js", "mjs", "ts", "cjs", "mts", "cts")
]
LEGACY_PLUGIN = "@vitejs/plugin-legacy"
LEGACY_DEFAULT = "last 2 versions and not dead, > 0.3%, Firefox ESR"
NAME_NO_BROWSER = ("esnext", "baseline-widely-available")
FIRST_CHROMIUM_WITH_TIMELINES = 115
EDITION_FEATURES = {  # syntax that a browser needs to run each edition of the language
    2015: "js-modules",
    2018: "async-generators",
    2019: "optional-catch-binding",
    2020: "nullish-coalescing",
    2021: "logical-assignments",
}


def strings(values: list[object]) -> list[str]:
    flat = [item for value in values for item in (value if isinstance(value, list) else [value])]
    return [str(item).lower() for item in flat]


class ViteConfig:
    def __init__(self, packages: Packages) -> None:
        """The config belongs to the nearest package: a workspace's root may hold another package's."""
        self.packages = packages
        self.path = nearest_file(packages.own_folders(), *CONFIG_NAMES)
        self.text = read_text(self.path) if self.path else ""

    def setting(self, holder: str, link: str, name: str) -> list[str] | None:
        """The strings of a property in the object after `holder`. None if it may be anything but a plain literal."""
        if holder not in self.text or name not in self.text:
            return []
        from .literals import Module, NotLiteral

        try:
            return strings(Module(self.text).property_values(holder, link, name))
        except NotLiteral:
            return None

    def build_targets(self) -> list[str] | None:
        return self.setting("build", ":", "target")

    def may_change_minifying(self) -> bool:
        return any(word in self.text.lower() for word in ("minify", "lightningcss"))

    def builds_css_for_timelines(self) -> bool:
        """Whether Lightning CSS believes that every target takes a timeline in the `animation` shorthand."""
        names = self.setting("build", ":", "cssTarget")
        if names == []:
            names = ["esnext"] if self.packages.framework() == "astro" else self.build_targets()
        return bool(names and all(name == "esnext" or is_chromium_with_timelines(name) for name in names))

    def target(self, store: Store) -> Target:
        """The config's own, else the default for the project's tools. `cssTarget` can only add to either."""
        if LEGACY_PLUGIN in self.text:
            return self.legacy_target(store)
        names, css_names = self.build_targets(), self.setting("build", ":", "cssTarget")
        if names is None or css_names is None:
            return self.unreadable("build.target" if names is None else "build.cssTarget", store)
        floors, css_floors = named_floors(names, store), named_floors(css_names, store)
        target = floor_target(floors) if floors else default_target(self.packages, store)
        if floors or css_floors:
            target = self.credited(floor_target(lowest([*target.floors.items(), *css_floors.items()])))
        for edition in [] if floors else [name for name in names if name not in NAME_NO_BROWSER]:
            oldest = lowest([*target.floors.items(), *edition_floors(edition, store).items()])
            target = target.with_doubt(edition, "in build.target names no browser", oldest)
        return target

    def legacy_target(self, store: Store) -> Target:
        from .browserslist.target import browserslist_target

        queries = self.setting("legacy", "(", "targets")
        if queries is None:
            return self.unreadable("the legacy plugin's targets", store)
        return self.credited(browserslist_target(queries or [LEGACY_DEFAULT], folders_above(self.packages.folder)))

    def unreadable(self, part: str, store: Store) -> Target:
        why = f"in {os.path.basename(self.path)} isn't a plain literal, and code is never run"
        return default_target(self.packages, store).with_doubt(part, why, None)

    def credited(self, target: Target) -> Target:
        target.source, target.path = os.path.basename(self.path), self.path
        return target


def is_chromium_with_timelines(name: str) -> bool:
    version = first_number(name.removeprefix("chrome").removeprefix("edge"))
    return (version or 0) >= FIRST_CHROMIUM_WITH_TIMELINES


def named_floors(names: list[str], store: Store) -> Floors:
    """`safari15.4` -> Safari 15.4. Nothing for a name such as `es2020`."""
    if names == ["modules"]:
        return default_of("vite", LAST_VITE_WITH_MODULES, "", store).floors
    split = [(browser := name.rstrip("0123456789."), name.removeprefix(browser)) for name in names]
    return lowest([(SPELLINGS[name], version) for name, version in split if name in SPELLINGS and is_version(version)])


def edition_floors(name: str, store: Store) -> Floors:
    """The oldest browsers that may run code built for an edition such as `es2020`."""
    year = int(name[2:]) if len(name) == 6 and name.startswith("es") and name[2:].isdecimal() else 0
    needed = store.features([feature for edition, feature in EDITION_FEATURES.items() if edition <= year])
    return needed[-1].status.support if needed else ANY_BROWSER
