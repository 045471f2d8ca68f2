"""Turn browserslist queries into a target, as far as release dates alone can."""

from __future__ import annotations

import operator
import re

from ..compat.browsers import NAMES, SPELLINGS, version_key
from ..compat.store import Store
from ..compat.targets import Target, baseline_target, floor_target, parse_target

VERSION = r"[0-9]{1,4}(?:\.[0-9]{1,3}){0,2}"
COMPARISON = re.compile(rf"([a-z_]+) ?([<>]=?) ?({VERSION})")
RANGE = re.compile(rf"([a-z_]+) ({VERSION})(?: ?- ?({VERSION}))?")
LAST_VERSIONS = re.compile(r"last ([1-9][0-9]{0,2}) (?!major)(?:([a-z_]+) )?(major )?versions?")
LAST_MAJOR_VERSIONS = re.compile(r"last ([1-9][0-9]{0,2}) ()(major )versions?")
LAST_YEARS = re.compile(r"last ([0-9]{1,2}) years?")
SINCE = re.compile(r"since ([0-9]{4}(?:-[0-9]{2}){0,2})")
DOWNSTREAM = re.compile(r" with downstream| including kaios")
OPERATORS = {">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
OTHER_BROWSERS = re.compile(
    r"\b(?:ie|ie_mob|explorer\w*|opera\w*|op_\w+|samsung|android|and_uc|and_qq|ucandroid|baidu|kaios|bb|blackberry)\b"
)
NO_BROWSER = re.compile(r"dead|unreleased .*|(?:current |maintained )?node\b.*")
QUERIES_NAMED = 4

Releases = set[tuple[str, str]]  # browser and version


def read_config(text: str) -> list[str]:
    """The queries of a .browserslistrc: its [production] section, else those outside any section."""
    sections: dict[str, list[str]] = {}
    current = ["defaults"]
    for raw in text.lower().splitlines():
        line = raw.partition("#")[0].strip()
        if line.startswith("[") and line.endswith("]"):
            current = line[1:-1].split()
        elif line:
            for name in current:
                sections.setdefault(name, []).append(line)
    return sections.get("production") or sections.get("defaults", [])


class Resolver:
    def __init__(self, store: Store) -> None:
        self.store = store
        self.dates = {browser: store.releases(browser) for browser in NAMES}

    def between(self, browser: str, low: str, high: str = "9999") -> Releases:
        """`low` itself is included, so a floor newer than the data still counts."""
        versions = [low, *self.dates[browser]]
        return {(browser, v) for v in versions if version_key(low) <= version_key(v) <= version_key(high)}

    def last(self, browser: str, count: int, major: bool) -> Releases:
        versions = list(self.dates[browser])
        steps = list(dict.fromkeys(version.partition(".")[0] for version in versions)) if major else versions
        return self.between(browser, steps[-count:][0])

    def since(self, date: str) -> Releases:
        return {(browser, v) for browser, dates in self.dates.items() for v, day in dates.items() if day >= date}

    def select(self, query: str) -> Releases | None:
        """None if release dates can't answer it."""
        if NO_BROWSER.fullmatch(query):
            return set()
        if query.startswith("baseline") and (baseline := baseline_target(query, self.store)):
            return {release for floor in baseline.floors.items() for release in self.between(*floor)}
        if match := SINCE.fullmatch(query):
            return self.since(match[1])
        if match := LAST_YEARS.fullmatch(query):
            today = self.store.about("date")
            return self.since(f"{int(today[:4]) - int(match[1])}{today[4:]}")
        match = LAST_VERSIONS.fullmatch(query) or LAST_MAJOR_VERSIONS.fullmatch(query)
        if match and (not match[2] or match[2] in SPELLINGS):
            browsers = [SPELLINGS[match[2]]] if match[2] else list(NAMES)
            return {release for browser in browsers for release in self.last(browser, int(match[1]), bool(match[3]))}
        if (match := COMPARISON.fullmatch(query)) and match[1] in SPELLINGS:
            browser, passes, bound = SPELLINGS[match[1]], OPERATORS[match[2]], match[3]
            return {(browser, v) for v in [bound, *self.dates[browser]] if passes(version_key(v), version_key(bound))}
        if (match := RANGE.fullmatch(query)) and match[1] in SPELLINGS:
            return self.between(SPELLINGS[match[1]], match[2], match[3] or match[2])
        return None


def why_unchecked(query: str) -> str:
    if "%" in query or query == "defaults":
        return "needs usage data"
    return "has no Baseline data" if OTHER_BROWSERS.search(query) else "can't be resolved offline"


def browserslist_target(lines: list[str], store: Store) -> Target:
    text = DOWNSTREAM.sub("", " ".join(",".join(lines).lower().split()))
    pieces = re.split(r"(,| or | and )", f",{text}")
    resolver = Resolver(store)
    chosen: Releases = set()
    unchecked, effective = [], []
    for joiner, piece in zip(pieces[1::2], pieces[2::2]):
        query = piece.strip().removeprefix("not ")
        negated = query != piece.strip()
        releases = resolver.select(query) if query else set()
        if releases is None:
            # Leaving out an exclusion only makes the target stricter, which needs no warning.
            unchecked += [] if negated else [query]
        elif releases:
            effective.append(piece.strip())
            chosen = chosen - releases if negated else chosen & releases if joiner == " and " else chosen | releases
    floors = dict(sorted(chosen, key=lambda release: (version_key(release[1]), release[1]), reverse=True))
    only = baseline_target(effective[0], store) if len(effective) == 1 else None
    target = only or (floor_target(floors) if floors else parse_target("widely", store))
    if unchecked:
        named = [f"{query[:40]!r} {why_unchecked(query)}" for query in list(dict.fromkeys(unchecked))[:QUERIES_NAMED]]
        target.notes.append(f"Not checked: {'; '.join(named)}.")
    if not floors:
        target.notes.append("The browserslist gives no browser version to check, so the default target applies.")
    return target
