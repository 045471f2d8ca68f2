"""Turn what agents and people searched for into query sets, and into a list of guides to write."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from build.corpus.training_queries import fingerprint
from eval.agents.results import Result, Search
from skill.atomic import write_atomically

VERSION = 1
SPLITS = ("train",) * 6 + ("dev",) * 2 + ("test",) * 2
UNKNOWN = "?"
LONGEST_QUERY = 200  # characters; anything longer is a pasted prompt or file
Fingerprint = frozenset[str]


@dataclass(frozen=True)
class Sighting:
    search: Search
    label: str | None  # a guide, UNKNOWN, or None for off-topic
    source: str


@dataclass(frozen=True)
class Mined:
    query: str
    label: str | None
    source: str
    split: str
    seen: int
    empty: int


def from_runs(results: Iterable[Result]) -> Iterator[Sighting]:
    """The label is the task's guide, whatever the search returned: labelling by hits would only confirm the ranker."""
    for result in results:
        if not result.scripted:
            for search in result.use.searches:
                yield Sighting(search, result.guides[0] if result.guides else None, result.agent)


def from_log(searches: Iterable[Search]) -> Iterator[Sighting]:
    return (Sighting(search, UNKNOWN, "log") for search in searches)


def split_of(key: Fingerprint) -> str:
    """It depends on the query alone, so more data never moves a query from one split to another."""
    return SPLITS[crc32(" ".join(sorted(key)).encode()) % len(SPLITS)]


def commonest(values: Iterable[str]) -> str:
    """Ties go by spelling, so the order of the input doesn't matter."""
    counts = Counter(values)
    return min(counts, key=lambda value: (-counts[value], value))


def one_line(query: str) -> str:
    """`|` separates training queries, and control characters could play tricks on a terminal."""
    return " ".join("".join(char if char.isprintable() and char != "|" else " " for char in query).split())


def mine(sightings: Iterable[Sighting], trained: set[Fingerprint], evaluated: set[Fingerprint]) -> list[Mined]:
    """A query that the project already trains or evaluates on gets the split "known", so that nothing leaks."""
    groups = defaultdict(list)
    for sighting in sightings:
        query = one_line(sighting.search.query)
        if len(query) <= LONGEST_QUERY and (key := fingerprint(query)):
            groups[key].append(sighting)
    mined = []
    for key, group in groups.items():
        labels = [sighting.label or "" for sighting in group if sighting.label != UNKNOWN]
        split = split_of(key)
        mined.append(
            Mined(
                query=commonest(one_line(sighting.search.query) for sighting in group),
                label=(commonest(labels) or None) if labels else UNKNOWN,
                source=commonest(sighting.source for sighting in group),
                split="known" if key in evaluated or (key in trained and split != "train") else split,
                seen=len(group),
                empty=sum(sighting.search.ids == [] for sighting in group),
            )
        )
    return sorted(mined, key=lambda item: item.query)


def gaps(mined: list[Mined]) -> list[Mined]:
    """Searches that found nothing, the most frequent first. Off-topic ones were right to."""
    return sorted((item for item in mined if item.empty and item.label), key=lambda item: -item.empty)


def write_sets(mined: list[Mined], folder: Path) -> dict[str, int]:
    """Returns the number of queries in each file."""
    files = {
        f"{split}.jsonl": [
            json.dumps({"v": VERSION, "query": item.query, "expectedGuide": item.label, "source": item.source})
            for item in mined
            if item.split == split and item.label != UNKNOWN
        ]
        for split in ("dev", "test")
    }
    files["train.txt"] = [f"{item.label}: {item.query}" for item in mined if item.split == "train" and item.label]
    # These may get a label on a later night, and then belong to dev or test. Training on them now would leak.
    files["unlabelled.txt"] = [item.query for item in mined if item.split in ("dev", "test") and item.label == UNKNOWN]
    files["empty-searches.tsv"] = [f"{item.empty}\t{item.query}" for item in gaps(mined)]
    for name, lines in files.items():
        header = [] if name.endswith(".jsonl") else [f"# Mined queries, format {VERSION}."]
        write_atomically(folder / name, "".join(f"{line}\n" for line in (*header, *lines)).encode())
    return {name: len(lines) for name, lines in files.items()}
