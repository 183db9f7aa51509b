"""Which slot each token fills: a conditional random field whose weights live in one hashed table."""

from collections.abc import Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from .arrays import Arrays, Floats, Indices, checked, names
from .chain import best_path, expectations
from .features import EDGE, TRAITS, hashed, traits

Example = tuple[Sequence[str], str, Sequence[str]]
MASKED = -1e4
REACH = 3
H = dict(rate=0.1, drop=0.2, batch=8, size=2**20, wdrop=0.0, margin=0.0)
T = ["", "word0", "word-1", "word1", "word-2", "word2", "shape0", "shape-1", "shape1", "prefix0", "suffix0", "ending0",
     "word-1 word0", "word0 word1", "word-2 word-1", "word-1 shape0", "shape0 word1",
     "@", "@ word0", "@ word-1", "@ word1", "@ word-2", "@ shape0"]


def setup(templates):
    import re
    global MIX, SALT, OWN
    MIX = np.zeros((2 * REACH + 1, len(TRAITS), len(templates)), np.uint32)
    for k, t in enumerate(templates):
        for name, at in re.findall(r"([a-z]+)(-?\d)", t):
            MIX[int(at) + REACH, TRAITS.index(name), k] = hashed(t + name + at) | 1
    MIX = MIX.reshape(-1, len(templates))
    SALT = np.array([hashed(t) for t in templates], np.uint32)
    OWN = SALT * np.array(["@" in t for t in templates]) | np.array(["@" in t for t in templates])


setup(T)


def _features(tokens, intent):
    table = np.array([traits(t) for t in [*[EDGE] * REACH, *tokens, *[EDGE] * REACH]], np.uint32)
    windows = np.ndarray((len(tokens), len(MIX)), np.uint32, table, strides=table.strides)
    return windows @ MIX + (SALT + OWN * np.uint32(hashed(intent)))


class _Intent:
    def __init__(self, name, tags, had):
        self.tags = np.flatnonzero(had)
        self.names = [tags[i] for i in self.tags]
        self.allowed = np.array([[b[0] != "I" or a[1:] == b[1:] for b in self.names] for a in self.names])
        self.keys = np.array([[hashed(f"{a} {b}{own}") for b in self.names] for own in ("", name) for a in self.names]).reshape(2, len(self.names), -1)


class SlotTagger:
    def __init__(self, tags, intents, had, weights) -> None:
        self.tags, self._had, self._weights = tags, had, weights
        self._size = len(weights) - len(tags)
        self._intents = {n: _Intent(n, tags, h) for n, h in zip(intents, had, strict=True)}

    @classmethod
    def train(cls, examples: Sequence[Example], seed: int = 0, passes: int = 3) -> Self:
        tags = ("O", *sorted({t for _, _, ts in examples for t in ts} - {"O"}))
        groups = {}
        for e in examples:
            groups.setdefault(e[1], []).append(e)
        had = np.array([np.isin(tags, ["O", *{t for e in g for t in e[2]}]) for g in groups.values()])
        self = cls(tags, tuple(groups), had, np.zeros(H["size"] - 3 + len(tags), np.float32))
        rng = np.random.default_rng(seed)
        batches = []
        for name, group in groups.items():
            intent = self._intents[name]
            group = sorted((group[i] for i in rng.permutation(len(group))), key=lambda e: len(e[0]))
            for i in range(0, len(group) if len(intent.tags) > 1 else 0, H["batch"]):
                part = group[i : i + H["batch"]]
                real = np.arange(len(part[-1][0]) + 1) < np.array([len(e[0]) for e in part])[:, None]
                gold = np.zeros(real.shape, np.intp)
                gold[real] = [intent.names.index(t) for e in part for t in e[2]]
                batches.append((intent, np.concatenate([_features(e[0], name) for e in part]) % self._size, real, gold))
        order = [i for _ in range(passes) for i in rng.permutation(len(batches))]
        w = self._weights
        for step, i in enumerate(order):
            intent, rows, real, gold = batches[i]
            rate = H["rate"] * (1 - step / len(order))
            cells = rows.T[:, :, None] + intent.tags
            keep = (rng.random(cells.shape[:2], np.float32) >= H["drop"]) / np.float32(1 - H["drop"])
            scores = np.einsum("fnk,fn->nk", w.take(cells), keep)
            odds = np.zeros((*real.shape, len(intent.tags)))
            odds[..., 0] = 1
            odds[real] = np.exp((scores - scores.max(1, keepdims=True)).astype(float))
            p, moves = expectations(odds.transpose(1, 0, 2), np.exp(self._moves(intent)))
            error = p.transpose(1, 0, 2)[real].astype(np.float32)
            error[np.arange(len(error)), gold[real]] -= 1
            np.subtract.at(moves, (np.roll(gold, 1, 1), gold), 1)
            np.subtract.at(w, cells.ravel(), (keep[:, :, None] * (error * rate)).ravel())
            w[intent.keys % self._size] -= rate * moves
        return self

    def _moves(self, intent):
        return np.where(intent.allowed, self._weights[intent.keys % self._size].sum(0, float), -np.inf)

    def _emissions(self, tokens, name):
        rows = _features(tokens, name) % self._size
        return self._weights.take(rows.T[:, :, None] + self._intents[name].tags).sum(0, float)

    def scores(self, tokens: Sequence[str], intent: str) -> Floats:
        known = self._intents[intent]
        odds = np.exp(np.vstack([self._emissions(tokens, intent), np.zeros(len(known.tags))]))
        out = np.full((len(tokens), len(self.tags)), MASKED, np.float32)
        out[:, known.tags] = np.log(expectations(odds[:, None], np.exp(self._moves(known)))[0][:-1, 0] + 1e-30)
        return out

    def tag(self, tokens: Sequence[str], intent: str) -> list[str]:
        known = self._intents[intent]
        return [known.names[i] for i in best_path(self._emissions(tokens, intent), self._moves(known))]

    def arrays(self) -> dict[str, NDArray[Any]]:
        return {"tags": np.array(self.tags), "intents": np.array(list(self._intents)), "had": self._had, "weights": self._weights}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        tags, intents = names(arrays, "tags"), names(arrays, "intents")
        had = checked(arrays, "had", np.bool_, len(intents), len(tags))
        return cls(tags, intents, had, checked(arrays, "weights", np.float32, None))
