"""The lines that `retrieve` puts around a guide: a warning before it, and the target's fallbacks after."""

from __future__ import annotations

import os

from ..compat.browsers import list_versions
from ..compat.harmless import idle_on
from ..compat.store import Entry, Store
from ..compat.targets import Target
from ..errors import SkillError, UsageError
from ..project.settings import Project, given_target
from .library import Guide

MAX_ADVICE_BYTES = 299
LABEL_CHARS = 70
NAME_CHARS = 60
SOURCE_CHARS = 30
CAUSE_CHARS = 200
MOST_OTHER_NAMES = 3
SECTIONS_WITH_ADVICE = ("", "fallback", "browser-support")


def short_name(key: str) -> str:
    """`css.properties.anchor-name` -> `anchor-name`; `api.AbortSignal.any_static` -> `AbortSignal.any`."""
    parts = key.split(".")
    name = ".".join(parts[1 if parts[0] == "api" else 2 :]) or key
    if len(name) > NAME_CHARS:
        name = name.replace(".options_parameter.", ".")  # the option's own key says that again
    return name.removesuffix("_static")[:NAME_CHARS]


def one_per_feature(entries: list[Entry], named: list[Entry]) -> list[Entry]:
    """The first entry of each feature, leaving out the features that are `named` already."""

    def features_of(entry: Entry) -> list[str]:
        return entry.features or [".".join(entry.id.split(".")[:3])]  # some keys are in no feature yet

    seen = {feature for entry in named for feature in features_of(entry)}
    kept = []
    for entry in entries:
        if seen.isdisjoint(features_of(entry)):
            kept.append(entry)
            seen.update(features_of(entry))
    return kept


def list_briefly(entries: list[Entry]) -> str:
    names = [short_name(entry.id) for entry in entries[:MOST_OTHER_NAMES]]
    return ", ".join(names) + (f" and {len(entries) - len(names)} more" if len(entries) > len(names) else "")


def fallback_advice(
    keys: list[str], target: Target, store: Store, example_keys: list[str] | None = None, keeps_fallback: bool = False
) -> str:
    """`keys` decide the guide's fallback, and `example_keys` are the rest of what its code uses.

    As much detail as fits: with versions, with browsers, with names only, then with fewer names.
    """
    known = store.keys(keys)
    # Gaps, not verdicts: a discouraged key is never Baseline, yet may work.
    lacking = [entry for entry in known if target.gaps(entry.status)]
    unsure = [entry for entry in known if target.verdict(entry.status) is None]
    used = store.keys(example_keys or [])
    also = one_per_feature([e for e in used if target.gaps(e.status).keys() - set(idle_on(e.id))], lacking)
    if not (lacking or also or unsure):
        unsure = [entry for entry in used if target.verdict(entry.status) is None and not idle_on(entry.id)]
    label = target.label if len(target.label) <= LABEL_CHARS else "browsers"
    opening = f"Your target, {label} ({target.source[:SOURCE_CHARS]}): "
    closing = f" No data for {len(keys) - len(known)} of the guide's keys." if len(known) < len(keys) else ""
    if unsure and not lacking:
        line = f"{opening}can't tell, so keep the fallback: {target.doubt(unsure[0].status)}.{closing}\n"
        shorter = f"{opening}can't tell, so keep the fallback. `compat` says why.{closing}\n"
        return line if len(line.encode()) < MAX_ADVICE_BYTES else shorter
    if also and not lacking:
        names_in_turn = (list_briefly(also), f"{len(also)} of its features")
        lacks = "has only part of" if all(target.is_partial(entry.status) for entry in also) else "lacks"
        tries = (
            f"{opening}it {lacks} {n}, which the example uses. Keep the fallback.{closing}\n" for n in names_in_turn
        )
        return next(line for line in tries if len(line.encode()) < MAX_ADVICE_BYTES)
    if keeps_fallback and not lacking:
        return f"{opening}keep the fallback, which covers what the browser data doesn't.{closing}\n"
    if not lacking:
        return f"{opening}{'no fallback is needed' if known else 'unknown'}.{closing}\n"
    closing += f" Can't tell for {len(unsure)} more; `compat` says why." if unsure else ""

    def described(entry: Entry, with_versions: bool) -> str:
        gaps = {browser: version if with_versions else "" for browser, version in target.gaps(entry.status).items()}
        where = "every browser" if not entry.status.support else list_versions(gaps, " <")
        return f"{short_name(entry.id)} ({where})"

    names = [short_name(entry.id) for entry in lacking]
    others = " The rest needs none." if len(lacking) < len(known) and not (unsure or keeps_fallback) else ""
    others = f" It also lacks {list_briefly(also)}." if also else others
    wordings = ["; ".join(described(entry, detail) for entry in lacking) + f".{others}" for detail in (True, False)]
    wordings.append(f"{', '.join(names)}.{others}")
    wordings += [f"{', '.join(names[:n])} and {len(names) - n} more." for n in range(min(len(names) - 1, 20), 0, -1)]
    wordings.append(f"{len(names)} of its features.")
    lines = (f"{opening}add the fallback for {wording}{closing}\n" for wording in wordings)
    return next(line for line in lines if len(line.encode()) < MAX_ADVICE_BYTES)


