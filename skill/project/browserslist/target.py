"""Turn browserslist queries into a target: the oldest selected version of each browser in the compatibility data."""

from __future__ import annotations

from ...compat.browsers import SERVERS, SPELLINGS, is_version, version_key
from ...compat.targets import FORMS, BaselineTarget, Floors, Target, floor_target, unreadable_target
from ...errors import UsageError
from .config import Config
from .data import NO_SUCH_BROWSER, Release
from .queries import NOT_A_QUERY, Resolver, split_clauses
from .selection import Selection


def floors_of(releases: set[Release]) -> Floors:
    versions: dict[str, list[str]] = {}
    for name, version in releases:
        if name in SPELLINGS and is_version(start := version.partition("-")[0]):
            versions.setdefault(SPELLINGS[name], []).append(start)
    floors = {browser: min(listed, key=version_key) for browser, listed in versions.items()}
    return {browser: floor if browser in SERVERS else floor.removesuffix(".0") for browser, floor in floors.items()}


def as_target(selection: Selection) -> Target:
    target = floor_target(floors_of(selection.listed))
    if selection.doubts:
        target.certain, target.possible = floors_of(selection.certain), floors_of(selection.possible)
    target.label = target.label or "unknown"
    target.unresolved, target.doubts = selection.unresolved, selection.doubts
    target.no_data = sorted({name for name, _ in selection.listed if SPELLINGS.get(name) not in target.floors})
    target.write_notes()
    return target


def baseline_label(queries: list[str], target: Target, resolver: Resolver) -> str:
    """ "Baseline 2023", if the browsers are just those of such a first clause."""
    first = next((clause.lower() for _, clause in split_clauses(queries)), "")
    if not first.startswith("baseline ") or target.unresolved:
        return ""
    in_browsers = {browser: floor for browser, floor in target.floors.items() if browser not in SERVERS}
    is_whole = floors_of(resolver.answer(first).listed) == in_browsers
    return first.partition(" with ")[0].partition(" including ")[0].capitalize() if is_whole else ""


def select(queries: list[str], resolver: Resolver) -> Selection:
    selection = resolver.resolve(queries)
    if not selection.possible:
        selection.add(resolver.unknown(", ".join(queries) or "the config", "selects no browser"))
    return selection


def browserslist_target(queries: list[str], folders: list[str]) -> Target:
    resolver = Resolver(folders)
    target = as_target(select(queries, resolver))
    target.label = baseline_label(queries, target, resolver) or target.label
    return target


def config_target(config: Config, folders: list[str]) -> Target:
    try:
        target = browserslist_target(config.queries, folders)
        for rival in config.rivals:
            other = browserslist_target(rival.queries, folders)
            if other.floors != target.floors:
                why = f"has another browserslist than {config.source}, and browserslist refuses two"
                target = target.with_doubt(rival.source, why, other.possible)
    except UsageError as error:
        raise UsageError(f"{config.path or config.source}: {error}") from None
    target.source, target.path, target.section = config.source, config.path, config.section
    return target


def typed_target(text: str, folders: list[str], refusal: UsageError) -> Target:
    """A typed target's slips are refused, since the caller can mend them. `refusal` is why it isn't plain floors."""
    target = browserslist_target([text], folders)
    slips = {part: why for part, why in target.doubts.items() if part in target.unresolved and not needs_more(part)}
    if not split_clauses([text]):
        raise refusal
    for part, why in slips.items():
        if why in (NOT_A_QUERY, NO_SUCH_BROWSER):
            raise refusal if len(split_clauses([text])) == 1 else unreadable_target(part)
        raise UsageError(f"Can't read the target: {part[:60]!r} {why}. {FORMS}")
    return target


def needs_more(clause: str) -> bool:
    """It is well formed, and depends on a file or a machine that may not be at hand."""
    return clause.lower().startswith(("extends ", "current node")) or clause.lower().endswith(" stats")


def as_in_a_config(text: str, plain: Target) -> Target:
    """For text that is both a plain target and browserslist. A Baseline year keeps the data's own verdicts."""
    target = browserslist_target([text], [])
    if target.unresolved:
        return plain
    if isinstance(plain, BaselineTarget) and text.strip()[-1].isdecimal():
        plain.floors = target.floors
        return plain
    return target
