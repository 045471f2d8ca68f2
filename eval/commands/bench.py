"""Speed and memory beside the peer, on the peer's guides and on ours, in one run."""

import argparse
import os
import platform
import shutil
import statistics
import tempfile
from collections import defaultdict
from functools import partial
from pathlib import Path

from build.corpus.training_queries import EVALUATION_SETS
from eval import peer, results
from eval.search.corpus import bake_peer_guides
from eval.search.query_sets import read_cases
from eval.speed import timing
from skill.agents.payload import copy_skill
from skill.ranking.searcher import Searcher

PYTHON_FLAGS = ("-I", "-S")  # as agents run a search; the bare interpreter gets the same, or it would look slower
BARE_INTERPRETER = "python3 -I -S -c pass"
GROWTH = (5, 10)
WARM_ROUNDS = 7  # taking turns evens out a machine whose speed drifts


def configure(parser: argparse.ArgumentParser) -> None:
    # A version manager's shim would slow the bare interpreter, which flatters us.
    system_python = shutil.which("python3", path=os.defpath) or "python3"
    parser.add_argument("--python", default=system_python, help="the interpreter to time (default: the system's)")
    parser.add_argument("--runs", type=int, default=60, help="cold searches of each kind")
    parser.add_argument("--out", type=Path, default=results.OUT / "speed.json", metavar="FILE")


def run(args: argparse.Namespace) -> int:
    queries = [case.query for case in read_cases([EVALUATION_SETS / "dev.jsonl"])]
    sample = queries[:: max(1, len(queries) // max(args.runs, 1))]
    peer_command = peer.command()
    their_guides, _, _ = bake_peer_guides(evaluation_files=[], borrow=False)
    with tempfile.TemporaryDirectory() as scratch:
        skill = Path(scratch, "modern-web")
        copy_skill(skill)
        folders = {"ours, peer's guides": their_guides, "ours": skill / "data"}
        for times in GROWTH:
            folders[f"ours, {times}x sections"] = Path(scratch, f"x{times}")
            timing.multiply(Searcher(their_guides), times, Path(scratch, f"x{times}"))

        def ours(data: Path, query: str) -> list[str]:
            return [args.python, *PYTHON_FLAGS, str(skill / "skill/__main__.py"), "search", query, "--data", str(data)]

        commands: dict[str, timing.Command] = {
            BARE_INTERPRETER: lambda _: [args.python, *PYTHON_FLAGS, "-c", "pass"],
            "peer": lambda query: [*peer_command, "search", query],
            **{name: partial(ours, data) for name, data in folders.items()},
        }
        rows = {name: {"cold_ms": ms} for name, ms in timing.cold_ms(commands, sample).items()}
        for name, command in commands.items():
            rows[name]["peak_mb"] = max(timing.peak_mb(command(query)) for query in sample[:5])
        rows["peer"]["size_mb"], rows["ours"]["size_mb"] = timing.folder_mb(peer.SKILL), timing.folder_mb(skill)
        warm: dict[str, list[float]] = defaultdict(list)
        for _ in range(WARM_ROUNDS):
            warm["peer"].append(statistics.median(reply["ms"] for reply in peer.search_all(queries[::2])))
            for name, data in folders.items():
                medians = timing.warm_ms(args.python, skill, data, queries[::2])
                warm[name].append(medians["search"])
                warm["embedding"].append(medians["embed"])
        embedding_ms = statistics.median(warm.pop("embedding"))
        for name, found in warm.items():
            rows[name]["warm_ms"] = statistics.median(found)
        for name, data in folders.items():
            rows[name]["sections"] = len(Searcher(data).index.scales)

    machine = f"{platform.machine()}, {os.cpu_count()} cores"
    results.save(args.out, "speed", {"machine": machine, "rows": rows, "embedding_ms": embedding_ms})
    columns = {"sections": ".0f", "cold_ms": ".1f", "warm_ms": ".2f", "peak_mb": ".1f", "size_mb": ".1f"}
    cells = [[name, *(format(r[c], spec) if c in r else "" for c, spec in columns.items())] for name, r in rows.items()]
    print(results.table([machine, "Vectors", "Cold ms", "Warm ms", "Peak MB", "On disk MB"], cells), end="\n\n")
    bare, theirs = rows[BARE_INTERPRETER]["cold_ms"], rows["peer"]["cold_ms"]
    for name in list(folders)[:2]:
        cold = rows[name]["cold_ms"]
        print(f"{name}: cold, {theirs / cold:.1f}x as fast as the peer and {cold / bare:.2f}x the bare interpreter")
    print(f"Embedding a query: {embedding_ms:.2f} ms")
    return 0
