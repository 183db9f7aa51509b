"""Which slot each token fills: a conditional random field, trained with dropout and a margin.

All weights live in one hashed table, so memory stays bounded however many words, intents and tags there are.
A feature's key picks a place in the table, and its weight for a tag lies a fixed distance further on.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from .arrays import Arrays, Floats, checked, names
from .chain import Doubles, best_path, expectations, odds_of, tag_probabilities
from .descent import dropout, schedule
from .features import Keys, hashed, intent_salts, token_features

Example = tuple[Sequence[str], str, Sequence[str]]

MASKED = -1e4  # finite, so that sums and differences of scores stay numbers
BATCH = 16
RATE = 0.1
MOVE_RATE = 0.04
DROPOUT = 0.4
MARGIN = 4.0  # the lead over the other tags that training asks of the right one
SOFTENING = 0.6  # undoes the certainty that the margin adds
SHARING = 0.7  # how strongly B-x and I-x learn from each other
MAX_BITS = 21  # a table of 8 MB


class _Intent:
    """The tags that one intent has, and where their weights lie in the table."""

    def __init__(self, name: str, tags: Sequence[str], had: NDArray[np.bool_]) -> None:
        self.name = name
        self.salts = intent_salts(name)
        self.places = np.flatnonzero(had)
        self.tags = [tags[i] for i in self.places.tolist()]
        # A slot with both a B and an I tag has a third weight, which `to_tags` adds to the other two.
        firsts = [i for i, tag in enumerate(self.tags) if tag.startswith("B-") and f"I{tag[1:]}" in self.tags]
        shared = [[SHARING * (tag[1:] == self.tags[i][1:]) for tag in self.tags] for i in firsts]
        self.distances = np.append(self.places, self.places[firsts] + len(tags))[:, None, None]
        self.to_tags = np.vstack([np.eye(len(self.tags)), *shared])
        self.may_follow = np.array([[_may_follow(a, b) for b in self.tags] for a in self.tags])

    @cached_property
    def move_keys(self) -> Keys:
        """A move has a weight that all intents share and one of this intent's own."""
        keys = [[[hashed(f"{a} {b}{owner}") for b in self.tags] for a in self.tags] for owner in ("", f" {self.name}")]
        return np.array(keys, np.uint32)


class _Batch(NamedTuple):
    """Sentences of one intent, padded with O to one length and once more at each end."""

    intent: _Intent
    keys: Keys  # templates x tokens
    pace: NDArray[np.float16]  # of each key: one that the batch repeats takes smaller steps
    real: NDArray[np.bool_]  # sentences x places: a token and not padding
    gold: NDArray[np.int16]  # sentences x places: the right tag


