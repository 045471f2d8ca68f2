"""One ranker's results on a query set: the metrics overall and by slice, the Hit@K curves, and the misses."""

import statistics
from typing import Any

from eval.results import table

from .metrics import DEPTH, METRICS, Answer, first_relevant_rank, hit_at, shown, summarise
from .query_sets import Case

ALL = "all"
RANKING_METRICS = ("Hit@1", "Hit@3", "Hit@10", "MRR")


def score_slice(pairs: list[tuple[Case, Answer]]) -> dict[str, Any]:
    on_topic = [pair for pair in pairs if pair[0].on_topic]
    curve = [statistics.fmean(hit_at(k)(*pair) for pair in on_topic) for k in range(1, DEPTH + 1) if on_topic]
    metrics = summarise([case for case, _ in pairs], [answer for _, answer in pairs])
    return {"queries": len(pairs), "metrics": metrics, "curve": curve}


def misses(pairs: list[tuple[Case, Answer]]) -> list[dict[str, Any]]:
    """On-topic queries whose first hit isn't relevant, worst first, then off-topic ones that got hits."""
    ranked = [(first_relevant_rank(case, answer), case, answer) for case, answer in pairs]
    missed = [(rank, case, answer) for rank, case, answer in ranked if (rank > 1 if case.on_topic else answer.ids)]
    return [
        {
            "query": case.query,
            "expected": [id_ for id_, grade in case.grades.items() if grade],
            "rank": rank if rank <= DEPTH else None,
            "got": answer.ids[:3],
        }
        for rank, case, answer in sorted(missed, key=lambda miss: (not miss[1].on_topic, -miss[0]))
    ]


def score(cases: list[Case], answers: list[Answer]) -> dict[str, Any]:
    pairs = list(zip(cases, answers, strict=True))
    lengths, sources = sorted({case.length for case in cases}), sorted({case.source for case in cases})
    return {
        ALL: score_slice(pairs),
        "lengths": {name: score_slice([pair for pair in pairs if pair[0].length == name]) for name in lengths},
        "sources": {name: score_slice([pair for pair in pairs if pair[0].source == name]) for name in sources},
        "median_ms": statistics.median(answer.ms for answer in answers),
        "misses": misses(pairs),
    }


def metrics_table(title: str, slices: dict[str, dict[str, Any]]) -> str:
    used = [metric for metric in METRICS if any(metric in found["metrics"] for found in slices.values())]
    rows = [
        [name, found["queries"], *(shown(metric, found["metrics"].get(metric)) for metric in used)]
        for name, found in slices.items()
    ]
    return table([title, "Queries", *used], rows)


def ranking_table(title: str, cases: list[Case], answers_by_name: dict[str, list[Answer]]) -> str:
    """Only the metrics of order, for answers that are never empty or printed."""
    rows = []
    for name, answers in answers_by_name.items():
        means = summarise(cases, answers)
        rows.append([name, len(cases), *(shown(metric, means[metric]) for metric in RANKING_METRICS)])
    return table([title, "Queries", *RANKING_METRICS], rows)
