"""How well each version of each browser supports one feature or key."""

from __future__ import annotations

from .browsers import ALL_NAMES, ENGINES, NAMES, version_key

NO, PARTIAL, UNKNOWN, YES = range(4)  # from worst to best, so that `min` gives the weakest
LETTERS = "np?y"

# The versions at which a browser's support changes, oldest first. Before the first there is none.
# "35p,123y" is partial support from 35 and full support from 123; "≤66" is "0?,66y"; "0n" is never; "" is no data.
History = list[tuple[str, int]]


def read_history(text: str) -> History:
    return [(step[:-1], LETTERS.index(step[-1])) for step in text.split(",") if step]


def write_history(history: History) -> str:
    return ",".join(version + LETTERS[level] for version, level in history)


def history_from(first: str) -> History:
    """For a first version as web-features gives it: "15.4", "≤66", or "" for none."""
    if first.startswith("≤"):
        return [("0", UNKNOWN), (first[1:], YES)]
    return [(first, YES)] if first else [("0", NO)]


def level_at(history: History, version: str) -> int:
    wanted = version_key(version)
    return next((level for start, level in reversed(history) if version_key(start) <= wanted), NO)


def start_of_support(history: History) -> str:
    """The version since which support is unbroken, with ≤ if it may have begun earlier, or "" if there is none."""
    if not history or history[-1][1] != YES:
        return ""
    return ("≤" if len(history) > 1 and history[-2][1] == UNKNOWN else "") + history[-1][0]


class Span:
    """The versions of one browser that the data knows. `newest` includes those in beta."""

    def __init__(self, oldest: str, current: str, newest: str) -> None:
        self.oldest = oldest
        self.current = current
        self.newest = newest


class Status:
    def __init__(self, record: str, spans: dict[str, Span]) -> None:
        self.baseline, self.low_date, self.high_date, *texts = record.split("\t")  # baseline: high, low or ""
        self.histories = dict(zip(ALL_NAMES, texts))
        self.spans = spans

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Status) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(tuple(self.histories.values()))

    def history(self, browser: str) -> History:
        return read_history(self.histories.get(browser, ""))

    def released_history(self, browser: str) -> History:
        history = self.history(browser)
        current = version_key(self.spans[browser].current) if history else ()
        return [step for step in history if version_key(step[0]) <= current]

    def first_version(self, browser: str) -> str:
        """Empty if no released version has it: a beta can still change."""
        return start_of_support(self.released_history(browser))

    def level(self, browser: str, floor: str) -> int:
        """The weakest support in any version from `floor` on."""
        history = self.history(browser)
        if not history:
            return UNKNOWN
        span = self.spans[browser]
        floor = max(floor, span.oldest, key=version_key)
        later = [level for start, level in history if version_key(start) > version_key(floor)]
        weakest = min([level_at(history, floor), *later])
        was_removed = any(level == YES for _, level in history)
        if weakest != YES and not was_removed and version_key(floor) > version_key(span.newest):
            return UNKNOWN  # it may have shipped since the data was made
        return weakest

    @property
    def support(self) -> dict[str, str]:
        """The first version in each Baseline browser that has released it."""
        return {browser: first for browser in NAMES if (first := self.first_version(browser))}

    @property
    def partly_in(self) -> list[str]:
        """The Baseline browsers whose current version has only part of it."""
        return [name for name in NAMES if level_at(self.history(name), self.spans[name].current) == PARTIAL]

    @property
    def engines(self) -> list[str]:
        return list(dict.fromkeys(ENGINES[browser] for browser in self.support))

    @property
    def nowhere(self) -> bool:
        """No current Baseline browser has even part of it."""
        return all(level_at(self.history(browser), self.spans[browser].current) == NO for browser in NAMES)

    @property
    def removed(self) -> bool:
        return self.nowhere and any(level != NO for browser in ALL_NAMES for _, level in self.released_history(browser))