def sole_engine(guide_keys: list[str], store: Store) -> str | None:
    """Where the guide's key feature works, if that is fewer than two engines."""
    entry = store.key(guide_keys[0]) if guide_keys else None
    if not entry or len(entry.status.engines) > 1:
        return None
    return f"only in {entry.status.engines[0]}" if entry.status.engines else "in no stable browser"


class Adviser:
    """Reads the data and the project's settings once, and only if a guide calls for them."""

    def __init__(self, data: str | None = None, target: str | None = None) -> None:
        self.data = data
        self.target = given_target(target, Store(data)) if target else None
        self.loaded: tuple[Store, Project] | None = None

    def load(self) -> tuple[Store, Project]:
        self.loaded = self.loaded or (Store(self.data), Project())
        return self.loaded

    def advice(self, guide: Guide, example_keys: list[str] | None) -> str:
        """A broken config costs the reader this line, never the guide."""
        store, project = self.load()
        try:
            self.target = self.target or project.target(store)
        except UsageError as error:
            cause = str(error).replace(os.path.join(project.folders[-1], ""), "")[:CAUSE_CHARS]
            return f"Your target: can't tell, so keep the fallback. {cause} Mend it, or pass --target.\n"
        return fallback_advice(guide.compat_keys, self.target, store, example_keys, guide.keeps_fallback)

    def forbids(self, switch: str) -> bool:
        """A broken .mwgrc withholds nothing. The advice line names its fault."""
        try:
            return self.load()[1].forbids(switch)
        except UsageError:
            return False

    def frame(self, guide: Guide, section: str = "", example_keys: list[str] | None = None) -> tuple[str, str]:
        """The text before and after the guide. Raises if the project turns such guides off."""
        if not (guide.compat_keys or guide.origin_trial):
            return "", ""
        store, project = self.load()
        engine = sole_engine(guide.compat_keys, store)
        risks = {
            "allowOriginTrials": "is an origin trial" if guide.origin_trial else "",
            "allowVolatileFeatures": f"works {engine}" if engine else "",
        }
        for switch, risk in risks.items():
            if risk and self.forbids(switch):
                raise SkillError(
                    f"{guide.id} is withheld: its feature {risk}, and {project.mwgrc} sets {switch} to false."
                )
        described = " and ".join(filter(None, risks.values()))
        warning = f"> Warning: this guide's main feature {described}. It may change, so don't depend on it.\n\n"
        wanted = guide.compat_keys and section.lower() in SECTIONS_WITH_ADVICE
        advice = f"\n{self.advice(guide, example_keys)}" if wanted else ""
        return warning if described else "", advice
