"""BM25F (Robertson, Zaragoza and Taylor, 2004), worked out at bake time so that a search only adds weights."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from statistics import fmean

from skill.ranking.tokens import pairs, split, stem

from ..corpus.guides import Guide

FIELD_WEIGHTS = {
    "names": 4.0, "title": 1.0, "description": 5.0, "features": 3.0, "keywords": 4.0,
    "queries": 3.0, "headings": 0.7, "prose": 1.0, "code": 0.6,
}  # fmt: skip
K1 = 5.0
B = 1.0  # full length normalisation keeps broad guides from outranking the guide for the task
PAIR_WEIGHT = 0.2
MIN_PAIR_TF = 2.0  # most pairs occur once, in passing; leaving them out halves the index
MIN_PAIR_TF_WITH_QUERIES = 4.5  # likewise: one written query weighs about 3, so a pair needs two
HALF_DF_TF = 3.0  # a passing mention counts as less than one document towards df


def fields(guide: Guide, queries: list[str]) -> dict[str, list[str]]:
    return {
        "names": [guide.id],
        "title": [guide.title],
        "description": [guide.description],
        "features": guide.features,
        "keywords": guide.keywords + guide.aliases,
        "queries": queries,
        "headings": [section.heading for section in guide.sections],
        "prose": [text for section in guide.sections for text in section.prose],
        "code": [block.text for block in guide.code],
    }


def count_terms(texts: Iterable[str]) -> tuple[Counter[str], int]:
    """The counts of words, whole names and adjacent pairs, and the length in words."""
    counts: Counter[str] = Counter()
    length = 0
    for text in texts:
        words, names = split(text)
        stems = [stem(word) for word in words]
        counts.update([*stems, *map(stem, names), *pairs(stems)])
        length += len(stems)
    return counts, length


def idf(df: float, n: int) -> float:
    return math.log(1 + (n - df + 0.5) / (df + 0.5))


def saturate(tf: float, k1: float) -> float:
    return tf / (tf + k1)


def term_frequencies(documents: list[dict[str, list[str]]], b: float) -> dict[str, dict[int, float]]:
    """By term and document: each field's count, weighted and normalised for the field's length, summed."""
    tf: dict[str, dict[int, float]] = defaultdict(lambda: defaultdict(float))
    for name in documents[0]:
        counted = [count_terms(document[name]) for document in documents]
        average = fmean([length for _, length in counted if length] or [1])
        for number, (counts, length) in enumerate(counted):
            weight = FIELD_WEIGHTS[name] / (1 - b + b * max(length, 1) / average)
            for term, count in counts.items():
                tf[term][number] += weight * count
    return tf


def postings(
    documents: list[dict[str, list[str]]], b: float = B, half_df_tf: float = HALF_DF_TF
) -> Mapping[str, dict[int, float]]:
    """Each term's final weight in each document. With `half_df_tf` 0 and one field, this is Lucene's BM25."""
    weights = {}
    min_pair_tf = MIN_PAIR_TF_WITH_QUERIES if any(document.get("queries") for document in documents) else MIN_PAIR_TF
    for term, by_document in term_frequencies(documents, b).items():
        is_pair = " " in term
        if not is_pair or sum(by_document.values()) >= min_pair_tf:
            df = sum(saturate(tf, half_df_tf) for tf in by_document.values())
            factor = idf(df, len(documents)) * (PAIR_WEIGHT if is_pair else 1)
            weights[term] = {number: factor * saturate(tf, K1) for number, tf in sorted(by_document.items())}
    return weights
