"""The whole ranking, as named steps. `rank` runs them in order; docs/architecture.md has the glossary."""

from __future__ import annotations

from . import situations
from .search_index import SearchIndex
from .steering import take_names
from .tokens import pairs
from .vectors import embed

# Each cosine's weight beside the keyword score, which is 1 for the best guide. docs/search-quality.md has ablations.
CARD_WEIGHT = 0.8
OPENING_WEIGHT = 1.0  # a page's first section says what it is about, even where its description doesn't
SECTION_WEIGHT = 0.8
# This many of the best guides get a second look.
CANDIDATES = 30
SITUATION_WEIGHT = 1.0
REPLACED_SHARE = 0.75  # of the card's and the opening's score, which a guide's nearest situation replaces
NAMED_FRAMEWORK_PLACE = 3  # the guide of a framework that the query names is listed this high at least


class KeywordMatch:
    """Which guides have the query's words."""

    def __init__(self, words: list[str], postings: dict[str, dict[int, float]], bm25: list[float]) -> None:
        self.words = words
        self.postings = postings  # for each term or pair of words: its weight in each guide that has it
        self.bm25 = bm25  # one for each guide


class MeaningMatch:
    """How near each guide is to the query's vector, as cosines."""

    def __init__(
        self, vector: list[float], passages: list[float], card: list[float], opening: list[float], section: list[float]
    ) -> None:
        self.vector = vector
        self.passages = passages  # one for each card and each section in the index
        self.card = card  # this and the next two have one for each guide
        self.opening = opening
        self.section = section  # the best of all the guide's passages


class Ranking:
    """The guides' numbers, best first, and all that their order rests on."""

    def __init__(
        self,
        order: list[int],
        scores: list[float],
        keywords: KeywordMatch,
        meaning: MeaningMatch,
        situation: dict[int, float],
        named: list[int],
    ) -> None:
        self.order = order
        self.scores = scores
        self.keywords = keywords
        self.meaning = meaning
        self.situation = situation  # the nearest situation's cosine, for the candidates that have situations
        self.named = named  # the guides of the frameworks that the query names


def rank(index: SearchIndex, query: str) -> Ranking:
    task, named = take_names(index.table, query)
    words, names = index.speller.respell(task)
    terms = list(dict.fromkeys(words + names))

    keywords = match_keywords(index, words, terms)
    meaning = match_meaning(index, embed(index.words, terms))
    scores = add_scores(keywords, meaning)
    order = best_first(list(range(len(scores))), scores)

    candidates, others = order[:CANDIDATES], order[CANDIDATES:]
    situation = situations.nearest(index.table, meaning.vector, {guide: index.guide_id(guide) for guide in candidates})
    scores = second_look(scores, meaning, situation)
    order = raise_named(best_first(candidates, scores) + others, named)
    return Ranking(order, scores, keywords, meaning, situation, named)


def match_keywords(index: SearchIndex, words: list[str], terms: list[str]) -> KeywordMatch:
    """Step 1: BM25F. The bake worked out each term's weight in each guide, so a search only adds them up."""
    postings = {term: index.postings(term) for term in terms + pairs(words)}
    bm25 = [0.0] * len(index.spans)
    for weights in postings.values():
        for guide, weight in weights.items():
            bm25[guide] += weight
    return KeywordMatch(words, postings, bm25)


def match_meaning(index: SearchIndex, vector: list[float]) -> MeaningMatch:
    """Step 2: compare the query's vector with every passage. A guide's passages are its card, then its sections."""
    passages = index.cosines(vector)
    card = [passages[start] for start, _ in index.spans]
    opening = [passages[min(start + 1, end - 1)] for start, end in index.spans]  # the card, if there is no section
    section = [max(passages[start:end]) for start, end in index.spans]
    return MeaningMatch(vector, passages, card, opening, section)


def add_scores(keywords: KeywordMatch, meaning: MeaningMatch) -> list[float]:
    """Step 3: one score for each guide. BM25F has no upper limit, so it counts as a share of the best guide's."""
    best_bm25 = max(keywords.bm25) or 1.0
    return [
        bm25 / best_bm25 + CARD_WEIGHT * card + OPENING_WEIGHT * opening + SECTION_WEIGHT * section
        for bm25, card, opening, section in zip(keywords.bm25, meaning.card, meaning.opening, meaning.section)
    ]


def second_look(scores: list[float], meaning: MeaningMatch, situation: dict[int, float]) -> list[float]:
    """Step 4: agents often search for what they are building, which a situation describes better than the card."""
    revised = list(scores)
    for guide, cosine in situation.items():
        subject_score = CARD_WEIGHT * meaning.card[guide] + OPENING_WEIGHT * meaning.opening[guide]
        revised[guide] += SITUATION_WEIGHT * cosine - REPLACED_SHARE * subject_score
    return revised


def raise_named(order: list[int], named: list[int]) -> list[int]:
    """Step 5: the guide of a framework that the query names comes just after the best guides for the task."""
    if not named:
        return order
    leaders = order[: NAMED_FRAMEWORK_PLACE - 1]
    return list(dict.fromkeys(leaders + named + order))


def best_first(guides: list[int], scores: list[float]) -> list[int]:
    return sorted(guides, key=scores.__getitem__, reverse=True)


def coverage(index: SearchIndex, ranking: Ranking) -> float:
    """Step 6: below 0, the guides don't cover the query. The bake fitted this logistic model to these guides."""
    if not ranking.meaning.vector and not any(ranking.keywords.bm25):
        return -1.0
    return sum(weight * value for weight, value in zip(index.coverage_weights, coverage_features(ranking)))


def coverage_features(ranking: Ranking) -> list[float]:
    """What `coverage` weighs. Baked tables hold the weights in this order."""
    keywords, meaning, best = ranking.keywords, ranking.meaning, ranking.order[0]
    # For each word, and each pair of neighbouring words: the guides that have it.
    by_word = [keywords.postings[word] for word in keywords.words] or list(keywords.postings.values())
    by_pair = [keywords.postings[pair] for pair in pairs(keywords.words)] or by_word
    return [
        1.0,  # the model's intercept
        max(meaning.section),
        meaning.card[best],
        keywords.bm25[best] ** 0.5,
        keywords.bm25[best] / len(by_word),
        len([guides for guides in by_word if best in guides]) / len(by_word),  # the words that the best guide has
        len([guides for guides in by_word if guides]) / len(by_word),  # the words that any guide has
        len([guides for guides in by_pair if guides]) / len(by_pair),
        1 / len(by_word),
        *meaning.vector,  # the query's subject
    ]
