"""Embed a query from the Int8 word table, and take its dot product with many Int8 vectors at once."""

from __future__ import annotations

from array import array
from struct import unpack_from

from ..tables import Table

SCALE_BYTES = 4  # a word's row is one float32 and then its Int8 values
QUERY_STEP = 1 / 128  # coarse enough that a query's dot product with a passage fits in two bytes
STRUCT_CODES = {2: "h", 4: "i"}  # signed integers, by their size in bytes


def embed(words: Table, terms: list[str]) -> list[float]:
    """The sum of the terms' rows as a unit vector, or [] if the table has none of them."""
    total: list[float] = []
    for term in terms:
        row = words.get("rows", term)
        if not row:
            continue
        (scale,) = unpack_from("<f", row)  # the word's weight times its quantisation step
        values = array("b", row[SCALE_BYTES:])
        if not total:
            total = [0.0] * len(values)
        total = [so_far + scale * value for so_far, value in zip(total, values)]
    length = sum([value * value for value in total]) ** 0.5
    return [value / length for value in total] if length else []


def quantise(vector: list[float]) -> list[int]:
    """A vector no longer than 1, in whole QUERY_STEPs. Rounding moves its cosines by about 0.002."""
    return [round(value / QUERY_STEP) for value in vector]


def longest_vector(step: float, dimensions: int) -> float:
    """The greatest length that a unit vector can have, counted in steps, once each value is rounded."""
    return float(1 / step + dimensions**0.5 / 2)


class VectorMatrix:
    """Int8 vectors, laid out so that Python's big integers work on all of them at once.

    A loop over every value of every vector would take longer than the rest of a search. So each dimension is kept as
    one huge integer, a *column*, and one multiplication serves all the vectors, as long as each has a *lane*: a run of
    digits wide enough for its result. In decimal, with two vectors, two dimensions and lanes of three digits:

        vectors (1, 2) and (3, 4)     columns   001_003  and  002_004
        query (5, 6)                  5 * 001_003 + 6 * 002_004 = 017_039     the dot products are 17 and 39

    The real thing differs in two ways:

    - A column holds one byte a vector, but a result needs two or four. So a mask picks every second (or fourth) byte,
      which leaves empty bytes for the results to grow into, and each such *share* of the vectors is summed in turn.
    - Digits can't be negative, so 128 is added to each value. One more column, all 128s, takes it away again.

    The results are exact. tests/skill/ranking/test_vectors.py compares them with the plain loop.
    """

    def __init__(self, by_dimension: bytes, count: int, max_length: float = float("inf")) -> None:
        """`by_dimension` holds all `count` vectors' first values, then their second. None is over `max_length` long."""
        self.count = count
        self.max_length = max_length
        self.column_of_128s = int.from_bytes(bytes([128]) * count, "little")
        # Flipping an Int8's top bit adds 128 to it.
        self.columns = [
            int.from_bytes(by_dimension[start : start + count], "little") ^ self.column_of_128s
            for start in range(0, len(by_dimension), count)
        ]

    def dot_products(self, query: list[int]) -> list[int]:
        """The query's dot product with each vector."""
        lane_bytes = self.lane_bytes(query)
        lanes = (self.count + lane_bytes - 1) // lane_bytes
        one_in_each_lane = int.from_bytes((1).to_bytes(lane_bytes, "little") * lanes, "little")
        totals = sum_shares(self.columns_by_factor(query), lane_bytes, one_in_each_lane)
        products = [0] * (lanes * lane_bytes)
        for share, total in enumerate(totals):
            products[share::lane_bytes] = read_lanes(total >> (8 * share), lanes, lane_bytes, one_in_each_lane)
        return products[: self.count]

    def lane_bytes(self, query: list[int]) -> int:
        """Two where they are enough: no dot product exceeds the product of the two vectors' lengths."""
        query_length = sum([value * value for value in query]) ** 0.5
        return 2 if query_length * self.max_length < 2**15 else 4

    def columns_by_factor(self, query: list[int]) -> dict[int, list[int]]:
        """The columns, by the query's value for them. Adding a group first saves most of the multiplications."""
        groups = {-sum(query): [self.column_of_128s]}
        for factor, column in zip(query, self.columns):
            if factor != 0:
                groups.setdefault(factor, []).append(column)
        return groups


def sum_shares(groups: dict[int, list[int]], lane_bytes: int, one_in_each_lane: int) -> list[int]:
    """For each share of the vectors, the sum of factor times column, with the other shares' bytes masked out."""
    totals = []
    for share in range(lane_bytes - 1):
        mask = (255 * one_in_each_lane) << (8 * share)
        totals.append(sum([factor * sum([column & mask for column in group]) for factor, group in groups.items()]))
    # The last share needs no masking, which is the slow part: it is what the others leave of the whole.
    whole = sum([factor * sum(group) for factor, group in groups.items()])
    return [*totals, whole - sum(totals)]


def read_lanes(total: int, lanes: int, lane_bytes: int, one_in_each_lane: int) -> tuple[int, ...]:
    """The signed number in each lane.

    A negative lane has borrowed from its neighbour. Adding half the range to every lane pays that back, and flipping
    each lane's top bit then leaves it in two's complement, which `struct` reads.
    """
    top_bits = one_in_each_lane << (8 * lane_bytes - 1)
    packed = ((total + top_bits) ^ top_bits).to_bytes(lanes * lane_bytes, "little")
    return unpack_from(f"<{lanes}{STRUCT_CODES[lane_bytes]}", packed)
