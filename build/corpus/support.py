"""The browser-support lines that end a guide, generated from the compatibility data."""

from functools import cache

from skill.compat.browsers import ALL_NAMES, version_key
from skill.compat.harmless import idle_on
from skill.compat.mapping.mapper import keys_in_code
from skill.compat.store import Entry, Status, Store
from skill.guides.advice import one_per_feature, short_name

from .guides import Guide

BROWSERS = {"chrome": "Chrome", "firefox": "Firefox", "safari": "Safari"}
MOST_EXAMPLE_NAMES = 6  # the section must leave the guide room under `retrieve`'s limit


@cache
def store() -> Store:
    return Store()


def describe(status: Status) -> str:
    if status.baseline == "high":
        return "Baseline widely available"
    support = status.support
    versions = [f"{name} {support[browser]}" for browser, name in BROWSERS.items() if browser in support]
    versions += [f"partly in {name}" for browser, name in BROWSERS.items() if browser in status.partly_in]
    if status.baseline:
        return f"Baseline since {status.low_date[:7]} ({', '.join(versions)})"
    if not (support or versions):
        return "in no stable browser"
    lacking = " or ".join(name for browser, name in BROWSERS.items() if browser not in (*support, *status.partly_in))
    return (
        f"{', '.join(versions) or 'mobile browsers only'}; {f'not in desktop {lacking}' if lacking else 'not Baseline'}"
    )


@cache
def keys_used_by(blocks: tuple[tuple[str, str], ...]) -> list[Entry]:
    return store().keys(keys_in_code(blocks, store()))


def example_entries(guide: Guide) -> list[Entry]:
    """What the guide's code uses besides its `compat-keys`, and that some target could miss.

    Of the widely available keys, only the last to reach each browser is kept: a target that has it has the others.
    """
    if not guide.compat_keys:
        return []
    used = keys_used_by(tuple((block.language, block.text) for block in guide.code))
    others = [entry for entry in used if entry.id not in guide.compat_keys]
    settled = [entry for entry in others if entry.status.baseline == "high" and not idle_on(entry.id)]

    def last_to_reach(browser: str) -> Entry:
        return max(settled, key=lambda entry: version_key(entry.status.first_version(browser).lstrip("≤") or "9999"))

    latest = {last_to_reach(browser).id for browser in ALL_NAMES if settled}
    return [entry for entry in others if entry.status.baseline != "high" or entry.id in latest]


def with_support(guide: Guide) -> str:
    """One line for each level of support. A guide without keys is described by its features."""
    declared = store().keys(guide.compat_keys)
    recent = [entry for entry in example_entries(guide) if entry.status.baseline != "high" and not idle_on(entry.id)]
    also = one_per_feature(recent, [entry for entry in declared if entry.status.baseline != "high"])
    keys = {short_name(entry.id): entry.status for entry in [*declared, *also[:MOST_EXAMPLE_NAMES]]}
    statuses = keys or {feature.id: feature.status for feature in store().features(guide.features)}
    names: dict[str, list[str]] = {}
    for name, status in statuses.items():
        names.setdefault(describe(status), []).append(f"`{name}`")
    lines = "".join(f"- {', '.join(group)}: {level}\n" for level, group in names.items())
    return f"{guide.body}\n## Browser support\n\n{lines}" if lines else guide.body
