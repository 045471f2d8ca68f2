"""Score answers against labels. A guide is relevant at grade 1 or more, and nDCG's gain is the grade."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .query_sets import Case

DEPTH = 10
RESAMPLES = 2000


@dataclass(frozen=True)
class Answer:
    ids: list[str]
    size: int  # bytes printed
    ms: float = 0.0


def first_relevant_rank(case: Case, answer: Answer) -> float:
    return next((rank for rank, id_ in enumerate(answer.ids[:DEPTH], 1) if case.grades.get(id_)), math.inf)


def dcg(grades: list[int]) -> float:
    return sum(grade / math.log2(rank + 1) for rank, grade in enumerate(grades[:DEPTH], 1))


def ndcg(case: Case, answer: Answer) -> float:
    return dcg([case.grades.get(id_, 0) for id_ in answer.ids]) / dcg(sorted(case.grades.values(), reverse=True))


def hit_at(depth: int) -> Callable[[Case, Answer], float]:
    return lambda case, answer: 100.0 * (first_relevant_rank(case, answer) <= depth)


def is_empty(case: Case, answer: Answer) -> float:
    return 0.0 if answer.ids else 100.0


METRICS: dict[str, Callable[[Case, Answer], float]] = {
    **{f"Hit@{depth}": hit_at(depth) for depth in (1, 3, 5, 10)},
    "MRR": lambda case, answer: 1 / first_relevant_rank(case, answer),
    "nDCG": ndcg,
    "False empty": is_empty,
    "Rejected": is_empty,  # the only metric over off-topic queries
    "Bytes": lambda case, answer: answer.size,
}


def per_query(metric: str, cases: list[Case], answers: list[Answer]) -> list[float]:
    pairs = zip(cases, answers, strict=True)
    return [METRICS[metric](case, answer) for case, answer in pairs if case.on_topic != (metric == "Rejected")]


def summarise(cases: list[Case], answers: list[Answer]) -> dict[str, float]:
    """The mean of each metric that applies to any of the cases."""
    return {metric: float(np.mean(values)) for metric in METRICS if (values := per_query(metric, cases, answers))}


def paired_interval(before: list[float], after: list[float], groups: list[str]) -> tuple[float, float, float]:
    """The mean change and its 95% bootstrap interval. Groups are resampled whole: a guide's queries move together."""
    changes = np.subtract(after, before)
    _, group_of = np.unique(groups, return_inverse=True)
    sums, sizes = np.bincount(group_of, changes), np.bincount(group_of)
    draws = np.random.default_rng(0).integers(len(sums), size=(RESAMPLES, len(sums)))
    low, high = np.percentile(sums[draws].sum(axis=1) / sizes[draws].sum(axis=1), [2.5, 97.5])
    return float(changes.mean()), float(low), float(high)


def shown(metric: str, value: float | None, sign: str = "") -> str:
    digits = {"MRR": 3, "nDCG": 3, "Bytes": 0}.get(metric, 1)
    return "" if value is None else f"{value:{sign}.{digits}f}"
