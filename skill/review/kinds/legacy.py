"""Kind `legacy`: `scan`'s rules, where the replacement meets the target or has a cheap fallback."""

from __future__ import annotations

from collections.abc import Iterator

from ...compat.targets import floor_target, parse_target
from ..context import File
from ..finding import Finding
from ..legacy.embedded import all_layers
from ..legacy.matching import Scanner
from ..legacy.rules import Rule, load_rules


def target_has(file: File, keys: list[str]) -> bool:
    statuses = (entry.status for entry in file.store.keys(keys))
    target = file.target
    if target.unresolved:  # few browsers are certain then, so go by those that it names, or else by our default
        target = floor_target(target.floors) if target.floors else parse_target("widely", file.store)
    return all(not target.gaps(status) or target.is_partial(status) for status in statuses)


def applies(rule: Rule, file: File) -> bool:
    if rule.not_in_frameworks and file.project.framework in rule.not_in_frameworks:
        return False
    if rule.not_if_project_has and file.project_mentions(rule.not_if_project_has):
        return False
    return target_has(file, rule.needs)


def find(file: File) -> Iterator[Finding]:
    scanner = file.shared.get(__name__)
    if not isinstance(scanner, Scanner):
        scanner = file.shared[__name__] = Scanner(load_rules())
    source = file.source
    layers = all_layers(source)
    places = list(scanner.places(source, layers, lambda rule: applies(rule, file)))
    if places:
        from ..legacy.kept import Surroundings  # most files have no finding

        surroundings = Surroundings(file)
        places = [(offset, rule) for offset, rule in places if not surroundings.excuses(rule.id, offset)]
    # A tag may have an attribute on each line, and a change to any of them can be the cause.
    in_markup = any(rule.language == "html" for _, rule in places)
    tag_ends = {element.offset: element.open_end - 1 for element in source.elements} if in_markup else {}
    for offset, rule in places:
        fix = rule.modern if target_has(file, rule.prefers) else rule.fallback
        details: dict[str, object] = {"legacy": rule.legacy, "modern": fix, "keep": rule.keep}
        end = tag_ends.get(offset, 0)
        yield Finding(
            "legacy", rule.id, offset, rule.legacy, fix, rule.guide, end=end, hazard=rule.hazard, details=details
        )
