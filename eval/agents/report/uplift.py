"""The difference between two paired pass rates, with a 95% interval."""

from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, fmean

Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Uplift:
    pairs: int
    with_skill: float
    without_skill: float
    change: float
    low: float
    high: float


def wilson(p: float, n: int) -> tuple[float, float]:
    """How far the score interval reaches below and above `p`."""
    centre = (p + Z**2 / (2 * n)) / (1 + Z**2 / n)
    reach = Z * sqrt(p * (1 - p) / n + Z**2 / (4 * n**2)) / (1 + Z**2 / n)
    return p - (centre - reach), centre + reach - p


def uplift(pairs: list[tuple[float, float]]) -> Uplift | None:
    """Newcombe's square-and-add interval for paired proportions. Each pair is (with, without), both from 0 to 1.

    A bootstrap would claim certainty whenever a guide's few runs agree; this doesn't.
    """
    if not pairs:
        return None
    n = len(pairs)
    p1, p2 = (fmean(arm) for arm in zip(*pairs, strict=True))
    covariance = fmean(a * b for a, b in pairs) - p1 * p2
    if covariance > 0:
        covariance = max(0, covariance - 1 / (2 * n))  # the continuity correction
    spread = sqrt(p1 * (1 - p1) * p2 * (1 - p2))
    phi = covariance / spread if spread else 0

    def combined(a: float, b: float) -> float:
        return sqrt(max(0, a * a - 2 * phi * a * b + b * b))

    (below1, above1), (below2, above2) = wilson(p1, n), wilson(p2, n)
    return Uplift(n, p1, p2, p1 - p2, p1 - p2 - combined(below1, above2), p1 - p2 + combined(above1, below2))
