"""Embed a query from the Int8 word table, and compare it with every section's Int8 vector."""

from __future__ import annotations

from array import array
from struct import unpack_from

from ..tables import Table

SCALE_BYTES = 4  # a row is one float32 and then its Int8 values
QUERY_STEP = 1 / 128  # coarse enough that its products with a section sum within two bytes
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
    """For a vector no longer than 1. Rounding moves its cosines by about 0.002."""
    return [round(value / QUERY_STEP) for value in vector], QUERY_STEP


def longest(step: float, dimensions: int) -> float:
    """The most that a unit vector's length can be, once it is rounded to whole steps."""
    return float(1 / step + dimensions**0.5 / 2)


class Sections:
    """An exact scan, many times as fast as a loop over the sections.

    Each dimension is one huge integer with a byte for each section. Masked to every second byte, it has room for the
    sums, so `q * column` multiplies half of the sections at once. tests/test_vectors.py holds the plain loop.
    """

    def __init__(self, by_dimension: bytes, count: int, max_length: float = float("inf")) -> None:
        """Where `max_length` doesn't promise that the sums fit in two bytes, they get four."""
        self.count = count
        self.max_length = max_length
        unsigned = by_dimension.translate(UNSIGNED)
        self.columns = [int.from_bytes(unsigned[at : at + count], "little") for at in range(0, len(unsigned), count)]
        self.bias = int.from_bytes(b"\x80" * count, "little")  # what each column gained by being made unsigned

    def dot_products(self, query: list[int]) -> list[int]:
        # Columns with the same factor are added first, since adding is cheaper than multiplying.
        by_factor: dict[int, list[int]] = {-sum(query): [self.bias]}
        for factor, column in zip(query, self.columns):
            if factor:
                by_factor.setdefault(factor, []).append(column)
        largest_product = sum([factor * factor for factor in query]) ** 0.5 * self.max_length
        width, code = (2, "h") if largest_product < 1 << 15 else (4, "i")
        lanes = -(-self.count // width)
        ones = int.from_bytes(b"\1".ljust(width, b"\0") * lanes, "little")
        totals = []
        for first in range(width - 1):
            masked = (ones * 255 << 8 * first).__and__
            totals.append(sum([factor * sum(map(masked, columns)) for factor, columns in by_factor.items()]))
        # The last share needs no mask: it is what the others leave.
        totals.append(sum([factor * sum(columns) for factor, columns in by_factor.items()]) - sum(totals))
        middles = ones << 8 * width - 1  # centring each lane keeps it from borrowing from the next
        products = [0] * (lanes * width)
        for first, total in enumerate(totals):
            signed = (middles + (total >> 8 * first)) ^ middles
            products[first::width] = unpack_from(f"<{lanes}{code}", signed.to_bytes(lanes * width, "little"))
        return products[: self.count]
