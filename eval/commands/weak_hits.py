"""Measure the warning about weak hits, on near-topic queries that no guide answers and on covered ones."""

import argparse
from collections import Counter
from pathlib import Path

from build.corpus.training_queries import EVALUATION_SETS
from eval import results
from eval.search.query_sets import read_cases
from skill.ranking.searcher import Hit, Searcher

OUTCOMES = ("Not covered", "Called weak", "No warning")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--split", choices=("dev", "test"), default="dev", help="which of our own sets")
    parser.add_argument("--queries", type=Path, nargs="+", default=[], metavar="FILE", help="more JSONL sets")
    parser.add_argument("--data", type=Path, metavar="DIR", help="a baked folder")


def outcome(hits: list[Hit]) -> str:
    if not hits:
        return "Not covered"
    return "Called weak" if hits[0].is_weak else "No warning"


def run(args: argparse.Namespace) -> int:
    searcher = Searcher(args.data)
    own = [EVALUATION_SETS / f"{kind}{args.split}.jsonl" for kind in ("near-topic-", "off-topic-", "")]
    rows = []
    for path in [*own, *args.queries]:
        cases = read_cases([path])
        counts = Counter(outcome(searcher.search(case.query)) for case in cases)
        rows.append([path.stem, len(cases), *(f"{counts[name] / len(cases):.1%}" for name in OUTCOMES)])
    print(results.table(["Set", "Queries", *OUTCOMES], rows))
    return 0
