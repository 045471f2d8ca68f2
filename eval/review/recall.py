"""Set each finding of the ESLint oracles beside what `check` makes of the same code."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from skill.compat.mapping.uses import Use
from skill.review.context import File, Workspace
from skill.review.engine import check_paths
from skill.review.kinds.unsupported import MEETS, verdicts

from . import linters

REPORTED = "reported"
MISSED = "missed"
SASS_FUNCTION = "Sass's own @function"
FEATURE_ID = re.compile(r"Feature ID: ([\w-]+)")
QUOTED = re.compile(r"'([^']+)'")


@dataclass(frozen=True)
class Comparison:
    project: str
    finding: linters.OracleFinding
    outcome: str  # REPORTED, MISSED, or the reason for silence


def is_about(message: str, use: Use) -> bool:
    """The first name that an oracle quotes is the one that fails: `Value 'stretch' of property 'width'`."""
    feature = FEATURE_ID.search(message)
    if feature and any(feature[1] in entry.features for entry in use.entries):
        return True
    quoted = QUOTED.search(message)
    words = re.findall(r"[\w-]+", quoted[1].lower()) if quoted else []
    name = words[-1] if words else "nesting"  # the one finding that quotes no word
    return name in re.findall(r"[a-z][\w-]*", f"{use.text} {use.key}".lower())  # `dvh` is a word of `100dvh`


@cache
def verdicts_of(file: File) -> list[tuple[Use, str]]:
    return list(verdicts(file))


def outcome_of(finding: linters.OracleFinding, file: File, is_unknown: bool) -> str:
    lines = range(finding.line, finding.end_line + 1)
    uses = ((use, reason) for use, reason in verdicts_of(file) if file.source.line_of(use.offset) in lines)
    reasons = [reason for use, reason in uses if is_about(finding.message, use)]
    if "" in reasons or (reasons and is_unknown):
        return REPORTED
    if reasons:
        # A property can meet the target where its value doesn't, so any other reason says more.
        return next((reason for reason in reasons if reason != MEETS), reasons[0])
    return SASS_FUNCTION if file.source.dialect == "scss" and "'@function'" in finding.message else MISSED


def compare(project: Path, target: str) -> tuple[list[Comparison], list[str]]:
    """With the files that an oracle couldn't parse."""
    findings, unparsed = linters.lint(project, target)
    workspace = Workspace(target)
    unknown = check_paths([str(project)], target=target, kinds=("unknown",)).findings
    paths = {finding.file: project / finding.file for finding in findings}
    files = {name: File(str(path), path.read_text(encoding="utf-8-sig"), workspace) for name, path in paths.items()}
    comparisons = []
    for finding in findings:
        file = files[finding.file]
        is_unknown = any((each.file, each.line) == (file.path, finding.line) for each in unknown)
        comparisons.append(Comparison(project.name, finding, outcome_of(finding, file, is_unknown)))
    return comparisons, unparsed
