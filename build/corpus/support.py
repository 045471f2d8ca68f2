"""The browser-support lines that end a guide, generated from the compatibility data."""

from functools import cache

from skill.compat.store import Status, Store
from skill.guides.advice import short_name

from .guides import Guide

BROWSERS = {"chrome": "Chrome", "firefox": "Firefox", "safari": "Safari"}


@cache
def store() -> Store:
    return Store()


def describe(status: Status) -> str:
    if status.baseline == "high":
        return "Baseline widely available"
    support = status.support
    versions = [f"{name} {support[browser]}" for browser, name in BROWSERS.items() if browser in support]
    if status.baseline:
        return f"Baseline since {status.low_date[:7]} ({', '.join(versions)})"
    if not support:
        return "in no stable browser"
    lacking = " or ".join(name for browser, name in BROWSERS.items() if browser not in support)
    return (
        f"{', '.join(versions) or 'mobile browsers only'}; {f'not in desktop {lacking}' if lacking else 'not Baseline'}"
    )


def with_support(guide: Guide) -> str:
    """One line for each level of support. A guide without keys is described by its features."""
    keys = {short_name(entry.id): entry.status for entry in store().keys(guide.compat_keys)}
    statuses = keys or {feature.id: feature.status for feature in store().features(guide.features)}
    names: dict[str, list[str]] = {}
    for name, status in statuses.items():
        names.setdefault(describe(status), []).append(f"`{name}`")
    lines = "".join(f"- {', '.join(group)}: {level}\n" for level, group in names.items())
    return f"{guide.body}\n## Browser support\n\n{lines}" if lines else guide.body
