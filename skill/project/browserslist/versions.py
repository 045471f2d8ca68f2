"""Queries that name versions: `safari 16`, `chrome >= 100`, `ios 15-16`, `last 2 versions`, `electron 30`."""

from __future__ import annotations

from operator import ge, gt, le, lt

from ...compat.browsers import is_version, version_key
from .data import Browser, Data, Release, Unresolved
from .selection import Selection

COMPARISONS = {">": gt, ">=": ge, "<": lt, "<=": le}
STILL_RELEASED = ("chrome", "and_chr", "android", "edge", "firefox", "and_ff", "safari", "ios_saf", "opera", "samsung")
LAST_PRESTO_OPERA_MOBILE = 12.1
FIRST_BLINK_OPERA_MOBILE = 14
NEWER_THAN_DATA = "reaches past the newest release in the data"


def number(version: str) -> float:
    """As JavaScript's parseFloat reads it: "4.4.3" is 4.4, and "all" compares false with everything."""
    digits = ".".join(version.split(".")[:2])
    return float(digits) if is_version(digits) else float("nan")


def low_end(version: str) -> float:
    return number(version.partition("-")[0])


def high_end(version: str) -> float:
    return number(version.rpartition("-")[2])


def last(versions: list[str], count: int, major: bool) -> list[str]:
    if not count:
        return []
    if not major:
        return versions[-count:]
    majors = [version.partition(".")[0] for version in versions]
    kept = list(dict.fromkeys(majors))[-count:]
    return [version for version, its_major in zip(versions, majors) if its_major in kept]


def last_releases(browser: Browser, count: int, major: bool) -> set[Release]:
    versions = last(browser.released, count, major)
    if browser.name == "op_mob":  # only its latest Blink version is listed, and stands for all of them
        unlisted = int(low_end(browser.released[-1])) - FIRST_BLINK_OPERA_MOBILE
        versions = versions[-max(1, count - unlisted) :]
    return browser.releases(versions)


def compared(browser: Browser, sign: str, bound: str) -> set[Release]:
    end = high_end if sign.startswith(">") else low_end
    return browser.releases([version for version in browser.released if COMPARISONS[sign](end(version), number(bound))])


def browser_comparison(browser: Browser, sign: str, bound: str) -> Selection:
    """The package drops a floor that its data doesn't list. Here it still counts, or a browser would go unchecked."""
    selection = Selection(compared(browser, sign, bound))
    query, floor = f"{browser.name} {sign} {bound}", [(browser.name, bound)]
    if not sign.startswith(">"):
        return selection
    if browser.name == "op_mob" and number(bound) > LAST_PRESTO_OPERA_MOBILE:
        return selection.or_maybe(query, "covers versions that browserslist doesn't list", floor)
    if selection.listed or browser.name not in STILL_RELEASED:
        return selection
    return Selection(floor) if sign == ">=" else selection.or_maybe(query, NEWER_THAN_DATA, floor)


def browser_range(browser: Browser, start: str, end: str) -> Selection:
    low, high = (low_end(browser.listed_as(version) or version) for version in (start, end))
    inside = [version for version in browser.released if high_end(version) >= low and low_end(version) <= high]
    if not inside and browser.name in STILL_RELEASED and high >= low > high_end(browser.released[-1]):
        inside = [start]
    return Selection(browser.releases(inside))


def browser_version(browser: Browser, version: str) -> Selection:
    """The package refuses a version that it doesn't list. The project's own copy may be newer, so it counts here."""
    other_spelling = version.removesuffix(".0") if "." in version else f"{version}.0"
    listed = browser.listed_as(version) or browser.listed_as(other_spelling)
    if not listed and not is_version(version):
        raise Unresolved("names no version of that browser")
    return Selection([(browser.name, listed or version)])


class Runtime:
    """Electron, whose versions stand for Chrome's, or Node.js. Their versions compare part by part."""

    def __init__(self, name: str, data: Data) -> None:
        self.name = name
        if name == "electron":
            self.release_of = {version: ("chrome", chrome) for version, chrome in data.pairs("electron").items()}
        else:
            self.release_of = {version: ("node", version) for version in data.words("node")}
        self.versions = list(self.release_of)

    def select(self, versions: list[str]) -> Selection:
        return Selection(self.release_of[version] for version in versions)

    def or_newest(self, versions: list[str], start: str) -> Selection:
        """A version after the data's last has at least what that one has."""
        newest = self.versions[-1]
        if versions or version_key(start) < version_key(newest):
            return self.select(versions)
        return Selection().or_maybe(f"{self.name} {start}", NEWER_THAN_DATA, [self.release_of[newest]])

    def comparison(self, sign: str, bound: str) -> Selection:
        key = version_key(".".join(bound.split(".")[:2]) if self.name == "electron" else bound)
        matching = [version for version in self.versions if COMPARISONS[sign](version_key(version), key)]
        return self.or_newest(matching, bound) if sign.startswith(">") else self.select(matching)

    def between(self, start: str, end: str) -> Selection:
        """A bound without a minor version covers its whole major. Patch versions are ignored."""
        low, high = (version_key(bound)[: min(2, bound.count(".") + 1)] for bound in (start, end))
        inside = [v for v in self.versions if version_key(v)[: len(low)] >= low and version_key(v)[: len(high)] <= high]
        return self.or_newest(inside, start)

    def version(self, version: str) -> Selection:
        if self.name == "electron":
            found = self.between(version, version)
        else:
            found = self.or_newest([v for v in self.versions if f"{v}.".startswith(f"{version}.")][-1:], version)
        if not found.possible:
            raise Unresolved("names a version that was never released")
        return found
