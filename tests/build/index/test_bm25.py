import random

import bm25s
import numpy as np
import pytest

from build.corpus.guides import read_guides
from build.index import bm25
from skill.ranking.rank import rank
from skill.ranking.search_index import SearchIndex


@pytest.mark.parametrize("b", [0.75, bm25.B])
def test_one_field_scores_as_bm25s_does(b):
    chance = random.Random(0)
    vocabulary = [f"w{number}" for number in range(60)]
    corpus = [chance.choices(vocabulary, range(60, 0, -1), k=chance.randint(3, 80)) for _ in range(50)]
    theirs = bm25s.BM25(method="lucene", k1=bm25.K1, b=b)
    theirs.index(corpus, show_progress=False)
    ours = bm25.postings([{"prose": [" ".join(words)]} for words in corpus], b, half_df_tf=0)
    for _ in range(30):
        query = chance.sample(sorted(theirs.vocab_dict.keys() - {""}), 3)
        scores = [sum(ours[word].get(number, 0) for word in query) for number in range(len(corpus))]
        np.testing.assert_allclose(scores, theirs.get_scores(query), rtol=1e-5)


def test_a_word_in_the_description_outweighs_one_in_the_code():
    weights = bm25.postings([{"description": ["tabs"], "code": ["menu"]}, {"description": ["menu"], "code": ["tabs"]}])
    assert weights["tab"][0] > 2 * weights["tab"][1]


def test_a_search_adds_up_the_baked_weights(docs, baked):
    weights = bm25.postings([bm25.fields(guide, []) for guide in read_guides(docs)])
    expected = [
        sum(weights[term].get(number, 0) for term in ("restor", "snapshot", "restor snapshot")) for number in range(4)
    ]
    assert any(expected)
    np.testing.assert_allclose(rank(SearchIndex(baked), "restore snapshot").keywords.bm25, expected, rtol=1e-3)
