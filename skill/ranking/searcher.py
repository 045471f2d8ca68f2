"""From a query to its hits: check the input, rank the guides, and describe the best."""

from __future__ import annotations

from ..errors import UsageError
from ..tables import Table
from .rank import Ranking, coverage, rank
from .search_index import SearchIndex

MAX_HITS = 10
MAX_QUERY_CHARS = 2000


class Hit:
    """`section` is the best-matching section's slug, or "" when the guide's description matched best.

    `is_weak` says that the guides are only near the query's subject, so that none of the hits may fit.
    """

    def __init__(self, line: str, section: str, scores: dict[str, float], is_weak: bool = False) -> None:
        self.id, self.description, self.json = line.split("\t")
        self.section = section
        self.scores = scores
        self.is_weak = is_weak

    def __repr__(self) -> str:
        return f"Hit(id={self.id!r}, score={self.scores['score']:.2f}, description={self.description!r})"


class Searcher:
    """Opens a baked folder once, for any number of searches."""

    def __init__(self, data: object = None, *, tables: tuple[Table, Table] | None = None) -> None:
        self.index = SearchIndex(data, tables=tables)

    def search(self, query: str, limit: int = MAX_HITS) -> list[Hit]:
        if len(query) > MAX_QUERY_CHARS:
            raise UsageError(f"The query is over {MAX_QUERY_CHARS:,} characters. Use two to five words.")
        if limit < 1:
            raise UsageError("The limit must be 1 or more.")
        ranking = rank(self.index, query)
        covered = coverage(self.index, ranking)
        guides = ranking.order if covered >= 0 else ranking.named
        return [self.hit(guide, ranking, covered) for guide in guides[: min(limit, MAX_HITS)]]

    def hit(self, guide: int, ranking: Ranking, covered: float) -> Hit:
        line, _, slugs = self.index.hit_lines[guide].rpartition("\t")
        meaning = ranking.meaning
        start, end = self.index.spans[guide]
        best_passage = meaning.passages[start:end].index(meaning.section[guide])
        scores = {
            "score": ranking.scores[guide],
            "bm25": ranking.keywords.bm25[guide],
            "card_cosine": meaning.card[guide],
            "opening_cosine": meaning.opening[guide],
            "section_cosine": meaning.section[guide],
            "situation": ranking.situation.get(guide, 0.0),
            "coverage": covered,
        }
        only_names_frameworks = bool(ranking.named) and not ranking.keywords.postings
        is_weak = covered < self.index.weak_coverage and not only_names_frameworks
        return Hit(line, slugs.split(" ")[best_passage], scores, is_weak)
