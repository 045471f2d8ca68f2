"""Training queries: written ones from files, and short spans sampled from the guides."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from skill.errors import SkillError
from skill.folders import DATA, ROOT
from skill.ranking.tokens import STOP_WORDS, terms

from .guides import Guide, GuideError

WRITTEN = Path(DATA, "queries", "guides.txt")
SITUATIONS = Path(DATA, "queries", "situations.txt")
OFF_TOPIC = Path(DATA, "queries", "off-topic.txt")
EVALUATION_SETS = Path(ROOT, "eval", "queries")
SPAN_WORDS = (2, 3, 3, 4, 4, 5)  # the lengths of real queries
CLAUSE_END = re.compile(r"[.,;:!?](?:\s|$)|[()]")


@dataclass(frozen=True)
class Query:
    text: str
    guide: str  # "" when it has no label
    origin: str = ""  # file:line


def read_lines(path: Path) -> Iterator[tuple[str, str]]:
    """(`file:line`, text) for each line that isn't blank or a `#` comment."""
    try:
        lines = path.read_text(encoding="utf-8-sig").split("\n")
    except UnicodeDecodeError:
        raise SkillError(f"{path} isn't UTF-8. Save it as UTF-8.") from None
    return ((f"{path}:{n}", line.strip()) for n, line in enumerate(lines, 1) if line.strip()[:1] not in ("", "#"))


def read_written(path: Path) -> list[Query]:
    """Lines of `id: query | query`, where the id `?` means no label."""
    queries = []
    for origin, line in read_lines(path):
        label, colon, texts = line.partition(":")
        if not colon or len(label.split()) != 1:
            raise SkillError(f"{origin}: expected `id: query | query`.")
        guide = label.strip().lower().strip("?")
        queries += [Query(text.strip(), guide, origin) for text in texts.split("|") if terms(text)]
    return queries


def by_guide(queries: Iterable[Query]) -> dict[str, list[str]]:
    texts: dict[str, list[str]] = {}
    for query in queries:
        texts.setdefault(query.guide, []).append(query.text)
    return texts


def read_off_topic() -> list[Query]:
    return [Query(text, "", origin) for origin, text in read_lines(OFF_TOPIC)]


def fingerprint(text: str) -> frozenset[str]:
    """The word table sees a bag of terms, so queries that differ only in order, case or endings are the same."""
    return frozenset(terms(text))


def evaluation_fingerprints(files: Iterable[Path]) -> set[frozenset[str]]:
    found = set()
    for path in [*sorted(EVALUATION_SETS.glob("*.jsonl")), *files]:
        for origin, line in read_lines(path):
            try:
                found.add(fingerprint(json.loads(line)["query"]))
            except (ValueError, KeyError, TypeError, AttributeError):
                raise SkillError(f'{origin}: expected a JSON object with a "query".') from None
    return found


def refuse_leaks(queries: list[Query], held_out: set[frozenset[str]]) -> None:
    leaks = [query for query in queries if fingerprint(query.text) in held_out]
    if leaks:
        raise GuideError([f"{leak.origin}: {leak.text!r} matches an evaluation query; remove it" for leak in leaks])


def spans(guide: Guide, seed: int) -> list[str]:
    """Runs of a few words, in an order fixed by their hashes: editing a guide leaves most of its sample cached."""
    prominent = [guide.id.replace("-", " "), guide.title, guide.description, *guide.keywords]
    prominent += [section.heading for section in guide.sections]
    prose = [text for section in guide.sections for text in section.prose]
    ranks: dict[str, float] = {}
    for texts, odds in ((prose, 1), (prominent, 8)):
        for clause in (clause for text in texts for clause in CLAUSE_END.split(text)):
            words = [word for word in clause.split() if word.lower() not in STOP_WORDS and terms(word)]
            for start, word in enumerate(words):
                length = SPAN_WORDS[crc32(word.encode(), seed + start) % len(SPAN_WORDS)]
                if len(run := words[start : start + length]) > 1:
                    ranks[" ".join(run)] = crc32(" ".join(run).encode(), seed) / odds
    return sorted(ranks, key=ranks.__getitem__)


def sample_spans(guides: list[Guide], count: int, seed: int, held_out: set[frozenset[str]]) -> list[Query]:
    """`count` distinct spans, taken from each guide in turn."""
    ranked = sorted((rank, guide.id, text) for guide in guides for rank, text in enumerate(spans(guide, seed)))
    chosen: dict[str, Query] = {}
    for _, guide_id, text in ranked:
        if len(chosen) == count:
            break
        if fingerprint(text) not in held_out:
            chosen.setdefault(text, Query(text, guide_id))
    return list(chosen.values())
