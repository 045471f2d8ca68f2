"""Time and memory of a search, cold and warm."""

import json
import os
import shutil
import statistics
import struct
import subprocess
import time
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np

from eval import peer
from skill.errors import SkillError
from skill.folders import INDEX_FILE
from skill.ranking.search_index import words_file_name
from skill.ranking.searcher import Searcher
from skill.tables import pack

Command = Callable[[str], list[str]]  # from a query
KIB_PER_MB = 1e6 / 1024
TIME_EACH = """
import json, sys, timeit
sys.path.insert(0, sys.argv[1])
from skill.ranking import tokens
from skill.ranking import vectors
from skill import Searcher
queries, searcher, words = json.load(sys.stdin), Searcher(sys.argv[2]), Searcher(sys.argv[2]).index.words
actions = {"search": searcher.search, "embed": lambda query: vectors.embed(words, tokens.terms(query))}
timed = lambda action, query: timeit.timeit(lambda: action(query), "import gc; gc.enable()", number=1)
json.dump({name: [timed(action, query) for query in queries] for name, action in actions.items()}, sys.stdout)
"""


def environment() -> dict[str, str]:
    return {name: value for name, value in peer.environment().items() if not name.startswith("PYTHON")}


def cold_ms(commands: Mapping[str, Command], queries: list[str]) -> dict[str, float]:
    """Median wall time of a new process. The commands take turns, so a change in load affects all alike."""
    times: dict[str, list[float]] = {name: [] for name in commands}
    for query in [queries[0], *queries]:
        for name, command in commands.items():
            argv, env = command(query), environment()
            start = time.perf_counter()
            subprocess.run(argv, env=env, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, check=True)
            times[name].append((time.perf_counter() - start) * 1000)
    return {name: statistics.median(found[1:]) for name, found in times.items()}  # the first run fills the caches


def peak_mb(argv: list[str]) -> float:
    """Through GNU time, since a child of this large process would start out counting our memory as its own."""
    gnu_time = shutil.which("gtime") or shutil.which("time")
    if not gnu_time:
        raise SkillError("Measuring memory needs GNU time (the package `time`).")
    done = subprocess.run([gnu_time, "-f", "%M", *argv], env=environment(), capture_output=True, check=True)
    return int(done.stderr.split()[-1]) / KIB_PER_MB


def warm_ms(python: str, skill: Path, data: Path, queries: list[str]) -> dict[str, float]:
    """Median time of `search` and of `embed`, in a process that does nothing else, as the peer's is timed."""
    command = [python, "-I", "-c", TIME_EACH, str(skill), str(data)]
    times = json.loads(subprocess.check_output(command, input=json.dumps(queries).encode(), env=environment()))
    return {name: statistics.median(seconds) * 1000 for name, seconds in times.items()}


def folder_mb(folder: Path) -> float:
    return sum(os.path.getsize(path) for path in folder.rglob("*") if path.is_file()) / 1e6


def multiply(searcher: Searcher, times: int, out: Path) -> None:
    """Write a baked folder in which each guide has its sections `times` over."""
    index = searcher.index
    parts = {name: index.table.items(name) for name in index.table.parts}
    values = np.frombuffer(parts["vectors"]["by-dimension"], np.int8).reshape(-1, len(index.scales))
    copies = [number for span in index.spans for number in [*range(*span)] * times]
    parts["vectors"]["by-dimension"] = values[:, copies].tobytes()
    parts["search"]["scales"] = np.array(index.scales, "<f4")[copies].tobytes()
    parts["search"]["spans"] = b"".join(struct.pack("<II", start * times, end * times) for start, end in index.spans)
    lines = (line.rpartition("\t") for line in index.hit_lines)
    longer = (f"{hit}\t{' '.join([slugs] * times)}" for hit, _, slugs in lines)
    parts["hits"]["lines"] = "\n".join(longer).encode()
    out.mkdir()
    (out / INDEX_FILE).write_bytes(pack(parts))
    (out / words_file_name(index.words)).write_bytes(index.words.data)
