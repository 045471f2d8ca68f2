"""Compare a query with guides' situations: the searches that agents make in the tasks that need each guide."""

from __future__ import annotations

from ..tables import Table
from .vectors import QUERY_STEP, VectorMatrix, longest_vector, quantise

PART = "situations"
DIGEST_BYTES = 8  # a hash of the situations' text comes before their vectors; only a bake reads it
DIMENSIONS = 64  # the leading PCA axes: all 256 rank no better, at three times the download
STEP = 1 / 16


def nearest(table: Table, vector: list[float], ids: dict[int, str]) -> dict[int, float]:
    """The cosine to each guide's nearest situation. `ids` names the guides; one with no situations is left out."""
    if PART not in table.parts or not vector:
        return {}
    vectors_by_guide = {guide: rows[DIGEST_BYTES:] for guide, id_ in ids.items() if (rows := table.get(PART, id_))}
    if not vectors_by_guide:
        return {}
    values = b"".join(vectors_by_guide.values())
    by_dimension = b"".join([values[dimension::DIMENSIONS] for dimension in range(DIMENSIONS)])
    matrix = VectorMatrix(by_dimension, len(values) // DIMENSIONS, longest_vector(STEP, DIMENSIONS))
    products = matrix.dot_products(quantise(vector[:DIMENSIONS]))
    cosines = {}
    start = 0
    for guide, vectors in vectors_by_guide.items():
        end = start + len(vectors) // DIMENSIONS
        cosines[guide] = QUERY_STEP * STEP * max(products[start:end])
        start = end
    return cosines
