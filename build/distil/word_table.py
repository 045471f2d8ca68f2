"""The word table and the projection that puts a teacher's vectors in its space: fitting, quantising and storing."""

import struct
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from skill.ranking.vectors import SCALE_BYTES
from skill.tables import Table, pack

from .teachers import Vectors, normalise

DIMENSIONS = 256
FULL_RANGE = 127


@dataclass
class Projection:
    """Centring and PCA. It is stored as float16, and rounded at once so that a later bake projects alike."""

    mean: Vectors
    axes: Vectors

    @classmethod
    def fit(cls, samples: Vectors) -> "Projection":
        mean = samples.mean(axis=0)
        centred = (samples - mean).astype(np.float64)
        axes = np.linalg.eigh(centred.T @ centred)[1][:, ::-1][:, :DIMENSIONS]
        axes = np.pad(axes, [(0, 0), (0, DIMENSIONS - axes.shape[1])])  # for a teacher with fewer dimensions
        return cls.from_bytes(cls(mean, axes).to_bytes())

    @classmethod
    def from_bytes(cls, content: bytes) -> "Projection":
        matrix = np.frombuffer(content, "<f2").astype(np.float32).reshape(-1, 1 + DIMENSIONS)
        return cls(matrix[:, 0], matrix[:, 1:])

    def to_bytes(self) -> bytes:
        return np.column_stack([self.mean, self.axes]).astype("<f2").tobytes()

    def __call__(self, vectors: Vectors) -> Vectors:
        return normalise((vectors - self.mean) @ self.axes)


def quantise(vectors: NDArray[Any], limit: int = FULL_RANGE) -> tuple[NDArray[np.int8], Vectors]:
    """Integers within ±limit, and for each vector the step that multiplies them back."""
    steps = np.maximum(np.abs(vectors).max(axis=-1), 1e-12) / limit
    return np.round(vectors / steps[..., None]).astype(np.int8), steps.astype(np.float32)


def encode_row(vector: Vectors, limit: int) -> bytes:
    values, step = quantise(vector, limit)
    return struct.pack("<f", step) + values.tobytes()


def decode_row(row: bytes) -> Vectors:
    return np.asarray(np.frombuffer(row, np.int8, offset=SCALE_BYTES) * np.frombuffer(row, "<f4", count=1))


def projection_of(words: Table) -> Projection:
    return Projection.from_bytes(words.require("projection", "matrix"))


def teacher_of(words: Table) -> str:
    return words.require("about", "teacher").decode()


def word_table(rows: dict[str, bytes], projection: Projection, about: dict[str, object]) -> Table:
    """An empty row marks a word that is spelt right and has no vector."""
    described = {key: str(value).encode() for key, value in about.items()}
    return Table(
        "the new word table", pack({"about": described, "rows": rows, "projection": {"matrix": projection.to_bytes()}})
    )
