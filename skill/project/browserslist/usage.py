"""Queries by share of users: `> 0.5%` and `cover 99%`, in the world, a region or the project's own statistics."""

from __future__ import annotations

import os

from ...errors import UsageError
from ..files import nearest_file, read_object
from .data import WORLD, Data, Release, Unresolved, Usage
from .versions import COMPARISONS

STATS_FILE = "browserslist-stats.json"


def read_share(text: str) -> float:
    digits = text.removesuffix("%").replace(".", "", 1)
    if not (text.endswith("%") and digits.isascii() and digits.isdecimal()):
        raise Unresolved("has no share such as 0.5%")
    return float(text[:-1])


def in_javascript_order(shares: dict[str, object]) -> list[str]:
    """An object's whole-number keys come first, in ascending order."""
    return sorted(shares, key=lambda version: int(version) if version.isdecimal() and len(version) < 9 else 10**9)


def read_stats(path: str, data: Data) -> Usage:
    try:
        stats = read_object(path)
    except UsageError as error:
        raise Unresolved(f"needs usage statistics: {str(error).rstrip('.')}") from None
    by_browser = stats.get("dataByBrowser", stats)
    usage: Usage = {}
    for name, shares in by_browser.items() if isinstance(by_browser, dict) else [("", None)]:
        if not isinstance(shares, dict) or not all(isinstance(s, (int, float, type(None))) for s in shares.values()):
            raise Unresolved(f"needs usage statistics, and {path} doesn't hold shares by browser and version")
        sole_version = data.pairs("sole-versions").get(name)
        for version in in_javascript_order(shares):
            if shares[version] is not None:
                usage[name, sole_version if sole_version and len(shares) == 1 else version] = shares[version]
    return usage


def usage_in(place: list[str], folders: list[str], data: Data) -> Usage:
    """`place` is what follows the share: nothing, `in US`, `in my stats` or `in PACKAGE stats`."""
    if not place:
        return data.usage(WORLD)
    if len(place) == 2 and place[0] == "in" and place[1] != WORLD:
        return data.usage(place[1])
    if place[::2] != ["in", "stats"] or len(place) != 3:
        raise Unresolved("isn't a browserslist query")
    if place[1] == "my":
        path = os.environ.get("BROWSERSLIST_STATS") or nearest_file(folders, STATS_FILE)
    else:
        path = nearest_file(folders, os.path.join("node_modules", place[1], STATS_FILE))
    if not path:
        raise Unresolved(f"needs a {STATS_FILE}, which wasn't found")
    return read_stats(path, data)


def by_share(usage: Usage, sign: str, share: float) -> list[Release]:
    return [release for release, used in usage.items() if COMPARISONS[sign](used, share)]


def covering(usage: Usage, share: float) -> list[Release]:
    """The most used releases, until they add up to `share`."""
    chosen, covered = [], 0.0
    for release in sorted(usage, key=lambda release: -usage[release]):
        if not usage[release]:
            break
        chosen.append(release)
        covered += usage[release]
        if covered >= share:
            break
    return chosen
