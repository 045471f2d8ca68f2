from array import array
from operator import mul

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from build.distil.steps import TRAINED_RANGE, UNTRAINED_RANGE
from build.distil.teachers import normalise
from build.distil.word_table import DIMENSIONS, FULL_RANGE, encode_row, quantise
from build.index.section_vectors import SECTION_RANGE
from skill.ranking import vectors
from skill.ranking.search_index import SearchIndex
from skill.tables import Table, pack


def plain_scan(by_dimension, count, query):
    values = array("b", by_dimension)
    return [sum(map(mul, query, values[section::count])) for section in range(count)]


def random_vectors(count, seed=0):
    return normalise(np.random.default_rng(seed).standard_normal((count, DIMENSIONS)))


@given(st.integers(1, 40), st.integers(0, 2**32))
def test_the_tuned_scan_equals_the_plain_loop(count, seed):
    random = np.random.default_rng(seed)
    table = random.integers(-127, 128, DIMENSIONS * count, dtype=np.int8).tobytes()
    query = random.integers(-127, 128, DIMENSIONS).tolist()
    assert vectors.VectorMatrix(table, count).dot_products(query) == plain_scan(table, count, query)


@pytest.mark.parametrize("factor", [127, -127])
def test_extreme_neighbours_stay_in_their_lanes(factor):
    table = array("b", [127, -127, 127, 0, -127] * DIMENSIONS).tobytes()
    query = [factor] * DIMENSIONS
    assert vectors.VectorMatrix(table, 5).dot_products(query) == plain_scan(table, 5, query)


@given(st.integers(1, 40), st.integers(0, 2**32), st.sampled_from([16, 200, 240, 250, 260, 500]))
def test_narrow_lanes_hold_even_the_query_itself_and_its_opposite(count, seed, steps):
    sections = random_vectors(count, seed)
    sections[1::3], sections[2::3] = -sections[0], sections[0]
    table = np.round(sections * steps).clip(-127, 127).astype(np.int8).T.tobytes()
    query = vectors.quantise(sections[0].tolist())
    scan = vectors.VectorMatrix(table, count, vectors.longest_vector(1 / steps, DIMENSIONS))
    assert scan.dot_products(query) == plain_scan(table, count, query)


def test_the_committed_vectors_scan_as_the_plain_loop_does():
    index = SearchIndex()
    query = vectors.quantise(vectors.embed(index.words, ["modal", "dialog"]))
    table = index.table.require("vectors", "by-dimension")
    assert index.passages.dot_products(query) == plain_scan(table, len(index.scales), query)


@pytest.mark.parametrize(("limit", "error"), [(FULL_RANGE, 0.0025), (SECTION_RANGE, 0.0035)])
def test_int8_cosines_match_float_cosines(limit, error):
    sections, query = random_vectors(500), random_vectors(1, seed=1)[0]
    values, scales = quantise(sections, limit)
    integers = vectors.quantise(query.tolist())
    cosines = vectors.QUERY_STEP * scales * vectors.VectorMatrix(values.T.tobytes(), 500).dot_products(integers)
    errors = cosines - sections @ query
    assert np.mean(errors**2) ** 0.5 < error
    assert np.abs(errors).max() < 4 * error


@pytest.mark.parametrize(("limit", "cosine"), [(TRAINED_RANGE, 0.999), (UNTRAINED_RANGE, 0.98)])
def test_an_embedded_query_matches_the_sum_of_its_float_rows(limit, cosine):
    rows = dict(zip("abc", random_vectors(3) * [[0.2], [1.0], [3.0]]))
    words = Table("words", pack({"rows": {term: encode_row(row, limit) for term, row in rows.items()}}))
    assert vectors.embed(words, [*rows, "unknown"]) @ normalise(sum(rows.values())) > cosine
    assert vectors.embed(words, ["unknown"]) == []
