"""What `compat` says about one feature or key."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property

from .browsers import NAMES, list_versions, version_key
from .harmless import idle_on, is_harmless
from .store import Entry, Status, Store
from .targets import Target

SHOWN = 4

GuideFinder = Callable[[set[str], set[str]], list[str]]  # gives the ids of the guides for some keys and features


def some(names: list[str], limit: int = SHOWN) -> str:
    return ", ".join(names[:limit]) + (f" and {len(names) - limit} more" if len(names) > limit else "")


def baseline_words(status: Status) -> str:
    if status.baseline == "high":
        return f"Baseline widely available since {status.high_date}"
    return f"Baseline newly available since {status.low_date}" if status.baseline else "Not Baseline"


class Answer:
    def __init__(self, entry: Entry, target: Target, store: Store, guides_using: GuideFinder, code: str = "") -> None:
        """`code` is the piece of code that the entry was found for, if it wasn't asked for by name."""
        self.entry = entry
        self.target = target
        self.store = store
        self.guides_using = guides_using
        self.code = code
        self.meets = target.verdict(entry.status)
        self.gaps = target.gaps(entry.status)
        self.alternatives = store.alternatives(entry) if entry.name == entry.id or entry.kind == "feature" else None
        self.idle = self.gaps if code and self.gaps and set(self.gaps) <= set(idle_on(entry.id)) else {}
        if self.idle:
            self.excuse(set(self.idle))

    def excuse(self, browsers: set[str]) -> None:
        """Judge it without some browsers, which have no use for it or have it under another name."""
        self.gaps = {browser: first for browser, first in self.gaps.items() if browser not in browsers}
        if not self.gaps:
            self.meets = None if self.target.unresolved else True

    @cached_property
    def parts(self) -> list[Entry]:
        keys = self.store.keys_of(self.entry.id) if self.entry.kind == "feature" else []
        return self.store.keys(sorted(keys, key=lambda key: (key.startswith("api."), key.count("."), key)))

    @property
    def is_harmless(self) -> bool:
        """Whether a page does without it. A feature's mirrors in SVG and in the CSS object model don't count."""
        keys = [part.id for part in self.parts if not part.id.startswith(("api.CSS", "svg."))] or [self.entry.id]
        return all(map(is_harmless, keys))

    def weakness(self) -> tuple[object, ...]:
        """The greatest is the one to name: the worst verdict, and then the newest."""
        status = self.entry.status
        is_broken = self.meets is False and not self.is_harmless
        since = status.low_date.lstrip("≤") if status.baseline else "never"
        versions = sum(version_key(status.first_version(browser) or "999")[0] for browser in NAMES)
        return is_broken, self.meets is None, not self.meets, self.alternatives is not None, since, versions

    def guides(self) -> list[str]:
        keys = {entry.id for entry in (self.entry, *self.parts)}
        return self.guides_using(keys, set(self.entry.features))

    def exceptions(self) -> list[str]:
        """A feature's keys whose verdict isn't the feature's own."""
        return [key.id for key in self.parts if self.target.is_met(key.status) != bool(self.meets)]

    def verdict(self) -> str:
        if self.alternatives is not None:
            return "avoid it: it is discouraged" + (f"; use {some(self.alternatives)}" if self.alternatives else "")
        if self.meets is None:
            return f"can't tell: {self.target.doubt(self.entry.status)}"
        if self.idle:
            return (
                f"use it: it is harmless in {list_versions(dict.fromkeys(self.idle, ''))}, where it has nothing to do"
            )
        if self.meets:
            return "use it"
        where = f" in {list_versions(self.gaps, ' before ')}" if self.gaps else ""
        if self.is_harmless:
            return f"missing{where}, but harmless there"
        is_partial = self.gaps and self.target.is_partial(self.entry.status)
        return f"needs a fallback{where}" + (", where its support is partial" if is_partial else "")

    def label(self) -> str:
        entry = self.entry
        return entry.id if entry.kind == "feature" or entry.name == entry.id else f"{entry.id}, written as {entry.name}"

    def heading(self) -> str:
        entry = self.entry
        if entry.kind == "feature":
            return f"{entry.id} ({entry.name})"
        return f"{self.label()} (in {some(entry.features)})" if entry.features else self.label()

    def lines(self) -> list[str]:
        status = self.entry.status
        partly = list_versions(dict.fromkeys(status.partly_in, ""))
        missing = list_versions({name: "" for name in NAMES if name not in (*status.support, *status.partly_in)})
        gaps = (f" Partly in {partly}." if partly else "") + (f" Not in {missing}." if missing else "")
        versions = list_versions(status.support) or "none"
        lines = [
            f"{self.heading()}: {baseline_words(status)}",
            f"First versions: {versions}." + (gaps if status.support or partly else ""),
            f"Target {self.target.label} ({self.target.source}): {self.verdict()}.",
        ]
        if self.alternatives is None and (exceptions := self.exceptions()):
            lines.append(f"But these parts {'need a fallback' if self.meets else 'meet it'}: {some(exceptions)}.")
        baseline_parts = [key.id for key in self.parts if key.status.baseline]
        if baseline_parts and not status.baseline and self.alternatives is None:
            share = f"{len(baseline_parts)} of its {len(self.parts)} keys are Baseline"
            lines.append(f"{share}, such as {baseline_parts[0]}: ask about the one that you use.")
        if guides := self.guides():
            lines.append(f"Guides: {some(guides)}")
        return lines

    def fields(self) -> dict[str, object]:
        status = self.entry.status
        return {
            "id": self.entry.id,
            "kind": self.entry.kind,
            "name": self.entry.name,
            "features": self.entry.features,
            "baseline": status.baseline or False,
            "baseline_low_date": status.low_date or None,
            "baseline_high_date": status.high_date or None,
            "support": status.support,
            "discouraged": self.alternatives is not None,
            "alternatives": self.alternatives or [],
            "meets_target": self.meets,
            "needs_fallback_in": list(self.gaps),
            "harmless": self.is_harmless,
            "keys_that_differ": self.exceptions(),
            "guides": self.guides(),
        }
