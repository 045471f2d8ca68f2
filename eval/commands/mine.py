"""Make query sets from agents' searches and query logs, and list the frequent empty searches."""

import argparse
import sys
from pathlib import Path

from build.corpus.training_queries import SITUATIONS, WRITTEN, evaluation_fingerprints, fingerprint, read_written
from eval.agents.report import mining
from eval.agents.results import DEFAULT_FOLDER, load_all
from eval.agents.run.query_logs import read_log
from skill.errors import SkillError

GAPS_SHOWN = 20


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("logs", nargs="*", type=Path, metavar="LOG", help="files written through MODERN_WEB_LOG")
    parser.add_argument("--results", type=Path, metavar="DIR", help=f"default: {DEFAULT_FOLDER}")
    parser.add_argument("--out", type=Path, default=Path("out/mined"), metavar="DIR", help="default: out/mined")


def run(args: argparse.Namespace) -> int:
    results = load_all(args.results or DEFAULT_FOLDER)
    if args.results and not results:
        raise SkillError(f"{args.results} has no results. Give the folder that `agents --results` wrote to.")
    sightings = list(mining.from_runs(results))
    for log in dict.fromkeys(path.resolve() for path in args.logs):
        searches, skipped = read_log(log)
        if skipped and not searches:
            raise SkillError(f"{log} isn't a UTF-8 query log: no line has a query and its ids.")
        if skipped:
            print(f"{log}: skipped {skipped} damaged lines.", file=sys.stderr)
        sightings += mining.from_log(searches)
    if not sightings:
        raise SkillError("There are no searches to mine. Give a query log, or run `agents` with a real model.")
    trained = {fingerprint(query.text) for path in (WRITTEN, SITUATIONS) for query in read_written(path)}
    mined = mining.mine(sightings, trained, evaluation_fingerprints([]))
    known = sum(item.split == "known" for item in mined)
    print(f"{len(sightings)} searches, {len(mined)} distinct, {known} left out as already in the project's sets.")
    for name, lines in mining.write_sets(mined, args.out).items():
        print(f"{lines:>6}  {args.out / name}")
    if gaps := mining.gaps(mined)[:GAPS_SHOWN]:
        print("\nFrequent empty searches, the guides to write next:")
        print("\n".join(f"{item.empty:>6}  {item.query}" for item in gaps))
    return 0
