"""From what was typed, a name or a piece of code, to the whole reply of `compat`, as text or as JSON."""

from __future__ import annotations

from ..errors import UsageError
from ..suggest import did_you_mean
from .answer import Answer, GuideFinder, some
from .key_paths import is_path
from .lookup import Lookup, is_words
from .mapping.uses import Stranger, Use
from .store import Entry, Store
from .targets import Target

MAX_CODE_CHARS = 4000
CANDIDATES_SHOWN = 12
LAYOUT_KEYS = ("flex_context", "grid_context", "context_flex", "context_grid")
TOP_LEVEL_AWAIT = "javascript.operators.await.top_level"
STATEMENT_STARTS = ("await ", "new ", "for await ", "using ")


class Reply:
    """`answers` holds the verdict: one answer, or several for something with several meanings.

    For code, those are its weakest part's, and `parts` holds the answers of every part.
    """

    def __init__(self, typed: str, target: Target, store: Store, guides_using: GuideFinder) -> None:
        if len(typed) > MAX_CODE_CHARS:
            raise UsageError(f"Give at most {MAX_CODE_CHARS:,} characters of code. For a whole file, use `check`.")
        self.typed = typed
        self.target = target
        self.store = store
        self.guides_using = guides_using
        self.lookup = Lookup(store)
        self.notes = list(target.notes)
        self.parts: list[list[Answer]] = []
        self.strangers: list[Stranger] = []
        self.answers = self.read(typed.strip().strip("`;").strip())

    def answer(self, entries: list[Entry], code: str = "") -> list[Answer]:
        return [Answer(entry, self.target, self.store, self.guides_using, code) for entry in entries]

    def read(self, typed: str) -> list[Answer]:
        is_name = is_words(typed) and not typed.startswith(STATEMENT_STARTS) and not is_measure(typed)
        if is_name or self.store.has_key(typed):
            return self.read_name(typed)
        if not any(map(str.isalnum, typed)) and (mentioned := self.lookup.by_mention(typed)):
            return self.answer(mentioned)
        uses = self.code_uses(typed)
        is_sure = uses and all(use.entries and not use.is_guess for use in uses)
        named = self.lookup.by_name(typed)
        features = {feature for use in uses for entry in use.entries for feature in entry.features}
        if named and not (is_sure and features.intersection(named[0].features)):
            return self.answer(named)  # a feature's name that only looks like code
        if not is_sure and (named := self.by_path(typed, uses)):
            return self.answer(named)
        if any(use.entries or getattr(use, "what", "") != "name" for use in uses):
            return self.weakest(typed, uses)
        return self.answer(self.lookup.find(typed[:200]))

    def by_path(self, typed: str, uses: list[Use]) -> list[Entry]:
        """A path that isn't quite code: `abortsignal.any`, `:backdrop`. But `sort()` alone is what the code says."""
        is_read = len(uses) == 1 and uses[0].entries and "." not in typed
        return self.lookup.by_path(typed) if is_path(typed) and not is_read else []

    def code_uses(self, typed: str) -> list[Use]:
        from .mapping.mapper import Mapper  # a name needs none of this
        from .snippet import Snippet

        return Snippet(Mapper(self.store)).uses(typed)

    def read_name(self, typed: str) -> list[Answer]:
        """A CSS property's name means the property, unless a feature of that name is about it."""
        found = self.lookup.find(typed)
        key = self.store.key(f"css.properties.{typed.lower()}")
        if key and not any(entry.kind == "key" or entry.id in key.features for entry in found):
            both = self.answer([key, *found])
            if len({answer.meets for answer in both}) > 1:
                return both
            self.notes.append(f"It is also the id of another feature, {found[0].name}, with the same verdict.")
            found = [key]
        if key and [entry.id for entry in found] in ([key.id], key.features):
            layouts = [child for child in self.store.children(key.id) if child.endswith(LAYOUT_KEYS)]
            answers = self.answer(self.store.keys(layouts))
            if len({answer.meets for answer in answers + self.answer(found)}) > 1 and len(answers) > 1:
                return answers
        is_key_id = self.store.has_key(typed)
        return self.answer(found, typed if found[0].kind == "key" and not is_key_id else "")

    def weakest(self, typed: str, uses: list[Use]) -> list[Answer]:
        self.strangers = [use for use in uses if isinstance(use, Stranger) and use.what != "name"]
        if names := list(dict.fromkeys(use.text for use in uses if isinstance(use, Stranger) and use.what == "name")):
            self.notes.append(f"Not in the data, so taken as your own and not judged: {some(names)}.")
        uses = most_specific([use for use in uses if not self.is_aside(use)])
        self.parts = [self.answer(use.entries, use.label or typed[:60]) for use in uses]
        excuse_twins([answers[0] for answers in self.parts if len(answers) == 1])
        ranked = max(reversed(self.parts), key=weakness, default=[])
        fails = ranked and all(answer.meets is False and not answer.is_harmless for answer in ranked)
        wrong = next((each for each in self.strangers if not each.is_plausible), None)
        if wrong and not fails:
            hint = did_you_mean(wrong.text, wrong.known)
            raise self.lookup.no_feature(typed, f" The data has no {describe(wrong)}.{hint}")
        if self.strangers and not fails:
            return []
        self.notes += [f"The data has no {describe(stranger)}." for stranger in self.strangers[:3]]
        return ranked if len({answer.meets for answer in ranked}) > 1 else [max(ranked, key=Answer.weakness)]

    def is_aside(self, use: Use) -> bool:
        """A use that would only distract: the layouts of a property that works in them all, or a fragment's `await`."""
        is_met = all(self.target.is_met(entry.status) for entry in use.entries)
        if use.key == TOP_LEVEL_AWAIT:
            if not is_met:
                self.notes.append(f"Outside a function, `await` is {TOP_LEVEL_AWAIT}, which doesn't meet the target.")
            use.entries = self.store.keys([TOP_LEVEL_AWAIT.rpartition(".")[0]])
        return is_met and len(use.entries) > 1 and use.key.endswith(LAYOUT_KEYS)

    def doubt(self) -> str:
        return f"can't tell: the data has no {describe(self.strangers[0])}. Test it in your browsers"

    def others_failing(self) -> list[str]:
        failing = (answers[0] for answers in self.parts if not any(answer.meets for answer in answers))
        return list(dict.fromkeys(each.code for each in failing if each.code != self.answers[0].code))

    def as_text(self) -> str:
        target, answers = self.target, self.answers
        if not answers:
            lines = [f"Target {target.label} ({target.source}): {self.doubt()}."]
        elif len(answers) == 1:
            lines = answers[0].lines()
            if len(self.parts) > 1 and not answers[0].meets:
                others = f" Others fall short too: {some(names)}." if (names := self.others_failing()) else ""
                lines.insert(3, f"The verdict is that of its weakest part, {answers[0].code}.{others}")
        else:
            lines = [f"{self.typed!r} has {len(answers)} candidates. For the target {target.label} ({target.source}):"]
            lines += [f"  {answer.label()}: {answer.verdict()}" for answer in answers[:CANDIDATES_SHOWN]]
            if len(answers) > CANDIDATES_SHOWN:
                lines.append(f"  and {len(answers) - CANDIDATES_SHOWN} more")
        about = self.store.about
        return "\n".join([*lines, *self.notes, f"Data: web-features {about('version')}, {about('date')}"])

    def as_fields(self) -> dict[str, object]:
        answers = self.answers
        verdict: dict[str, object] = answers[0].fields() if len(answers) == 1 else {"meets_target": None}
        if len(answers) > 1:
            verdict["candidates"] = [answer.fields() for answer in answers]
        parts = (answer for answers in self.parts for answer in answers)
        return {
            "query": self.typed,
            **verdict,
            "verdict": self.doubt() if not answers else answers[0].verdict() if len(answers) == 1 else "it depends",
            "parts": [{"code": each.code, "id": each.entry.id, "meets_target": each.meets} for each in parts],
            "not_in_data": [stranger.text for stranger in self.strangers],
            "target": self.target.label,
            "target_source": self.target.source,
            "notes": self.notes,
            "data": {name: self.store.about(name) for name in ("version", "date", "credit")},
        }


