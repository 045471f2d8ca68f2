"""Score each commit in a range that touched the runtime or the tables, to find where a metric moved."""

import argparse

from eval import results
from eval.search import corpus, rankers
from eval.search.metrics import METRICS, shown, summarise
from skill.errors import SkillError


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("range", help="commits, as in HEAD~20..HEAD")
    parser.add_argument("--metric", choices=list(METRICS), default="MRR")
    corpus.add_options(parser)


def run(args: argparse.Namespace) -> int:
    loaded = corpus.load(args)
    log = ["log", "--first-parent", "--format=%h %s", "--end-of-options"]
    commits = rankers.git(*log, args.range, "--", "skill", "data/*.bin").decode().splitlines()[::-1]
    if not commits:
        raise SkillError(f"No commit in {args.range} touches the runtime or the tables.")
    rows = []
    moves: list[tuple[float, str]] = []
    previous: float | None = None
    # The parent of the first commit is the starting point.
    for commit in [f"{commits[0].split()[0]}^ (before)", *commits]:
        try:
            value = summarise(loaded.cases, rankers.answers(f"rev:{commit.split()[0]}", loaded)).get(args.metric)
        except SkillError:
            rows.append([commit[:70], "can't search", ""])
            continue
        if value is None:
            raise SkillError(f"These queries don't measure {args.metric}.")
        change = None if previous is None else value - previous
        rows.append([commit[:70], shown(args.metric, value), shown(args.metric, change or None, "+")])
        moves += [(abs(change), commit)] if change else []
        previous = value
    print(results.table(["Commit", args.metric, "Change"], rows))
    print(f"\nLargest move: {max(moves)[1]}" if moves else f"\n{args.metric} didn't move.")
    return 0
