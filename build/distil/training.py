"""Train word rows so that a query's rows add up to the teacher's vector for the whole query."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.special import softmax
from tqdm import trange

from .teachers import Vectors, normalise

BATCH = 256
EPOCHS = 6
LEARNING_RATE = 0.1
GUIDE_LOSS_WEIGHT = 0.05
GUIDE_TEMPERATURE = 0.07


@dataclass
class Examples:
    terms: sparse.csr_array  # a row a query, a column a term
    targets: Vectors  # the teacher's unit vector for each query
    labels: NDArray[np.int_]  # each query's row in `guides`, or -1
    guides: Vectors  # a unit vector a guide


def gradient(sums: Vectors, targets: Vectors, labels: NDArray[np.int_], guides: Vectors) -> Vectors:
    """Of cosine loss against the teacher plus cross-entropy over the guides, with respect to each query's sum."""
    unit = normalise(sums)
    error = softmax(unit @ guides.T / GUIDE_TEMPERATURE, axis=1)
    error[np.arange(len(labels)), labels] -= 1
    error[labels < 0] = 0
    pull = GUIDE_LOSS_WEIGHT * error @ guides / GUIDE_TEMPERATURE - targets
    across = pull - unit * np.sum(pull * unit, axis=1, keepdims=True)  # length doesn't change a cosine
    return np.asarray(across / np.maximum(np.linalg.norm(sums, axis=1, keepdims=True), 1e-6), dtype=np.float32)


def train(rows: Vectors, examples: Examples, seed: int) -> Vectors:
    """AdaGrad with one rate a word, so that a rare word learns from its few queries and a common one settles."""
    rows = rows.copy()
    squared = np.full(len(rows), 0.1, dtype=np.float32)
    random = np.random.default_rng(seed)
    for _ in trange(EPOCHS, desc="Training", mininterval=2):
        order = random.permutation(len(examples.targets))
        for start in range(0, len(order), BATCH):
            batch = order[start : start + BATCH]
            terms = examples.terms[batch]
            used = np.unique(terms.indices)
            terms = terms[:, used]
            by_query = gradient(terms @ rows[used], examples.targets[batch], examples.labels[batch], examples.guides)
            by_word = terms.T @ by_query
            squared[used] += np.sum(by_word**2, axis=1)
            rows[used] -= LEARNING_RATE * by_word / np.sqrt(squared[used, None])
    return rows
