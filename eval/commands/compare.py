"""Compare two rankers, baked folders or git revisions, with paired bootstrap intervals."""

import argparse

from eval import results
from eval.search import corpus, rankers
from eval.search.metrics import METRICS, paired_interval, per_query, shown, summarise


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("before", help=rankers.NAMES)
    parser.add_argument("after")
    corpus.add_options(parser)


def run(args: argparse.Namespace) -> int:
    loaded = corpus.load(args)
    cases = loaded.cases
    sides = [rankers.answers(name, loaded) for name in (args.before, args.after)]
    means = [summarise(cases, answers) for answers in sides]
    rows = []
    for metric in (metric for metric in METRICS if metric in means[0]):
        counted = [case for case in cases if case.on_topic != (metric == "Rejected")]
        groups = [case.best_guide if case.on_topic else case.query for case in counted]
        before, after = (per_query(metric, cases, answers) for answers in sides)
        change, low, high = (shown(metric, value, "+") for value in paired_interval(before, after, groups))
        rows.append([metric, *(shown(metric, mean[metric]) for mean in means), change, f"{low} to {high}"])
    print(results.table(["Metric", args.before, args.after, "Change", "95% interval"], rows))
    return 0
