"""The whole ranking: BM25F plus three cosines, a second look at the best guides, and a rule for "not covered"."""

from __future__ import annotations

from struct import iter_unpack, unpack

from ..errors import UsageError
from ..folders import DATA, INDEX_FILE
from ..tables import Table
from . import situations
from .spelling import Speller
from .tokens import pairs
from .vectors import Sections, embed, longest, quantise

MAX_HITS = 10
MAX_QUERY_CHARS = 2000
POSTING = "<He"  # a guide's number, and the term's finished BM25F weight in it
# Beside BM25F divided by the query's best BM25F. docs/search-quality.md says how they were chosen.
CARD_WEIGHT = 0.8
OPENING_WEIGHT = 1.0  # a page's first section says what it is about, even where its description doesn't
SECTION_WEIGHT = 0.8
# The best guides get a second look, in which the nearest of their situations takes over from card and opening.
CANDIDATES = 30
SITUATION_WEIGHT = 1.0
TAKEN_OVER = 0.75


class Hit:
    """`section` is the best-matching section's slug, or "" when the guide's description matched best."""

    def __init__(self, line: str, section: str, scores: dict[str, float]) -> None:
        self.id, self.description, self.json = line.split("\t")
        self.section = section
        self.scores = scores


class Evidence:
    """All that a query's answer depends on. Lists have an item a guide unless they say otherwise."""

    def __init__(self, searcher: Searcher, query: str) -> None:
        self.words, names = searcher.speller.respell(query)
        terms = list(dict.fromkeys(self.words + names))
        self.postings = {term: searcher.postings(term) for term in terms + pairs(self.words)}
        self.bm25 = [0.0] * len(searcher.spans)
        for weights in self.postings.values():
            for guide, weight in weights.items():
                self.bm25[guide] += weight
        self.vector = embed(searcher.words, terms)
        self.cosines = searcher.cosines(self.vector)  # an item a section; each guide's first is its card
        self.card = [self.cosines[start] for start, _ in searcher.spans]
        self.opening = [self.cosines[min(start + 1, end - 1)] for start, end in searcher.spans]
        self.section = [max(self.cosines[start:end]) for start, end in searcher.spans]
        top = max(self.bm25) or 1.0
        self.scores = [
            bm25 / top + CARD_WEIGHT * card + OPENING_WEIGHT * opening + SECTION_WEIGHT * section
            for bm25, card, opening, section in zip(self.bm25, self.card, self.opening, self.section)
        ]
        self.ranking = sorted(range(len(self.scores)), key=self.scores.__getitem__, reverse=True)
        self.situation = self.look_again(searcher)  # by guide, for the candidates that have situations

    def look_again(self, searcher: Searcher) -> dict[int, float]:
        candidates = {searcher.lines[guide].partition("\t")[0]: guide for guide in self.ranking[:CANDIDATES]}
        found = situations.nearest(searcher.index, self.vector, list(candidates))
        nearest = {candidates[id_]: value for id_, value in found.items()}
        for guide, value in nearest.items():
            subject = CARD_WEIGHT * self.card[guide] + OPENING_WEIGHT * self.opening[guide]
            self.scores[guide] += SITUATION_WEIGHT * value - TAKEN_OVER * subject
        self.ranking[:CANDIDATES] = sorted(candidates.values(), key=self.scores.__getitem__, reverse=True)
        return nearest

    def features(self) -> list[float]:
        """What the "not covered" rule weighs. The query's own vector comes last: it tells the subject."""
        best = self.ranking[0]
        asked = [self.postings[term] for term in self.words] or list(self.postings.values())
        phrases = [self.postings[pair] for pair in pairs(self.words)] or asked
        return [
            1.0,
            max(self.section),
            self.card[best],
            self.bm25[best] ** 0.5,
            self.bm25[best] / len(asked),
            sum(best in guides for guides in asked) / len(asked),
            sum(bool(guides) for guides in asked) / len(asked),
            sum(bool(guides) for guides in phrases) / len(phrases),
            1 / len(asked),
            *self.vector,
        ]


class Searcher:
    """Opens a baked folder once, for any number of searches."""

    def __init__(self, data: object = None, *, tables: tuple[Table, Table] | None = None) -> None:
        """`data` is the folder's path. The bake passes `tables`, an index and a word table that aren't written yet."""
        self.index = index = tables[0] if tables else Table(f"{data or DATA}/{INDEX_FILE}")
        words_file = index.require("search", "words-file").decode()
        self.words = tables[1] if tables else Table(f"{data or DATA}/{words_file}")
        if words_file != words_file_name(self.words):
            raise self.words.damaged(f"it isn't the word table that {INDEX_FILE} was baked with")
        self.speller = Speller(index, self.words)
        self.lines = index.require("hits", "lines").decode().split("\n")
        self.spans = list(iter_unpack("<II", index.require("search", "spans")))
        self.scales = floats(index.require("search", "scales"))
        self.coverage_weights = floats(index.require("search", "coverage"))
        values, count = index.require("vectors", "by-dimension"), len(self.scales)
        self.sections = Sections(values, count, longest(min(self.scales), len(values) // count))

    def postings(self, term: str) -> dict[int, float]:
        return dict(iter_unpack(POSTING, self.index.get("postings", term) or b""))

    def cosines(self, vector: list[float]) -> list[float]:
        if not vector:
            return [0.0] * len(self.scales)
        query, step = quantise(vector)
        return [step * scale * dot for scale, dot in zip(self.scales, self.sections.dot_products(query))]

    def coverage(self, evidence: Evidence) -> float:
        """Below 0, the guides don't cover the query. The weights were fitted to these guides when they were baked."""
        if not (evidence.vector or any(evidence.bm25)):
            return -1.0
        return sum(weight * value for weight, value in zip(self.coverage_weights, evidence.features()))

    def search(self, query: str, limit: int = MAX_HITS) -> list[Hit]:
        if len(query) > MAX_QUERY_CHARS:
            raise UsageError(f"The query is over {MAX_QUERY_CHARS:,} characters. Use two to five words.")
        if limit < 1:
            raise UsageError("The limit must be 1 or more.")
        evidence = Evidence(self, query)
        coverage = self.coverage(evidence)
        if coverage < 0:
            return []
        return [self.hit(guide, evidence, coverage) for guide in evidence.ranking[: min(limit, MAX_HITS)]]

    def hit(self, guide: int, evidence: Evidence, coverage: float) -> Hit:
        line, _, slugs = self.lines[guide].rpartition("\t")
        start, end = self.spans[guide]
        best = evidence.cosines.index(evidence.section[guide], start, end) - start
        scores = {
            "score": evidence.scores[guide],
            "bm25": evidence.bm25[guide],
            "card_cosine": evidence.card[guide],
            "opening_cosine": evidence.opening[guide],
            "section_cosine": evidence.section[guide],
            "situation": evidence.situation.get(guide, 0.0),
            "coverage": coverage,
        }
        return Hit(line, slugs.split(" ")[best], scores)


def floats(packed: bytes) -> tuple[float, ...]:
    return unpack(f"<{len(packed) // 4}f", packed)


def words_file_name(words: Table) -> str:
    """Named for its content, so that a bake can write a new one and then switch to it by replacing the index."""
    return f"words-{words.content_id:08x}.bin"
