"""A review as complete JSON, in the shape of `scan`'s."""

from __future__ import annotations

import json

from ..engine import Review
from ..finding import Finding


def fields_of(finding: Finding) -> dict[str, object]:
    return {
        "file": finding.file,
        "line": finding.line,
        "column": finding.column,
        "kind": finding.kind,
        "rule": finding.rule,
        "code": finding.code,
        "message": finding.message,
        "fix": finding.fix,
        "guide": finding.guide,
        **({"key": finding.key} if finding.key else {}),
        **finding.details,
    }


def as_json(review: Review) -> str:
    """One finding a line."""
    rows = ",".join(f"\n{json.dumps(fields_of(finding))}" for finding in review.findings)
    skipped = json.dumps([{"path": path, "reason": reason} for path, reason in review.skipped])
    targets = json.dumps([{"label": label, "source": source} for label, source in review.targets])
    return (
        f'{{"files_scanned": {review.files_scanned}, "findings": [{rows}\n], '
        f'"skipped": {skipped}, "targets": {targets}}}'
    )
