"""Read browserslist.bin: releases, usage and feature support. docs/compat-data.md specifies its parts."""

from __future__ import annotations

from ...errors import SkillError
from ...folders import DATA
from ...tables import Table

BROWSERSLIST_FILE = "browserslist.bin"
FORMAT = "1"
WORLD = "world"
NO_SUCH_BROWSER = "names no browser that browserslist knows"

Release = tuple[str, str]  # browserslist's name for the browser, and a version: "120", "15.2-15.3", "TP" or "all"
Usage = dict[Release, float]  # in per cent


class Unresolved(Exception):
    """A query has no answer here. The message completes a sentence that starts with the query."""


class Browser:
    def __init__(self, name: str, record: str) -> None:
        versions, days = map(str.split, record.split("\n"))
        self.name = name
        self.versions = versions
        self.released = versions[: len(days)]
        self.days = days  # of each release, counted from 1970

    def releases(self, versions: list[str]) -> set[Release]:
        return {(self.name, version) for version in versions}

    def listed_as(self, version: str) -> str:
        """ "15.3" is listed as "15.2-15.3". A browser with one version answers to any. Empty if it isn't listed."""
        if version in self.versions or len(self.versions) == 1:
            return version if version in self.versions else self.versions[0]
        return next((listed for listed in self.versions if version in listed.split("-")), "")


class Data:
    def __init__(self, content: bytes | None = None) -> None:
        self.table = Table(f"{DATA}/{BROWSERSLIST_FILE}", content)
        if (found := self.about("format")) != FORMAT:
            raise SkillError(f"{self.table.path} has format {found}, and this release reads {FORMAT}. Reinstall it.")
        self.names = self.about("browsers").split()
        self.aliases = self.pairs("aliases")
        self.read: dict[str, Browser] = {}

    def about(self, name: str) -> str:
        return self.table.require("about", name).decode()

    def words(self, name: str) -> list[str]:
        return self.table.require("lists", name).decode().split()

    def pairs(self, name: str) -> dict[str, str]:
        words = self.words(name)
        return dict(zip(words[::2], words[1::2]))

    def browser(self, typed: str) -> Browser:
        name = self.aliases.get(typed, typed)
        if name not in self.names:
            raise Unresolved(NO_SUCH_BROWSER)
        if name not in self.read:
            self.read[name] = Browser(name, self.table.require("browsers", name).decode())
        return self.read[name]

    def browsers(self) -> list[Browser]:
        return [self.browser(name) for name in self.names]

    def all_releases(self) -> list[Release]:
        return [(browser.name, version) for browser in self.browsers() for version in browser.versions]

    def named_releases(self, name: str) -> list[Release]:
        words = self.words(name)
        return list(zip(words[::2], words[1::2]))

    def usage(self, region: str) -> Usage:
        """In the package's order, which settles ties in `cover`."""
        row = self.table.get("usage", region)
        if row is None:
            raise Unresolved("names no region that has usage data")
        columns = self.named_releases("world-columns" if region == WORLD else "region-columns")
        shares, _, picks = row.decode().partition("\n")
        palette = [float(share) for share in shares.split()]
        return {release: palette[ord(pick) - ord("1")] for release, pick in zip(columns, picks) if pick != "0"}

    def supporting(self, feature: str, fully: bool) -> set[Release]:
        record = self.table.get("supports", feature)
        if record is None:
            raise Unresolved("names no Can I Use feature in the data")
        bounds = [int(bound) for bound in record.decode().split("\n")[0 if fully else 1].split()]
        releases = self.all_releases()
        return {release for start, end in zip(bounds[::2], bounds[1::2]) for release in releases[start:end]}

    def baseline_floors(self, date: str) -> dict[str, str]:
        """The oldest version of each browser that has all that was Baseline on that day."""
        floors: dict[str, str] = {}
        for day, *changes in map(str.split, self.table.require("lists", "baseline").decode().splitlines()):
            if day > date:
                break
            if day == self.about("first_baseline"):
                floors.clear()  # until then every version of every browser counted
            floors.update(zip(changes[::2], changes[1::2]))
        return floors
