"""Kind `legacy`: `scan`'s rules, where the replacement meets the target or has a cheap fallback."""

from __future__ import annotations

from collections.abc import Iterator

from ..context import File
from ..finding import Finding
from ..legacy.matching import Scanner
from ..legacy.rules import load_rules


def find(file: File) -> Iterator[Finding]:
    scanner = file.shared.get(__name__)
    if not isinstance(scanner, Scanner):
        scanner = file.shared[__name__] = Scanner(load_rules())
    for layer in file.source.layers:
        for offset, rule in scanner.places(layer):
            yield Finding("legacy", rule.id, offset, rule.legacy, rule.modern, rule.guide, hazard=rule.hazard)
