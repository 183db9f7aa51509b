"""Which intent a sentence has: a softmax layer over its words, word pairs and character n-grams."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .arrays import Arrays, Floats, checked, names
from .features import EDGE, fragments, hashed


def _features(tokens: Sequence[str]) -> list[int]:
    found = [hashed(f"p{a} {b}") for a, b in pairwise([EDGE, *tokens, EDGE])]
    for token in tokens:
        found += [hashed("w" + token), *fragments(token)]
    return found


class IntentModel:
    def __init__(self, labels: tuple[str, ...], keys: NDArray[np.uint32], weights: Floats) -> None:
        self.labels, self._keys, self._weights = labels, keys, weights

    @classmethod
    def train(cls, examples: Sequence[tuple[Sequence[str], str]], seed: int = 0) -> Self:
        labels = tuple(sorted({label for _, label in examples}))
        found = [np.array(_features(tokens), np.uint32) for tokens, _ in examples]
        keys = np.unique(np.concatenate(found))
        rows = [np.unique(keys.searchsorted(each)) for each in found]
        weights = np.zeros((len(keys), len(labels)), np.float32)
        rng = np.random.default_rng(seed)
        for rate in (6, 4, 2):
            for i in rng.permutation(len(rows)):
                scale = len(rows[i]) ** -0.5
                error = _softmax(weights[rows[i]].sum(0) * scale)
                error[labels.index(examples[i][1])] -= 1
                weights[rows[i]] -= rate * scale * error
        return cls(labels, keys, weights)

    def probabilities(self, tokens: Sequence[str]) -> Floats:
        found = np.array(list(set(_features(tokens))), np.uint32)
        rows = self._keys.searchsorted(found) % len(self._keys)
        return _softmax(self._weights[rows[self._keys[rows] == found]].sum(0) * len(found) ** -0.5)

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {"labels": np.array(self.labels), "keys": self._keys, "weights": self._weights}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        labels, keys = names(arrays, "labels"), checked(arrays, "keys", np.uint32, None)
        return cls(labels, keys, checked(arrays, "weights", np.float32, len(keys), len(labels)))


def _softmax(scores: Floats) -> Floats:
    odds: Floats = np.exp(scores - scores.max())
    return odds / odds.sum()
