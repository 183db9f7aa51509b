"""Sums and best paths over chains of tags. Tag 0 is "O", and every chain begins after an O and ends before one.

`odds` is places x sentences x tags, and `moves[a, b]` is the odds of tag b following tag a.
"""

import numpy as np
from numpy.typing import NDArray

Doubles = NDArray[np.float64]

FLOOR = -50.0  # no logarithm of odds is lower, so that a few steps in a row cannot underflow
RESCALE_EVERY = 8


def odds_of(scores: Doubles) -> Doubles:
    odds: Doubles = np.exp(np.maximum(scores - scores.max(-1, keepdims=True), FLOOR))
    return odds


def tag_probabilities(odds: Doubles, moves: Doubles) -> Doubles:
    """Each tag's probability at each place."""
    before, after = _sweep(odds, moves)
    tags = before * odds * after
    tags /= tags.sum(2, keepdims=True)
    return tags


def expectations(odds: Doubles, moves: Doubles) -> tuple[Doubles, Doubles]:
    """Each tag's probability at each place, and how often each move between two places is expected."""
    before, after = _sweep(odds, moves)
    left, right = before * odds, odds * after
    tags = left * after
    left = left[:-1] / ((left[:-1] @ moves) * right[1:]).sum(2, keepdims=True)
    return tags / tags.sum(2, keepdims=True), (left.transpose(0, 2, 1) @ right[1:]).sum(0) * moves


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


def _sweep(odds: Doubles, moves: Doubles) -> tuple[Doubles, Doubles]:
    """The odds of all that comes before each tag and of all that comes after: forward and backward in one loop."""
    both_moves = np.array([moves, moves.T])
    both_odds = np.array([odds, odds[::-1]]).swapaxes(0, 1)
    sums = np.empty(both_odds.shape)
    sums[:1] = both_moves[:, :1]
    for i in range(1, len(odds)):
        step = np.matmul(sums[i - 1] * both_odds[i - 1], both_moves, sums[i])
        if i % RESCALE_EVERY == 0:
            step /= step.sum(2, keepdims=True)
    sums /= sums.sum(3, keepdims=True)
    return sums[:, 0], sums[::-1, 1]