class SlotTagger:
    def __init__(self, tags: tuple[str, ...], intents: Sequence[str], had: NDArray[np.bool_], weights: Floats) -> None:
        """`had` is intents x tags."""
        self.tags = tags
        self._had = had
        self._weights = weights
        self._shift = 32 - _bits(len(weights), tags)
        self._intents = {name: _Intent(name, tags, row) for name, row in zip(intents, had, strict=True)}
        self._stranger = _Intent("", tags, np.arange(len(tags)) == 0)
        self._settled_moves: dict[_Intent, Doubles] = {}

    @classmethod
    def train(cls, examples: Sequence[Example], seed: int = 0) -> Self:
        """Learn from (tokens, intent, tags), with one tag per token: "O", "B-name" or "I-name"."""
        if not examples:
            raise ValueError("There are no examples to train the slot tagger on. Give it at least one.")
        rng = np.random.default_rng(seed)
        groups = defaultdict(list)
        for i in rng.permutation(len(examples)):
            groups[examples[i][1]].append(_well_tagged(examples[i]))
        used = [{"O"}.union(*(tags for _, _, tags in group)) for group in groups.values()]
        tags = ("O", *sorted(set[str]().union(*used) - {"O"}))
        had = np.array([[tag in own for tag in tags] for own in used])
        bits = min((32 * sum(len(tokens) for tokens, _, _ in examples) + 2**14).bit_length(), MAX_BITS)
        tagger = cls(tags, list(groups), had, np.zeros(2**bits + 2 * len(tags), np.float32))
        batches = [batch for name, group in groups.items() for batch in _batches(tagger._intents[name], group)]
        passes = min(max(8_000 // len(examples), 3), 20)
        for batch, pace in schedule(batches, passes, rng):
            tagger._learn(batch, pace, rng)
        return tagger

    def scores(self, tokens: Sequence[str], intent: str) -> Floats:
        """Tokens x `tags` log-probabilities, given the whole sentence. Tags that the intent never had are MASKED."""
        known = self._intents.get(intent, self._stranger)
        if known not in self._settled_moves:
            self._settled_moves[known] = np.exp(SOFTENING * self._moves(known))
        odds = odds_of(SOFTENING * self._token_scores(tokens, known))
        scores = np.full((len(tokens), len(self.tags)), MASKED, np.float32)
        scores[:, known.places] = np.log(tag_probabilities(odds, self._settled_moves[known]) + 1e-30)
        return scores

    def tag(self, tokens: Sequence[str], intent: str) -> list[str]:
        """The likeliest sequence of tags."""
        known = self._intents.get(intent, self._stranger)
        return [known.tags[i] for i in best_path(self._token_scores(tokens, known), self._moves(known))]

    def arrays(self) -> dict[str, NDArray[Any]]:
        intents = np.array(list(self._intents))
        return {"tags": np.array(self.tags), "intents": intents, "had": self._had, "weights": self._weights}

    @classmethod
    def from_arrays(cls, arrays: Arrays) -> Self:
        tags, intents = names(arrays, "tags"), names(arrays, "intents")
        had = checked(arrays, "had", np.bool_, len(intents), len(tags))
        size = 2 ** _bits(len(checked(arrays, "weights", np.float32, None)), tags) + 2 * len(tags)
        return cls(tags, intents, had, checked(arrays, "weights", np.float32, size))

    def _cells(self, keys: Keys, intent: _Intent) -> NDArray[np.intp]:
        cells: NDArray[np.intp] = (keys >> self._shift).astype(np.intp) + intent.distances
        return cells

    def _token_scores(self, tokens: Sequence[str], intent: _Intent) -> Doubles:
        weights = self._weights.take(self._cells(token_features([tokens], intent.salts), intent))
        scores: Doubles = np.einsum("ctn->nc", weights).dot(intent.to_tags)
        return scores

    def _moves(self, intent: _Intent) -> Doubles:
        return np.where(intent.may_follow, self._weights.take(intent.move_keys >> self._shift).sum(0, float), -np.inf)

    def _learn(self, batch: _Batch, pace: float, rng: "np.random.Generator") -> None:
        intent, real, gold = batch.intent, batch.real, batch.gold
        cells, kept = self._cells(batch.keys, intent), dropout(batch.keys.shape, DROPOUT, rng)
        right = np.arange(kept.shape[1]), gold[real]
        scores = np.einsum("ctn,tn->nc", self._weights.take(cells), kept) @ intent.to_tags
        scores[right] -= MARGIN
        odds = np.zeros((*real.shape, len(intent.tags)))
        odds[..., 0] = 1
        odds[real] = odds_of(scores)
        probabilities, move_error = expectations(odds.swapaxes(0, 1), np.exp(self._moves(intent)))
        error = probabilities.swapaxes(0, 1)[real]
        error[right] -= 1
        np.subtract.at(move_error, (gold[:, :-1], gold[:, 1:]), 1.0)
        steps = (intent.to_tags @ error.T * (RATE * pace)).astype(np.float32)[:, None] * (kept * batch.pace)
        np.subtract.at(self._weights, cells.ravel(), steps.ravel())
        self._weights[intent.move_keys >> self._shift] -= MOVE_RATE * pace * move_error


def _batches(intent: _Intent, examples: Sequence[Example]) -> Iterator[_Batch]:
    if len(intent.tags) == 1:
        return
    numbers = {tag: i for i, tag in enumerate(intent.tags)}
    by_length = sorted(examples, key=lambda example: len(example[0]))
    size = min(1 + len(examples) // 8, BATCH)
    for start in range(0, len(examples), size):
        sentences, _, tags = zip(*by_length[start : start + size], strict=True)
        places = np.arange(len(sentences[-1]) + 2)
        real = (places > 0) & (places <= [[len(tokens)] for tokens in sentences])
        gold = np.zeros(real.shape, np.int16)
        gold[real] = [numbers[tag] for each in tags for tag in each]
        keys = token_features(sentences, intent.salts)
        _, which, repeats = np.unique(keys, return_inverse=True, return_counts=True)
        yield _Batch(intent, keys, (repeats**-0.4).astype(np.float16)[which], real, gold)


def _bits(table_size: int, tags: Sequence[str]) -> int:
    return max(table_size - 2 * len(tags), 2).bit_length() - 1


def _may_follow(previous: str, tag: str) -> bool:
    return tag == "O" or tag[:2] == "B-" or (tag[:2] == "I-" and previous[1:] == tag[1:])


def _well_tagged(example: Example) -> Example:
    tokens, intent, tags = example
    if len(tokens) != len(tags) or not all(_may_follow(*pair) for pair in pairwise(["O", *tags])):
        raise ValueError(
            f"An example of {intent!r} has {len(tokens)} tokens and the tags {list(tags)}. "
            "Give each token one tag: O, B-name, or I-name after a tag of the same name."
        )
    return example
