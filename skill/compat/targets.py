"""What a project has to support, and whether a feature's status meets that: yes, no or can't tell."""

from __future__ import annotations

from ..errors import UsageError
from .browsers import ALL_NAMES, NAMES, NO_DATA_NAMES, SERVERS, SPELLINGS, is_version, list_versions, version_key
from .status import PARTIAL, UNKNOWN, YES, Status
from .store import Store

FIRST_BASELINE_YEAR = 2015
FORMS = "Use widely, newly, a year such as 2024, floors such as 'safari 16, chrome 110', or a browserslist query."
PASS_TARGET = "Pass --target with your browsers, as in 'safari 16, chrome 110'"
REASONS_SHOWN = 2

Floors = dict[str, str]  # the oldest version of each browser. It and all later ones have to work
ANY_BROWSER: Floors = {browser: "0" for browser in ALL_NAMES if browser not in SERVERS}


def lowest(versions: list[tuple[str, str]]) -> Floors:
    return dict(sorted(versions, key=lambda pair: version_key(pair[1]), reverse=True))


def levels(status: Status, floors: Floors) -> dict[str, int]:
    """A server runtime counts only where the data covers it: nobody expects CSS of Node.js."""
    counted = (browser for browser in floors if browser not in SERVERS or status.history(browser))
    return {browser: status.level(browser, floors[browser]) for browser in counted}


class Target:
    """Where part of a config is unresolved, the real browsers lie between `certain` and `possible`.

    A feature that fails the first fails for sure, and one that passes the second passes for sure.
    """

    def __init__(self, label: str, floors: Floors) -> None:
        self.label = label
        self.floors = self.certain = self.possible = floors
        self.source = "default"
        self.path = ""  # of the file that `source` names
        self.section = ""  # the browserslist's environment
        self.notes: list[str] = []
        self.no_data: list[str] = []  # selected browsers that the compatibility data lacks
        self.unresolved: list[str] = []  # the parts of the config that couldn't be resolved
        self.doubts: dict[str, str] = {}  # for those and any other part that widens `possible`: why

    def with_doubt(self, part: str, why: str, other: Floors | None) -> Target:
        """This target, where the browsers may be `other` instead, or with None, any at all."""
        target = Target(self.label, self.floors)
        shared = {browser: floor for browser, floor in (other or {}).items() if browser in self.certain}
        target.certain = {browser: max(self.certain[browser], shared[browser], key=version_key) for browser in shared}
        target.possible = lowest([*self.possible.items(), *(other or ANY_BROWSER).items()])
        target.source, target.path, target.no_data = self.source, self.path, self.no_data
        target.unresolved, target.doubts = [*self.unresolved, part], {**self.doubts, part: why}
        target.write_notes()
        return target

    def describe_doubts(self) -> str:
        reasons = [f"{part[:50]!r} {why}" for part, why in self.doubts.items()]
        more = f"; and {len(reasons) - REASONS_SHOWN} more" if len(reasons) > REASONS_SHOWN else ""
        return "; ".join(reasons[:REASONS_SHOWN]) + more

    def write_notes(self) -> None:
        """Say what a verdict leaves out."""
        names = [NO_DATA_NAMES.get(name, repr(name[:20])) for name in self.no_data[: len(NO_DATA_NAMES)]]
        no_data = [f"The verdict leaves out browsers that have no data: {', '.join(names)}."] if names else []
        self.notes = no_data + ([f"Not resolved: {self.describe_doubts()}."] if self.unresolved else [])

    def gaps(self, status: Status) -> dict[str, str]:
        """The browsers that surely need a fallback, each with its first supporting version, or "" if there is none."""
        lacking = (browser for browser, level in levels(status, self.certain).items() if level <= PARTIAL)
        return {browser: status.first_version(browser) for browser in lacking}

    def is_partial(self, status: Status) -> bool:
        """Some browser has only part of it, and none lacks it altogether."""
        return min(levels(status, self.certain).values(), default=YES) == PARTIAL

    def verdict(self, status: Status) -> bool | None:
        if self.gaps(status):
            return False
        return True if set(levels(status, self.possible).values()) == {YES} else None

    def is_met(self, status: Status) -> bool:
        return self.verdict(status) is True

    def doubt(self, status: Status) -> str:
        """Why the verdict is None, and what would settle it."""
        unsure = [browser for browser, level in levels(status, self.certain).items() if level == UNKNOWN]
        if self.doubts and not unsure:
            return f"{self.describe_doubts()}. {PASS_TARGET}"
        if not unsure:
            return f"the data covers none of the target's browsers. {PASS_TARGET}"
        browser = unsure[0]
        name, first = ALL_NAMES[browser], status.first_version(browser).lstrip("≤")
        if not status.history(browser):
            return f"the data says nothing of it in {name}. Test it there, or pass --target without {name}"
        if status.first_version(browser).startswith("≤"):
            return f"{name} has it by {first}, and the data doesn't say since when. Test {name} {self.certain[browser]}"
        newest = status.spans[browser].newest
        if version_key(self.certain[browser]) > version_key(newest):
            return f"the data ends at {name} {newest}, which lacks it. Update the skill, or test a later version"
        return f"the data doesn't say when {name} got it. Test {name} {self.certain[browser]}"


