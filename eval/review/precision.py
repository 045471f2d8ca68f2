"""Draw a seeded sample of `check`'s findings for a judge to label, and score the labels."""

import json
import random
from collections import Counter
from pathlib import Path
from typing import Any

from skill.compat.browsers import ALL_NAMES
from skill.compat.targets import Target
from skill.errors import SkillError
from skill.review.engine import check_paths
from skill.review.finding import KIND_ORDER
from skill.review.output.records import fields_of

SEED = 13
PER_KIND = 40
PER_RULE = 5
CONTEXT_LINES = 10
LINE_CHARS = 160
GOALS = {"unknown": 0.95, "trap": 0.95, "unsupported": 0.95, "legacy": 0.90, "dependency": 0.90}

Row = dict[str, Any]


def spelt_out(target: Target) -> str:
    """With every browser's floor, since a label leaves out those of phones and of a Baseline level."""
    floors = ", ".join(f"{ALL_NAMES[browser]} {floor}" for browser, floor in target.floors.items())
    return f"{floors} ({target.source})"


def all_findings(corpus: Path) -> list[Row]:
    """Of every project in the folder, each for its own target."""
    rows: list[Row] = []
    for project in sorted(corpus.resolve().iterdir()):
        review = check_paths([str(project)])
        for finding in review.findings:
            target = review.workspace.target_for(str(Path(finding.file).parent))
            rows.append({**fields_of(finding), "target": spelt_out(target)})
    for row in rows:
        row["file"] = Path(row["file"]).relative_to(corpus.resolve()).as_posix()
        if "imported_by" in row:
            row["imported_by"] = [path.partition(f"{corpus.name}/")[2] for path in row["imported_by"]]
    return rows


def identity(row: Row) -> tuple[str, str, int, str]:
    return row["kind"], row["file"], row["line"], row["rule"]


def draw(findings: list[Row]) -> list[Row]:
    """Up to 40 of each kind. The cap for a rule keeps one frequent rule from standing in for its whole kind."""
    sample = []
    for kind in KIND_ORDER:
        pool = sorted((row for row in findings if row["kind"] == kind), key=identity)
        random.Random(SEED).shuffle(pool)
        taken: Counter[str] = Counter()
        for row in pool:
            if taken[row["rule"]] < PER_RULE and taken.total() < PER_KIND:
                taken[row["rule"]] += 1
                sample.append(row)
    return sorted(sample, key=identity)


def context_of(row: Row, corpus: Path) -> list[str]:
    lines = (corpus / row["file"]).read_text(encoding="utf-8-sig", errors="replace").split("\n")
    return [
        f"{'>' if number == row['line'] else ' '}{number:4} {line.expandtabs(2)[:LINE_CHARS]}"
        for number, line in enumerate(lines, 1)
        if abs(number - row["line"]) <= CONTEXT_LINES
    ]


def blank_label(row: Row) -> Row:
    """Without the project's code, so that the labels can be committed."""
    return {**{name: row[name] for name in ("kind", "rule", "file", "line", "message")}, "true": None, "why": ""}


def read_labels(path: Path) -> list[Row]:
    rows = []
    for number, line in enumerate(path.read_text(encoding="utf-8-sig").splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            identity(row)
        except (ValueError, KeyError, TypeError):
            raise SkillError(f"{path}:{number} isn't a finding as `draw` writes them.") from None
        if not isinstance(row.get("true"), bool):
            raise SkillError(f'{path}:{number} has no label. Set "true" to true or false.')
        rows.append(row)
    if not rows:
        raise SkillError(f"{path} has no labels.")
    return rows


def score(labels: list[Row], today: list[Row]) -> tuple[list[list[object]], bool]:
    """A table row for each kind, and whether all meet their goals. Rules mended after the draw earn no credit."""
    current = set(map(identity, today))
    table: list[list[object]] = []
    meets_goals = True
    for kind, goal in GOALS.items():
        drawn = [row for row in labels if row["kind"] == kind]
        right = sum(row["true"] for row in drawn)
        still = Counter(row["true"] for row in drawn if identity(row) in current)
        share = f"{right / len(drawn):.0%}" if drawn else "none drawn"
        rules = len({row["rule"] for row in drawn})
        moot = sum(bool(row.get("moot")) for row in drawn)
        table.append([kind, len(drawn), rules, right, share, f"{goal:.0%}", moot, still[True], still[False]])
        meets_goals &= right >= goal * len(drawn)
    return table, meets_goals
