"""The second look at the best guides."""

from array import array
from operator import mul

import numpy as np
import pytest
from command_line import ROOT
from hypothesis import given
from hypothesis import strategies as st

import skill
from skill.ranking.situations import DIGEST_BYTES, DIMENSIONS, PART, STEP, nearest
from skill.ranking.vectors import QUERY_STEP
from skill.tables import Table, pack


@given(st.lists(st.integers(0, 5), max_size=6), st.integers(0, 2**32))
def test_nearest_equals_the_plain_loop(counts, seed):
    random = np.random.default_rng(seed)
    rows = {f"g{n}": random.integers(-2, 3, (count, DIMENSIONS), dtype=np.int8) for n, count in enumerate(counts)}
    part = {id_: bytes(DIGEST_BYTES) + values.tobytes() for id_, values in rows.items() if len(values)}
    vector = (random.integers(-8, 9, 256) * QUERY_STEP).tolist()  # quantises exactly
    plain = {id_: STEP * max(sum(map(mul, vector, array("b", row.tobytes()))) for row in rows[id_]) for id_ in part}
    assert nearest(Table("index", pack({PART: part})), vector, {id_: id_ for id_ in rows}) == pytest.approx(plain)


def test_a_query_without_a_vector_is_near_nothing():
    assert nearest(skill.Searcher().index.table, [], {0: "dialog"}) == {}


def test_the_second_look_reorders_the_committed_guides():
    hits = skill.search("checkout page")
    assert all(hit.scores["situation"] > 0 for hit in hits)
    searcher = skill.Searcher()
    del searcher.index.table.parts[PART]
    assert [hit.id for hit in searcher.search("checkout page")] != [hit.id for hit in hits]


def test_situations_baked_by_release_1_1_still_answer():
    hit = skill.search("noisy pager pottery", data=ROOT / "tests" / "stored" / "format-1-situations")[0]
    assert (hit.id, round(hit.scores["situation"], 2)) == ("dialog", 0.06)
