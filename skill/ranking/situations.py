"""How near a query is to the searches that agents make, off the point or on it, in the tasks that need a guide."""

from __future__ import annotations

from ..tables import Table
from .vectors import Sections, longest, quantise

PART = "situations"
DIGEST_BYTES = 8  # only a bake reads these
DIMENSIONS = 64  # the leading PCA axes: all 256 rank no better, at three times the download
STEP = 1 / 16


def nearest(index: Table, vector: list[float], ids: list[str]) -> dict[str, float]:
    """For each of those guides that has situations, the best dot product with one of them."""
    if PART not in index.parts or not vector:
        return {}
    found = {id_: rows[DIGEST_BYTES:] for id_ in ids if (rows := index.get(PART, id_))}
    if not found:
        return {}
    values = b"".join(found.values())
    by_dimension = b"".join([values[dimension::DIMENSIONS] for dimension in range(DIMENSIONS)])
    query, step = quantise(vector[:DIMENSIONS])
    products = Sections(by_dimension, len(values) // DIMENSIONS, longest(STEP, DIMENSIONS)).dot_products(query)
    best = {}
    end = 0
    for id_, rows in found.items():
        start, end = end, end + len(rows) // DIMENSIONS
        best[id_] = step * STEP * max(products[start:end])
    return best
