"""The browsers that frameworks and build tools support when a project names none, and one that they rule out."""

from __future__ import annotations

from ..compat.browsers import version_key
from ..compat.store import Store
from ..compat.targets import Target, floor_target, parse_target
from .files import folders_above, read_text
from .packages import Packages

# By package, the nearest to the browser first: its name, then each default with the major version that began it.
# "floors:" marks a list that the tool gives for desktop browsers; their phone twins are meant too. Others are queries.
DEFAULTS = {
    "astro": ("Astro", {0: ""}),  # it builds for the newest browsers, and names none
    "next": (
        "Next.js",
        {
            16: "floors: chrome 111, edge 111, firefox 111, safari 16.4",
            13: "floors: chrome 64, edge 79, firefox 67, opera 51, safari 12",
            0: "floors: chrome 61, edge 16, firefox 60, opera 48, safari 11, ie 11",
        },
    ),
    "@angular/core": (
        "Angular",
        {
            22: "baseline widely available on 2026-05-07",
            21: "baseline widely available on 2025-10-20",
            20: "baseline widely available on 2025-04-30",
            0: "last 2 chrome versions, last 1 firefox version, last 2 edge major versions, "
            "last 2 safari major versions, last 2 ios major versions, firefox esr",
        },
    ),
    "react-scripts": ("Create React App", {0: "defaults"}),
    "@vue/cli-service": ("Vue CLI", {0: "defaults"}),
    "vite": (
        "Vite",
        {
            8: "floors: chrome 111, edge 111, firefox 114, safari 16.4",
            7: "floors: chrome 107, edge 107, firefox 104, safari 16",
            4: "floors: chrome 87, edge 88, firefox 78, safari 14",
            0: "floors: chrome 87, edge 88, firefox 78, safari 13",
        },
    ),
}
BUILT_ON_VITE = ["nuxt", "@sveltejs/kit"]
LAST_VITE_WITH_MODULES = 6  # whose default target had that name
FIRST_CURRENT_NUXT = 4
PHONE_TWINS = {"chrome": "chrome_android", "firefox": "firefox_android", "safari": "safari_ios"}
TOOLS = [*DEFAULTS, *BUILT_ON_VITE]
# The first major version of each that doesn't run in Internet Explorer.
FIRST_WITHOUT_IE = {"vue": 3, "react": 18, "svelte": 4, "@angular/core": 13, "next": 13, "nuxt": 3}


def first_release_from(version: str, browser: str, store: Store) -> str:
    """A phone's browser can skip versions: Firefox for Android went from 68 to 79."""
    later = (release for release in store.releases(browser) if version_key(release) >= version_key(version))
    return next(later, version)


def default_of(tool: str, major: int | None, folder: str, store: Store) -> Target:
    """An unknown version is taken to be the latest."""
    name, by_major = DEFAULTS[tool]
    setting = next(setting for since, setting in by_major.items() if major is None or since <= major)
    if not setting:
        return parse_target("widely", store)
    if setting.startswith("floors:"):
        floors = parse_target(setting.removeprefix("floors:"), store).floors
        phones = {twin: first_release_from(floors[desktop], twin, store) for desktop, twin in PHONE_TWINS.items()}
        target = floor_target({**floors, **phones})
    else:
        from .browserslist.target import browserslist_target

        target = browserslist_target([setting], folders_above(folder))
    target.source = f"{name} default" if major is None else f"{name} {major} default"
    return target


def default_target(packages: Packages, store: Store) -> Target:
    """The framework's or the build tool's, else Baseline widely available."""
    tool = packages.nearest(TOOLS)
    if not tool:
        return parse_target("widely", store)
    if tool not in BUILT_ON_VITE:
        return default_of(tool, packages.major(tool), packages.folder, store)
    is_older_nuxt = tool == "nuxt" and (packages.major(tool) or FIRST_CURRENT_NUXT) < FIRST_CURRENT_NUXT
    major = packages.major("vite") or (LAST_VITE_WITH_MODULES if is_older_nuxt else None)
    return default_of("vite", major, packages.folder, store)


def names_ie(config: str) -> bool:
    words = "".join(letter if letter.isalnum() else " " for letter in config.lower()).split()
    return any(word in ("ie", "explorer") and before != "not" for before, word in zip(["", *words], words))


def without_stray_ie(target: Target, packages: Packages) -> Target:
    """`last 2 versions` selects IE 10 and 11, for which nearly every line of an app would be a finding."""
    if "ie" not in target.floors or len(target.floors) == 1 or target.unresolved:
        return target
    listed = (name for name in FIRST_WITHOUT_IE if name in packages.dependencies)
    tool = next((name for name in listed if (packages.major(name) or 99) >= FIRST_WITHOUT_IE[name]), "")
    is_default = target.source.endswith(" default")
    is_unnamed = bool(target.path) and not names_ie(read_text(target.path))
    if not (tool and (is_default or is_unnamed)):
        return target
    rest = floor_target({browser: floor for browser, floor in target.floors.items() if browser != "ie"})
    rest.source, rest.path = target.source, target.path
    rest.notes = [*target.notes, f"IE is left out, since this version of {tool} doesn't run in it."]
    return rest
