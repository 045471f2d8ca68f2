"""Int8 vectors for the cards and sections. Those that the last bake already holds are copied from it."""

import hashlib

import numpy as np

from skill.ranking.search_index import words_file_name
from skill.ranking.situations import DIGEST_BYTES
from skill.tables import Table

from ..distil.cache import embed
from ..distil.teachers import Teacher
from ..distil.word_table import DIMENSIONS, projection_of, quantise

SECTION_RANGE = 31  # a quarter less to download than the full range; a cosine moves by about 0.002


def digest(text: str) -> bytes:
    return hashlib.sha256(text.encode()).digest()[:DIGEST_BYTES]


def baked_vectors(index: Table) -> dict[bytes, tuple[bytes, bytes]]:
    """(values, scale) by the digest of the passage."""
    digests, scales = index.require("passages", "digests"), index.require("search", "scales")
    values = index.require("vectors", "by-dimension")
    count = len(digests) // DIGEST_BYTES
    return {
        digests[DIGEST_BYTES * n : DIGEST_BYTES * (n + 1)]: (values[n::count], scales[4 * n : 4 * n + 4])
        for n in range(count)
    }


def section_vectors(teacher: Teacher, words: Table, texts: list[str], previous: Table | None) -> tuple[bytes, bytes]:
    """The values, a dimension at a time, and the scales. Copying makes an edit quick even with an empty cache."""
    same_space = previous and previous.require("search", "words-file").decode() == words_file_name(words)
    known = baked_vectors(previous) if previous and same_space else {}
    if missing := [text for text in texts if digest(text) not in known]:
        values, steps = quantise(projection_of(words)(embed(teacher, missing, "document", "sections")), SECTION_RANGE)
        for text, row, step in zip(missing, values, steps.astype("<f4"), strict=True):
            known[digest(text)] = (row.tobytes(), step.tobytes())
    rows, scales = zip(*(known[digest(text)] for text in texts), strict=True)
    return np.frombuffer(b"".join(rows), np.int8).reshape(-1, DIMENSIONS).T.tobytes(), b"".join(scales)
