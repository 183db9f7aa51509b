"""Sums and best paths over chains of tags. Tag 0 is "O", and every chain begins after an O and ends before one."""

import numpy as np
from numpy.typing import NDArray

Odds = NDArray[np.float64]


def expectations(odds: Odds, moves: Odds) -> tuple[Odds, Odds]:
    """Each tag's probability at each place, and how often each move is expected, by the forward-backward method.

    `odds` is places x sentences x tags, and `moves[a, b]` is the odds of tag b following tag a.
    """
    forward = np.zeros((len(odds) + 1, *odds.shape[1:]))
    forward[0, :, 0] = 1
    for i, here in enumerate(odds):
        step = forward[i].dot(moves) * here
        forward[i + 1] = step / step.sum(1, keepdims=True)
    backward = np.zeros_like(forward)
    backward[-1, :, 0] = 1
    for i in reversed(range(len(odds))):
        step = (backward[i + 1] * odds[i]).dot(moves.T)
        backward[i] = step / step.sum(1, keepdims=True)
    ahead = backward[1:] * odds
    tags = (forward[:-1] @ moves) * ahead
    total = tags.sum(2, keepdims=True)
    return tags / total, (forward[:-1].transpose(0, 2, 1) @ (ahead / total)).sum(0) * moves


def best_path(scores: Odds, moves: Odds) -> list[int]:
    """The tags with the highest total of `scores` (places x tags) and `moves`, both logarithms, by Viterbi's method."""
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