def is_measure(typed: str) -> bool:
    """`100dvh`, but not `2d canvas`."""
    return typed[:1].isdigit() and " " not in typed and "-" not in typed


def describe(stranger: Stranger) -> str:
    return f"{stranger.what} {stranger.text[:60]!r}" + (f" for {stranger.owner}" if stranger.owner else "")


def most_specific(uses: list[Use]) -> list[Use]:
    """Each use once, without those that a key under them speaks for."""
    known = {tuple((entry.id, entry.name) for entry in use.entries): use for use in uses if use.entries}
    return [use for use in known.values() if not any(speaks_for(other, use) for other in known.values())]


def speaks_for(child: Use, parent: Use) -> bool:
    """A key's support is never wider than its parent's, unless it is written under another name."""
    is_plain = all(entry.name == entry.id for entry in child.entries + parent.entries)
    return is_plain and len(parent.entries) == 1 and child.key.startswith(f"{parent.key}.")


def weakness(answers: list[Answer]) -> tuple[object, ...]:
    """Of a part with several meanings. One that only may fail ranks below one that surely does."""
    worst = max(answer.weakness() for answer in answers)
    is_unanimous = len({answer.meets for answer in answers}) == 1
    return worst if is_unanimous else (False, True, *worst[2:])


def excuse_twins(answers: list[Answer]) -> None:
    """`-webkit-user-select` beside `user-select` works wherever either does."""
    for answer in answers:
        twins = [each for each in answers if each.entry.id == answer.entry.id and each.entry.name != answer.entry.name]
        for twin in twins if answer.gaps else ():
            if twin.meets is not None:
                answer.excuse(set(answer.gaps) - set(answer.target.gaps(twin.entry.status)))
