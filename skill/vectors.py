"""Embed a query from the Int8 word table, and compare it with every section's Int8 vector."""

from __future__ import annotations

import sys
from array import array
from struct import unpack_from

from .tables import Table

SCALE_BYTES = 4  # a row is one float32 and then its Int8 values
LANE_BYTES = 3  # 256 products of two Int8 values sum to less than 2**23 either way
LANE_MIDDLE = 1 << 23
UNSIGNED = bytes((value + 128) % 256 for value in range(256))


def embed(words: Table, terms: list[str]) -> list[float]:
    """The sum of the terms' rows as a unit vector, or [] if the table has none of them."""
    total: list[float] = []
    for term in terms:
        row = words.get("rows", term)
        if row:
            (scale,) = unpack_from("<f", row)  # the word's weight times its quantisation step
            values = array("b", row[SCALE_BYTES:])
            total = [sum_ + scale * value for sum_, value in zip(total or [0.0] * len(values), values)]
    length = sum([value * value for value in total]) ** 0.5
    return [value / length for value in total] if length else []


def quantise(vector: list[float]) -> tuple[list[int], float]:
    step = max(map(abs, vector)) / 127
    return [round(value / step) for value in vector], step


class Sections:
    """An exact scan, many times as fast as a loop over the sections.

    Each dimension is one huge integer with a byte for each section. Masked to every third byte, it has room for the
    sums, so `q * column` multiplies a third of the sections at once. tests/test_vectors.py holds the plain loop.
    """

    def __init__(self, by_dimension: bytes, count: int) -> None:
        self.count = count
        unsigned = by_dimension.translate(UNSIGNED)
        self.columns = [int.from_bytes(unsigned[at : at + count], "little") for at in range(0, len(unsigned), count)]
        self.lanes = -(-count // LANE_BYTES)
        self.ones = int.from_bytes(b"\1\0\0" * self.lanes, "little")

    def dot_products(self, query: list[int]) -> list[int]:
        # Columns with the same factor are added first, since adding is cheaper than multiplying.
        by_factor: dict[int, list[int]] = {}
        for factor, column in zip(query, self.columns):
            by_factor.setdefault(factor, []).append(column)
        # The offset takes back the 128 added to each value, and centres each lane so that none borrows from the next.
        offset = self.ones * (LANE_MIDDLE - 128 * sum(query))
        products = [0] * (self.lanes * LANE_BYTES)
        for first in range(LANE_BYTES):
            masked = (self.ones * 255 << 8 * first).__and__
            total = sum([factor * sum(map(masked, columns)) for factor, columns in by_factor.items()])
            products[first::LANE_BYTES] = self.unpack(offset + (total >> 8 * first))
        return products[: self.count]

    def unpack(self, total: int) -> list[int]:
        lanes = total.to_bytes(LANE_BYTES * self.lanes, "little")
        widened = bytearray(4 * self.lanes)
        for byte in range(LANE_BYTES):
            widened[byte if sys.byteorder == "little" else 3 - byte :: 4] = lanes[byte::LANE_BYTES]
        return [value - LANE_MIDDLE for value in array("i", widened)]
