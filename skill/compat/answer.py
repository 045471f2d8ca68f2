"""What `compat` says about one feature or key, as text or as JSON."""

from __future__ import annotations

from collections.abc import Callable

from .browsers import NAMES, list_versions
from .store import Entry, Status, Store
from .targets import Target

SHOWN = 4
CANDIDATES_SHOWN = 12


def some(names: list[str], limit: int = SHOWN) -> str:
    return ", ".join(names[:limit]) + (f" and {len(names) - limit} more" if len(names) > limit else "")


def baseline_words(status: Status) -> str:
    if status.baseline == "high":
        return f"Baseline widely available since {status.high_date}"
    return f"Baseline newly available since {status.low_date}" if status.baseline else "Not Baseline"


class Answer:
    def __init__(
        self, entry: Entry, target: Target, store: Store, guides_using: Callable[[set[str], set[str]], list[str]]
    ) -> None:
        """`guides_using` gives the ids of the guides for some keys and features."""
        self.entry = entry
        self.target = target
        self.store = store
        self.guides_using = guides_using
        self.meets = target.is_met(entry.status)
        self.gaps = target.gaps(entry.status)
        self.alternatives = store.alternatives(entry)
        keys = store.keys_of(entry.id) if entry.kind == "feature" else []
        self.parts = store.keys(sorted(keys, key=lambda key: (key.startswith("api."), key.count("."), key)))

    def guides(self) -> list[str]:
        keys = {entry.id for entry in (self.entry, *self.parts)}
        return self.guides_using(keys, set(self.entry.features))

    def exceptions(self) -> list[str]:
        """A feature's keys whose verdict isn't the feature's own."""
        return [key.id for key in self.parts if self.target.is_met(key.status) != self.meets]

    def verdict(self) -> str:
        if self.alternatives is not None:
            return "avoid it: it is discouraged" + (f"; use {some(self.alternatives)}" if self.alternatives else "")
        if self.meets:
            return "use it"
        return f"needs a fallback in {list_versions(self.gaps, ' before ')}" if self.gaps else "needs a fallback"

    def heading(self) -> str:
        entry = self.entry
        return f"{entry.id} ({entry.name})" if entry.kind == "feature" else f"{entry.id} (in {some(entry.features)})"

    def lines(self) -> list[str]:
        status = self.entry.status
        missing = list_versions({browser: "" for browser in NAMES if browser not in status.support})
        versions = list_versions(status.support) or "none"
        lines = [
            f"{self.heading()}: {baseline_words(status)}",
            f"First versions: {versions}." + (f" Not in {missing}." if missing and status.support else ""),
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
            "keys_that_differ": self.exceptions(),
            "guides": self.guides(),
        }


def as_text(typed: str, answers: list[Answer]) -> str:
    target, store = answers[0].target, answers[0].store
    if len(answers) == 1:
        lines = answers[0].lines()
    else:
        lines = [f"{typed!r} has {len(answers)} candidates. For the target {target.label} ({target.source}):"]
        lines += [f"  {answer.entry.id}: {answer.verdict()}" for answer in answers[:CANDIDATES_SHOWN]]
        if len(answers) > CANDIDATES_SHOWN:
            lines.append(f"  and {len(answers) - CANDIDATES_SHOWN} more")
    return "\n".join([*lines, *target.notes, f"Data: web-features {store.about('version')}, {store.about('date')}"])


def as_fields(typed: str, answers: list[Answer]) -> dict[str, object]:
    target, store = answers[0].target, answers[0].store
    several: dict[str, object] = {"meets_target": None}
    if len(answers) > 1:
        several["candidates"] = [answer.fields() for answer in answers]
    return {
        "query": typed,
        **(answers[0].fields() if len(answers) == 1 else several),
        "target": target.label,
        "target_source": target.source,
        "notes": target.notes,
        "data": {name: store.about(name) for name in ("version", "date", "credit")},
    }
