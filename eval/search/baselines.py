"""Simpler rankers, and ours with one part changed, for the scoreboard. Only ours says "not covered"."""

from collections.abc import Callable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from build.corpus.guides import read_guides
from build.corpus.passages import passages
from build.distil.cache import embed
from build.distil.teachers import Teacher, Vectors, make_teacher, normalise
from build.distil.vocabulary import spellings
from build.distil.word_table import projection_of, teacher_of
from skill.ranking import vectors
from skill.ranking.rank import Ranking, rank
from skill.ranking.search_index import SearchIndex
from skill.ranking.searcher import MAX_HITS
from skill.ranking.tokens import terms

from .corpus import Corpus

Search = Callable[[str], list[str]]
MINILM = "local:sentence-transformers/all-MiniLM-L6-v2"
MINILM_CUT_OFF = 0.38
RANK_FUSION_K = 60


def top(corpus: Corpus, scores: ArrayLike, floor: float = -np.inf) -> list[str]:
    values = np.asarray(scores)
    return [corpus.library.guides[n].id for n in np.argsort(-values, kind="stable")[:MAX_HITS] if values[n] > floor]


def rank_fusion(*signals: ArrayLike) -> ArrayLike:
    ranks = 1 + np.argsort(np.argsort(-np.array(signals)))
    return np.asarray(np.sum(1 / (RANK_FUSION_K + ranks), axis=0))


def from_ranking(scores: Callable[[Ranking], ArrayLike], floor: float, corpus: Corpus) -> Search:
    index = SearchIndex(corpus.data)
    return lambda query: top(corpus, scores(rank(index, query)), floor)


def section_texts(corpus: Corpus) -> tuple[list[str], list[int]]:
    """Every passage, and where each guide's begin."""
    own = [[text for _, text in passages(guide)] for guide in read_guides(corpus.guides)]
    return [text for texts in own for text in texts], np.cumsum([0, *map(len, own[:-1])]).tolist()


def query_vectors(teacher: Teacher, corpus: Corpus) -> dict[str, Vectors]:
    queries = [case.query for case in corpus.cases]
    return dict(zip(queries, embed(teacher, queries, "query", "queries"), strict=True))


def dense(index: SearchIndex, corpus: Corpus, cosines: ArrayLike) -> list[str]:
    starts = [start for start, _ in index.spans]
    return top(corpus, np.asarray(cosines)[starts] + np.maximum.reduceat(cosines, starts))


def full_teacher(corpus: Corpus) -> Search:
    index = SearchIndex(corpus.data)
    project, embedded = projection_of(index.words), query_vectors(make_teacher(teacher_of(index.words)), corpus)
    return lambda query: dense(index, corpus, index.cosines(project(embedded[query]).tolist()))


def untrained_words(corpus: Corpus) -> Search:
    index = SearchIndex(corpus.data)
    spelt = {t: word for t, word in spellings(c.query for c in corpus.cases).items() if index.words.get("rows", t)}
    embedded = embed(make_teacher(teacher_of(index.words)), list(spelt.values()), "query", "words")
    rows = dict(zip(spelt, projection_of(index.words)(embedded), strict=True))

    def search(query: str) -> list[str]:
        found = [rows[term] for term in terms(query) if term in rows]
        return dense(index, corpus, index.cosines(np.sum(found, axis=0).tolist())) if found else []

    return search


def words_for_both(corpus: Corpus) -> Search:
    index = SearchIndex(corpus.data)
    sections = np.array([vectors.embed(index.words, terms(text)) for text in section_texts(corpus)[0]])

    def search(query: str) -> list[str]:
        vector = vectors.embed(index.words, terms(query))
        return dense(index, corpus, sections @ vector) if vector else []

    return search


def minilm_whole(corpus: Corpus) -> Search:
    teacher = make_teacher(MINILM)
    texts = [f"{guide.description}\n{guide.body}" for guide in read_guides(corpus.guides)]
    guides, embedded = normalise(embed(teacher, texts, "document", "guides")), query_vectors(teacher, corpus)
    return lambda query: top(corpus, guides @ embedded[query])


def minilm_sections(corpus: Corpus, *, with_bm25: bool = False) -> Search:
    teacher, index = make_teacher(MINILM), SearchIndex(corpus.data)
    texts, starts = section_texts(corpus)
    sections, embedded = embed(teacher, texts, "document", "sections"), query_vectors(teacher, corpus)

    def search(query: str) -> list[str]:
        best = np.maximum.reduceat(sections @ embedded[query], starts)
        if with_bm25:
            return top(corpus, rank_fusion(best, rank(index, query).keywords.bm25))
        return top(corpus, best, MINILM_CUT_OFF)

    return search


BASELINES: dict[str, Callable[[Corpus], Search]] = {
    "minilm-whole": minilm_whole,
    "minilm-sections": minilm_sections,
    "minilm-bm25": partial(minilm_sections, with_bm25=True),
    "bm25": partial(from_ranking, lambda r: r.keywords.bm25, 0),
    "words-untrained": untrained_words,
    "words-trained": partial(from_ranking, lambda r: np.add(r.meaning.card, r.meaning.section), 0),
    "words-for-both": words_for_both,
    "teacher": full_teacher,
    "rank-fusion": partial(
        from_ranking, lambda r: rank_fusion(r.keywords.bm25, np.add(r.meaning.card, r.meaning.section)), 0
    ),
}
