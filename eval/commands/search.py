"""Score one or more rankers on query sets."""

import argparse
from pathlib import Path

from eval import results
from eval.search import corpus, rankers
from eval.search.metrics import shown
from eval.search.scoreboard import ALL, metrics_table, score
from skill.errors import SkillError

LOWER_IS_BETTER = ("False empty", "Bytes")
# Adding a guide moves a few queries either way; a real regression moves more.
TOLERANCE = {"MRR": 0.005, "nDCG": 0.005, "Rejected": 1.5, "Bytes": 50, "False empty": 0.35}
DEFAULT_TOLERANCE = 0.7


def configure(parser: argparse.ArgumentParser) -> None:
    corpus.add_options(parser)
    parser.add_argument("--rankers", nargs="+", default=["ours"], metavar="NAME", help=rankers.NAMES)
    parser.add_argument("--misses", type=int, default=15, metavar="N", help="how many of the first ranker's to list")
    parser.add_argument("--out", type=Path, metavar="FILE", help="save the results, for the dashboard")
    parser.add_argument("--floor", type=Path, metavar="FILE", help="fail if the first ranker is worse than this")
    parser.add_argument("--set-floor", type=Path, metavar="FILE", help="record the first ranker's metrics")


def drops(floor: dict[str, float], now: dict[str, float]) -> list[str]:
    found = []
    for metric, before in floor.items():
        if metric not in now:
            found.append(f"{metric} wasn't measured")
        elif (now[metric] - before) * (1 if metric in LOWER_IS_BETTER else -1) > TOLERANCE.get(
            metric, DEFAULT_TOLERANCE
        ):
            found.append(f"{metric} went from {shown(metric, before)} to {shown(metric, now[metric])}")
    return found


def run(args: argparse.Namespace) -> int:
    loaded = corpus.load(args)
    scored = {name: score(loaded.cases, rankers.answers(name, loaded)) for name in args.rankers}
    first = scored[args.rankers[0]]
    print(metrics_table("Ranker", {name: found[ALL] for name, found in scored.items()}))
    print(f"\n{metrics_table('Length', first['lengths'])}\n\n{metrics_table('Source', first['sources'])}")
    if listed := first["misses"][: max(args.misses, 0)]:
        rows = [
            [m["query"], " ".join(m["expected"]) or "[]", m["rank"] or "-", " ".join(m["got"]) or "[]"] for m in listed
        ]
        print("\n" + results.table([f"Misses ({len(first['misses'])})", "Expected", "Rank", "Got"], rows))
    if args.out:
        results.save(args.out, "search", {"guides": len(loaded.library.guides), "rankers": scored})
    if args.set_floor:
        results.save(args.set_floor, "floor", {"metrics": {k: round(v, 3) for k, v in first[ALL]["metrics"].items()}})
    if args.floor and (dropped := drops(results.load(args.floor, "floor")["metrics"], first[ALL]["metrics"])):
        raise SkillError(f"Search quality dropped: {'; '.join(dropped)}.")
    return 0
