"""Sums and best paths over chains of tags. Tag 0 is "O", and every chain begins after an O and ends before one.

`odds` is places x tags, or places x sentences x tags, and `moves[a, b]` is the odds of tag b following tag a.
"""

import numpy as np
from numpy.typing import NDArray

Doubles = NDArray[np.float64]

FLOOR = -30.0  # no logarithm of odds is lower, so that a few steps in a row cannot underflow
RESCALE_EVERY = 8


def odds_of(scores: Doubles) -> Doubles:
    odds: Doubles = np.exp(np.maximum(scores - scores.max(-1, keepdims=True), FLOOR))
    return odds


def tag_probabilities(odds: Doubles, moves: Doubles) -> Doubles:
    """Each tag's probability at each place."""
    tags = _sweep(odds, moves) * odds * _sweep(odds[::-1], moves.T)[::-1]
    tags /= tags.sum(-1, keepdims=True)
    return tags


def expectations(odds: Doubles, moves: Doubles) -> tuple[Doubles, Doubles]:
    """Each tag's probability at each place, and how often each move between two places is expected."""
    before, after = _sweep(odds, moves), _sweep(odds[::-1], moves.T)[::-1]
    left, right = before * odds, odds * after
    totals = np.einsum("psk,psk->ps", left[:-1] @ moves, right[1:])[..., None]
    tags = left * after
    tags /= tags.sum(2, keepdims=True)
    return tags, ((left[:-1] / totals).transpose(0, 2, 1) @ right[1:]).sum(0) * moves


def best_path(scores: Doubles, moves: Doubles) -> list[int]:
    """The tags with the highest total of `scores` (places x tags) and `moves`, here logarithms, by Viterbi's method."""
    best = np.full(len(moves), -np.inf)
    best[0] = 0
    origins = []
    for here in scores:
        reached = best[:, None] + moves
        origins.append(reached.argmax(0))
        best = reached.max(0) + here
    path = [int((best + moves[:, 0]).argmax())]
    for origin in reversed(origins):
        path.append(int(origin[path[-1]]))
    return path[-2::-1]


def _sweep(odds: Doubles, moves: Doubles) -> Doubles:
    """In proportion, the odds of all the paths that lead to each tag at each place."""
    sums = np.empty(odds.shape)
    sums[:1] = step = moves[0]
    for i in range(1, len(odds)):
        step = (step * odds[i - 1]).dot(moves, sums[i])
        if i % RESCALE_EVERY == 0:
            step /= step.sum(-1, keepdims=True)
    return sums
