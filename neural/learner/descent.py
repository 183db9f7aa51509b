"""The schedule of stochastic gradient descent, which both models follow."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

import numpy as np

from .arrays import Floats

Batch = TypeVar("Batch")


def schedule(batches: Sequence[Batch], passes: int, rng: "np.random.Generator") -> Iterator[tuple[Batch, float]]:
    """Every batch `passes` times, shuffled, with a pace that falls from 1 to 0."""
    order = [i for _ in range(passes) for i in rng.permutation(len(batches))]
    for step, i in enumerate(order):
        yield batches[i], 1 - step / len(order)


def dropout(shape: tuple[int, ...], share: float, rng: "np.random.Generator") -> Floats:
    """Factors that hide a share of the features, so that a model leans on no single one, and average 1."""
    return (rng.random(shape, np.float32) >= share) * np.float32(1 / (1 - share))
