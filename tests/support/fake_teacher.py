"""A teacher that needs no model: a text's vector is the sum of a random vector for each of its terms."""

from functools import cache
from zlib import crc32

import numpy as np

from build.distil.teachers import normalise
from skill.ranking.tokens import terms


@cache
def term_vector(term, size):
    return np.random.default_rng(crc32(term.encode())).standard_normal(size, dtype=np.float32)


def text_vector(text, size=288):
    return normalise(sum(term_vector(term, size) for term in terms(text) or [text]))


class FakeTeacher:
    name = "local:fake"
    batch_size = 500

    def __init__(self, fail_after=None):
        self.embedded = []
        self.fail_after = fail_after

    def embed(self, texts, task):
        if self.fail_after is not None and len(self.embedded) >= self.fail_after:
            raise KeyboardInterrupt
        self.embedded += texts
        return np.array([text_vector(text) for text in texts])
