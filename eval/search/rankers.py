"""Everything that can go on the scoreboard, by name: a baked folder, a git revision, the peer, or a baseline."""

import io
import json
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

from eval import peer
from skill.errors import SkillError, UsageError
from skill.folders import ROOT
from skill.guides.library import Library
from skill.ranking.searcher import Searcher

from .baselines import BASELINES
from .corpus import Corpus
from .metrics import Answer

NAMES = f"ours, peer, {', '.join(BASELINES)}, a baked folder, or rev:REVISION"
# Uses only the public API, which every release keeps.
SEARCH_ALL = """
import json, sys
sys.path.insert(0, sys.argv[1])
from skill import Searcher
searcher = Searcher()
answers = map(searcher.search, json.load(sys.stdin))
json.dump([{"hits": [{"id": h.id, "description": h.description} for h in hits]} for hits in answers], sys.stdout)
"""
Reply = dict[str, Any]  # `hits`, as printed, and maybe `ms`


def git(*args: str) -> bytes:
    done = subprocess.run(["git", *args], cwd=ROOT, capture_output=True)
    if done.returncode:
        raise SkillError(f"git: {done.stderr.decode().strip().splitlines()[0]}")
    return done.stdout


def revision_replies(revision: str, queries: list[str]) -> list[Reply]:
    """That revision's own code on its own committed tables."""
    with tempfile.TemporaryDirectory() as folder:
        with tarfile.open(fileobj=io.BytesIO(git("archive", "--end-of-options", revision, "skill", "data"))) as archive:
            archive.extractall(folder, filter="data")
        command = [sys.executable, "-I", "-c", SEARCH_ALL, folder]
        done = subprocess.run(command, input=json.dumps(queries), capture_output=True, text=True)
    if done.returncode:
        raise SkillError(f"{revision} can't search: {done.stderr.strip().splitlines()[-1]}")
    return list(json.loads(done.stdout))


def timed_replies(search: Callable[[str], list[str]], library_of: Path, queries: list[str]) -> list[Reply]:
    guides = Library(str(library_of)).by_name
    replies = []
    for query in queries:
        start = time.perf_counter()
        ids = search(query)
        ms = (time.perf_counter() - start) * 1000
        replies.append({"hits": [{"id": id_, "description": guides[id_].description} for id_ in ids], "ms": ms})
    return replies


def replies(name: str, corpus: Corpus) -> list[Reply]:
    queries = [case.query for case in corpus.cases]
    if name == "peer":
        return peer.search_all(queries)
    if name.startswith("rev:"):
        return revision_replies(name.removeprefix("rev:"), queries)
    if name in BASELINES:
        return timed_replies(BASELINES[name](corpus), corpus.data, queries)
    data = corpus.data if name == "ours" else Path(name)
    if not data.is_dir():
        raise UsageError(f"Unknown ranker {name!r}. Use {NAMES}.")
    searcher = Searcher(str(data))
    return timed_replies(lambda query: [hit.id for hit in searcher.search(query)], data, queries)


def answers(name: str, corpus: Corpus) -> list[Answer]:
    """One answer a case. Ids go through the corpus's aliases; hits that merge keep their ranks, as an agent sees."""
    canonical = corpus.canonical
    found = []
    for reply in replies(name, corpus):
        ids = [canonical.get(hit["id"], hit["id"]) for hit in reply["hits"]]
        lines = (json.dumps(hit, ensure_ascii=False, separators=(",", ":")) for hit in reply["hits"])
        size = len(("[" + ",\n".join(lines) + "]\n").encode())
        once = [id_ if id_ not in ids[:rank] else f"{id_} (again)" for rank, id_ in enumerate(ids)]
        found.append(Answer(once, size, reply.get("ms", 0.0)))
    return found
