"""A scan's result, as short grouped text or as complete JSON."""

from __future__ import annotations

import json
import os

from ..files.selection import Selection, dialect_of
from ..legacy.matching import Finding, Scanner
from ..legacy.rules import Rule, load_rules
from ..snippets import count, shorten, skipped_line

MAX_BYTES = 8000
SHORT_LIST_BYTES = 1200  # kept back for the rules that get only a name and a count
PLACES_SHOWN = 3


class Report:
    def __init__(self, paths: list[str], *, changed_only: bool = False, data: str | None = None) -> None:
        scanner = Scanner(load_rules(data))
        selection = Selection(changed_only=changed_only)
        by_file = {path: scanner.scan(source, dialect_of(path) or "") for path, source in selection.sources(paths)}
        self.files_scanned = len(by_file)
        self.findings = [(slashed(path), finding) for path in sorted(by_file) for finding in by_file[path]]
        self.skipped = sorted((slashed(path), reason) for path, reason in selection.skipped)

    def as_json(self) -> str:
        """One finding a line."""
        findings = [
            {
                "file": path,
                "line": finding.line,
                "rule": finding.rule.id,
                "code": finding.snippet,
                "legacy": finding.rule.legacy,
                "modern": finding.rule.modern,
                "guide": finding.rule.guide,
                "keep": finding.rule.keep,
            }
            for path, finding in self.findings
        ]
        rows = ",".join(f"\n{json.dumps(finding)}" for finding in findings)
        skipped = json.dumps([{"path": path, "reason": reason} for path, reason in self.skipped])
        return f'{{"files_scanned": {self.files_scanned}, "findings": [{rows}\n], "skipped": {skipped}}}'

    def as_text(self) -> str:
        groups: dict[Rule, list[tuple[str, Finding]]] = {}
        for path, finding in self.findings:
            groups.setdefault(finding.rule, []).append((path, finding))
        order = sorted(groups, key=lambda rule: (not rule.hazard, -len(groups[rule]), rule.id))
        parts = [self.summary()]
        room = MAX_BYTES - SHORT_LIST_BYTES - len(parts[0].encode())
        for index, rule in enumerate(order):
            described = describe(rule, groups[rule])
            room -= len(described.encode()) + 2
            if room < 0:
                rest = ", ".join(f"{other.id} ({len(groups[other])})" for other in order[index:])
                limit = SHORT_LIST_BYTES - 200
                parts.append(f"Also: {rest if len(rest) < limit else rest[:limit].rpartition(', ')[0] + ', ...'}")
                break
            parts.append(described)
        if groups:
            parts.append("`retrieve GUIDE` shows how to replace one. --json lists every finding.")
        return "\n\n".join(parts)

    def summary(self) -> str:
        found = count(len(self.findings), "finding") if self.findings else "No findings"
        line = f"{found} in {count(self.files_scanned, 'file')} scanned."
        return f"{line}\n{skipped_line(self.skipped)}" if self.skipped else line


def describe(rule: Rule, places: list[tuple[str, Finding]]) -> str:
    lines = [f"{rule.id} ({len(places)}): {rule.legacy}", f"  Use: {rule.modern} Guide: {rule.guide}"]
    lines.append(f"  Keep: {rule.keep}")
    lines += [f"  {shorten(path)}:{finding.line}: {finding.snippet}" for path, finding in places[:PLACES_SHOWN]]
    if len(places) > PLACES_SHOWN:
        lines.append(f"  and {len(places) - PLACES_SHOWN} more")
    return "\n".join(lines)


def slashed(path: str) -> str:
    return path.replace(os.sep, "/")