class BaselineTarget(Target):
    """Everything that was Baseline by `date`. The data's own status decides, so no verdict can contradict it."""

    def __init__(self, label: str, date: str, store: Store) -> None:
        super().__init__(label, floors_on(date, store))
        self.date = date

    def verdict(self, status: Status) -> bool | None:
        return bool(status.baseline) and status.low_date.lstrip("≤") <= self.date

    def gaps(self, status: Status) -> dict[str, str]:
        if self.is_met(status):
            return {}
        lacking = (browser for browser, level in levels(status, self.floors).items() if level != YES)
        return {browser: status.first_version(browser) for browser in lacking}


def floors_on(date: str, store: Store) -> Floors:
    """Each browser's newest release on that day."""
    released = {browser: [v for v, day in store.releases(browser).items() if day <= date] for browser in NAMES}
    return {browser: versions[-1] if versions else "0" for browser, versions in released.items()}


def floor_target(floors: Floors) -> Target:
    return Target(list_versions(floors), {browser: floors[browser] for browser in ALL_NAMES if browser in floors})


def baseline_target(text: str, store: Store) -> Target | None:
    words = text.lower().replace("-", " ").replace("_", " ").split()
    name = " ".join(word for word in words if word not in ("baseline", "available"))
    if name == "widely":
        return BaselineTarget("Baseline widely available", store.about("widely_date"), store)
    if name == "newly":
        return BaselineTarget("Baseline newly available", store.about("date"), store)
    if len(name) == 4 and name.isascii() and name.isdecimal():
        last = store.about("date")[:4]
        if not FIRST_BASELINE_YEAR <= int(name) <= int(last):
            raise UsageError(f"The data has no Baseline {name}. Use a year from {FIRST_BASELINE_YEAR} to {last}.")
        return BaselineTarget(f"Baseline {name}", f"{name}-12-31", store)
    return None


def unreadable_target(part: str) -> UsageError:
    from ..suggest import did_you_mean

    name = "_".join(word for word in part.lower().replace(">=", " ").split() if not word[0].isdecimal())
    hint = (
        "" if name in SPELLINGS else did_you_mean(name, [*ALL_NAMES, "ios", "samsung", "widely", "newly", "defaults"])
    )
    return UsageError(f"Can't read the target {part.strip()[:60]!r}.{hint} {FORMS}")


def parse_target(text: str, store: Store) -> Target:
    """A Baseline level or a list of floors. Browserslist queries are read by `project`."""
    if baseline := baseline_target(text, store):
        return baseline
    floors: Floors = {}
    for part in filter(str.strip, text.lower().replace(";", ",").split(",")):
        *words, version = part.replace(">=", " ").replace("+", " ").split() or [""]
        browser = SPELLINGS.get("_".join(words))
        if not (browser and is_version(version)):
            raise unreadable_target(part)
        floors[browser] = min(version, floors.get(browser, version), key=version_key)
    if not floors:
        raise UsageError(f"The target is empty. {FORMS}")
    return floor_target(floors)
