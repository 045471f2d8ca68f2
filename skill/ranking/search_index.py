"""The parts of a baked folder that a search reads. Guides are known here by their number."""

from __future__ import annotations

from struct import iter_unpack, unpack

from ..folders import DATA, INDEX_FILE
from ..tables import Table
from .spelling import Speller
from .vectors import QUERY_STEP, VectorMatrix, longest_vector, quantise

POSTING = "<He"  # a guide's number, and the term's finished BM25F weight in it


class SearchIndex:
    def __init__(self, data: object = None, *, tables: tuple[Table, Table] | None = None) -> None:
        """`data` is the folder's path. The bake passes `tables`, an index and a word table that aren't written yet."""
        self.table = tables[0] if tables else Table(f"{data or DATA}/{INDEX_FILE}")
        words_file = self.table.require("search", "words-file").decode()
        self.words = tables[1] if tables else Table(f"{data or DATA}/{words_file}")
        if words_file != words_file_name(self.words):
            raise self.words.damaged(f"it isn't the word table that {INDEX_FILE} was baked with")
        self.speller = Speller(self.table, self.words)
        # For each guide: its id, description, ready-made JSON and section slugs, separated by tabs.
        self.hit_lines = self.table.require("hits", "lines").decode().split("\n")
        # For each guide: where its passages start and end among all passages.
        self.spans = list(iter_unpack("<II", self.table.require("search", "spans")))
        # For each passage: what one step of its Int8 values is worth.
        self.scales = floats(self.table.require("search", "scales"))
        self.coverage_weights = floats(self.table.require("search", "coverage"))
        # Under this coverage, hits are called weak. Tables baked before there was such a mark call none so.
        (self.weak_coverage,) = floats(self.table.get("search", "weak") or bytes(4))
        values = self.table.require("vectors", "by-dimension")
        dimensions = len(values) // len(self.scales)
        self.passages = VectorMatrix(values, len(self.scales), longest_vector(min(self.scales), dimensions))

    def guide_id(self, guide: int) -> str:
        return self.hit_lines[guide].partition("\t")[0]

    def postings(self, term: str) -> dict[int, float]:
        """The term's BM25F weight in each guide that has it."""
        return dict(iter_unpack(POSTING, self.table.get("postings", term) or b""))

    def cosines(self, vector: list[float]) -> list[float]:
        """Between a unit vector and each passage."""
        if not vector:
            return [0.0] * len(self.scales)
        products = self.passages.dot_products(quantise(vector))
        return [QUERY_STEP * scale * product for scale, product in zip(self.scales, products)]


def floats(packed: bytes) -> tuple[float, ...]:
    return unpack(f"<{len(packed) // 4}f", packed)


def words_file_name(words: Table) -> str:
    """Named for its content, so that a bake can write a new one and then switch to it by replacing the index."""
    return f"words-{words.content_id:08x}.bin"
