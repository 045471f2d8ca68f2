"""What a project has to support, and whether a feature's status meets that."""

from __future__ import annotations

from ..errors import UsageError
from .browsers import NAMES, SPELLINGS, is_version, list_versions, version_key
from .store import Status, Store

FIRST_BASELINE_YEAR = 2015
FORMS = "Use widely, newly, a year such as 2024, or floors such as 'safari 16, chrome 110'."


class Target:
    """`floors` holds the oldest version of each browser that has to work."""

    def __init__(self, label: str, floors: dict[str, str]) -> None:
        self.label = label
        self.floors = floors
        self.source = "default"
        self.notes: list[str] = []

    def gaps(self, status: Status) -> dict[str, str]:
        """The browsers that need a fallback, each with its first supporting version, or "" if there is none."""
        first = {browser: status.support.get(browser, "") for browser in self.floors}
        return {b: v for b, v in first.items() if not v or version_key(v) > version_key(self.floors[b])}

    def is_met(self, status: Status) -> bool:
        return not self.gaps(status)


class BaselineTarget(Target):
    """Everything that was Baseline by `date`. The data's own status decides, so no verdict can contradict it."""

    def __init__(self, label: str, date: str, store: Store) -> None:
        super().__init__(label, floors_on(date, store))
        self.date = date

    def is_met(self, status: Status) -> bool:
        return bool(status.baseline) and status.low_date.lstrip("≤") <= self.date

    def gaps(self, status: Status) -> dict[str, str]:
        return {} if self.is_met(status) else super().gaps(status)


def floors_on(date: str, store: Store) -> dict[str, str]:
    """Each browser's newest release on that day."""
    released = {browser: [v for v, day in store.releases(browser).items() if day <= date] for browser in NAMES}
    return {browser: versions[-1] if versions else "0" for browser, versions in released.items()}


def floor_target(floors: dict[str, str]) -> Target:
    return Target(list_versions(floors), {browser: floors[browser] for browser in NAMES if browser in floors})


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


def parse_target(text: str, store: Store) -> Target:
    if baseline := baseline_target(text, store):
        return baseline
    floors: dict[str, str] = {}
    for part in filter(str.strip, text.lower().replace(";", ",").split(",")):
        *words, version = part.replace(">=", " ").replace("+", " ").split() or [""]
        browser = SPELLINGS.get("_".join(words))
        if not (browser and is_version(version)):
            from ..suggest import did_you_mean

            hint = "" if browser else did_you_mean("_".join(words) or version, [*NAMES, "ios", "widely", "newly"])
            raise UsageError(f"Can't read the target {part.strip()[:60]!r}.{hint} {FORMS}")
        floors[browser] = min(version, floors.get(browser, version), key=version_key)
    if not floors:
        raise UsageError(f"The target is empty. {FORMS}")
    return floor_target(floors)
