"""Query sets: JSONL with `query`, and either `expectedGuide` (null if off-topic) or graded `labels`."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from build.corpus.training_queries import read_lines
from skill.errors import SkillError

TOP_GRADE = 2
MAX_FILE_BYTES = 50_000_000


@dataclass(frozen=True)
class Case:
    query: str
    grades: Mapping[str, int]  # by guide id; with no grade above 0 the query is off-topic
    source: str

    @property
    def on_topic(self) -> bool:
        return any(self.grades.values())

    @property
    def best_guide(self) -> str:
        """Of an on-topic case."""
        return max(self.grades, key=self.grades.__getitem__)

    @property
    def length(self) -> str:
        words = len(self.query.split())
        return "1-2 words" if words < 3 else "3-5 words" if words < 6 else "6+ words"


def parse_case(row: Any, default_source: str) -> Case:
    if not isinstance(row, dict):
        raise ValueError("expected a JSON object")
    row = {key.lower(): value for key, value in row.items()}
    if not isinstance(row.get("query"), str) or not row["query"].strip():
        raise ValueError('needs a "query" string')
    if "labels" in row:
        grades = row["labels"]
        if not isinstance(grades, dict) or any(type(g) is not int or not 0 <= g <= TOP_GRADE for g in grades.values()):
            raise ValueError('"labels" must map ids to 0, 1 or 2')
    elif (expected := row.get("expectedguide", "")) is None:
        grades = {}
    elif expected and isinstance(expected, str):
        grades = {expected: TOP_GRADE}
    else:
        raise ValueError('needs "expectedGuide" (an id, or null for off-topic) or "labels"')
    source = str(row.get("source") or row.get("agent") or default_source)
    return Case(row["query"].strip(), {id_.strip().lower(): grade for id_, grade in grades.items()}, source)


def read_cases(paths: Iterable[Path]) -> list[Case]:
    cases = []
    for path in paths:
        if path.stat().st_size > MAX_FILE_BYTES:
            raise SkillError(f"{path} is over {MAX_FILE_BYTES:,} bytes. Split it.")
        for origin, line in read_lines(path):
            try:
                cases.append(parse_case(json.loads(line), path.stem))
            except ValueError as error:
                raise SkillError(f"{origin}: {error}.") from None
    if not cases:
        raise SkillError("The query sets hold no queries.")
    return cases


def resolve(cases: list[Case], canonical: Mapping[str, str]) -> list[Case]:
    """Follow aliases. A case is left out if the library has none of its relevant guides."""
    kept = []
    for case in cases:
        grades: dict[str, int] = {}
        for id_, grade in case.grades.items():
            if id_ in canonical:
                grades[canonical[id_]] = max(grade, grades.get(canonical[id_], 0))
        if any(grades.values()) == case.on_topic:
            kept.append(replace(case, grades=grades))
    return kept
