"""Fit the "not covered" rule to the guides at hand: a logistic model, cut where few covered queries are lost."""

import random
import struct

import numpy as np
from sklearn.linear_model import LogisticRegression
from tqdm import tqdm

from skill.ranking.rank import coverage_features, rank
from skill.ranking.search_index import SearchIndex

from ..corpus.guides import Guide
from ..corpus.training_queries import spans
from ..distil.vocabulary import wordlist
from ..distil.word_table import DIMENSIONS

MADE_UP_QUERIES = 1200
EVERYDAY_WORDS = 7000  # how far down the English list a stray word is drawn from
STRAY_WORD_ODDS = 0.5
# The share of covered queries that the cut rejects. Both kinds are harder than real ones, which lose under 1%.
WRITTEN_LOSS = 0.025
MADE_UP_LOSS = 0.04
ENOUGH_REJECTED = 0.9  # of off-topic queries: beyond this, a stricter cut only loses good ones
WEAK_SHARE = 0.15  # of those covered queries get a warning that their hits are weak
MIN_WRITTEN = 200


def made_up_queries(guides: list[Guide], seed: int) -> list[str]:
    """Spans of the guides, roughened, since real queries also hold words that their guide doesn't."""
    chance = random.Random(seed)
    pools = [found[: len(found) // 4 + 1] for guide in guides if (found := spans(guide, seed))] or [[guides[0].title]]
    everyday = wordlist("english.txt")[:EVERYDAY_WORDS]
    queries = []
    for _ in range(MADE_UP_QUERIES):
        words = chance.choice(chance.choice(pools)).split()
        words = chance.sample(words, chance.randint(min(2, len(words)), len(words)))
        if chance.random() < STRAY_WORD_ODDS:
            words.append(
                chance.choice(everyday if chance.random() < 0.5 else chance.choice(chance.choice(pools)).split())
            )
        queries.append(" ".join(words))
    return queries


def feature_rows(index: SearchIndex, queries: list[str]) -> list[list[float]]:
    rankings = (rank(index, query) for query in tqdm(queries, desc="Calibrating", mininterval=2))
    return [coverage_features(ranking) for ranking in rankings if ranking.meaning.vector]


def fit(
    index: SearchIndex, guides: list[Guide], written: list[str], off_topic: list[str], seed: int
) -> dict[str, bytes]:
    """Entries of the index's `search` part. `written` are covered queries, new to the word table and the index."""
    enough = len(written) >= MIN_WRITTEN
    covered = feature_rows(index, written if enough else made_up_queries(guides, seed))
    uncovered = feature_rows(index, off_topic)
    if not (covered and uncovered):
        return {"coverage": b""}  # with no weights, only a query that matches nothing at all is rejected
    rows = np.array(covered + uncovered)
    scale = np.maximum(rows.std(axis=0), 0.05)
    scale[-DIMENSIONS:] = 1  # the query vector stays at unit length, or its 256 values would outweigh the rest
    labels = np.arange(len(rows)) < len(covered)
    weights = LogisticRegression(fit_intercept=False, max_iter=1000).fit(rows / scale, labels).coef_[0] / scale
    strictest = np.quantile(rows[labels] @ weights, WRITTEN_LOSS if enough else MADE_UP_LOSS)
    weights[0] -= min(strictest, np.quantile(rows[~labels] @ weights, ENOUGH_REJECTED))
    weak = max(np.quantile(rows[labels] @ weights, WEAK_SHARE), 0)
    return {"coverage": weights.astype("<f4").tobytes(), "weak": struct.pack("<f", weak)}
