"""A browser that a browserslist selects by chance, though the project's tools can't run in it."""

from __future__ import annotations

from ..compat.targets import Target, floor_target
from .files import read_text
from .packages import Packages

# The first major version of each that doesn't run in Internet Explorer.
FIRST_WITHOUT_IE = {"vue": 3, "react": 18, "svelte": 4, "@angular/core": 13, "next": 13, "nuxt": 3}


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
