"""How many findings of ESLint's three Baseline plugins `check` reports too, and why it is silent on the rest."""

import argparse
from collections import Counter

from eval import results
from eval.review import corpus, linters, recall

GOAL = 0.95


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--half", choices=corpus.HALVES, default="report")
    parser.add_argument("--target", default="widely", help="widely, or a year; an early one gives more findings")
    parser.add_argument("--list", action="store_true", help="print each finding that check doesn't report")


def run(args: argparse.Namespace) -> int:
    compared = [recall.compare(project, args.target) for project in sorted(corpus.folder_of(args.half).iterdir())]
    comparisons = [comparison for some, _ in compared for comparison in some]
    if args.list:
        for each in sorted(comparisons, key=lambda each: (each.outcome, each.finding.message)):
            if each.outcome != recall.REPORTED:
                print(f"{each.outcome}: {each.project}/{each.finding.file}:{each.finding.line}: {each.finding.message}")
    outcomes = Counter(each.outcome for each in comparisons)
    by_oracle = Counter((each.outcome, each.finding.oracle) for each in comparisons)
    rows = [[name, *(by_oracle[name, each] for each in linters.LANGUAGES), n] for name, n in outcomes.most_common()]
    print(results.table(["Outcome", *linters.LANGUAGES, "All"], rows))
    found, due = outcomes[recall.REPORTED], outcomes[recall.REPORTED] + outcomes[recall.MISSED]
    print(f"\n{found} of the {due} that have no reason for silence, and of {len(comparisons)} in all.")
    print(f"Files that an oracle couldn't parse: {sum(len(unparsed) for _, unparsed in compared)}.")
    return 0 if due and found >= GOAL * due else 1
