"""What the models see of a sentence. Every feature is a 32-bit hash, the same in every process."""

import re
import struct
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

Keys = NDArray[np.uint32]

EDGE = "<>"  # stands before the first token and after the last
LONGEST_WORD = 40  # no more of a token is read, which bounds the caches


def hashed(text: str) -> int:
    return crc32(text.encode("utf-8", "surrogatepass"))


# A sentence as a whole. The two lowest bits of a key say which kind of feature it is.

WORD, FRAGMENT, PAIR, NEAR_PAIR = range(4)
KIND = 3
NEAR = 6  # words up to this far apart make a pair, in either order
_REST = (2**30 - 1) ^ KIND  # leaves room to add three keys without touching the kind or passing 32 bits


def sentence_features(tokens: Sequence[str]) -> Keys:
    """The words, their character n-grams, the adjacent pairs and the nearby pairs."""
    own = [_word_features(token[:LONGEST_WORD]) for token in tokens]
    words = [word for word, _ in own]
    pairs = [first + 2 * second + PAIR for first, second in pairwise([0, *words, 0])]
    pairs += [word + other + NEAR_PAIR for i, word in enumerate(words, 1) for other in words[i : i + NEAR]]
    return np.frombuffer(b"".join([fragments for _, fragments in own]) + _packed(words + pairs), np.uint32)


@lru_cache(maxsize=1024)
def _word_features(token: str) -> tuple[int, bytes]:
    if _is_value_type(token):
        return hashed(token) & _REST | WORD, b""
    word = f" {token.lower()} "
    fragments = [hashed(word[i : i + n]) & _REST | FRAGMENT for n in (2, 3, 4) for i in range(len(word) - n + 1)]
    return hashed(word) & _REST | WORD, _packed(fragments)


# A token in its place. Each template is one feature, which joins traits of the tokens at the given distances.

_TRAITS = ("word", "shape", "prefix", "suffix", "ending", "turn")
_REACH = 2
_TEMPLATES = (
    *("", "word-2", "word-1", "word+0", "word+1", "word+2", "prefix+0", "suffix+0", "ending+0"),
    *("word-2 word-1", "word-1 word+0", "word+0 word+1", "word+1 word+2", "word-1 shape+0", "shape+0 word+1"),
    *("shape+0", "shape-1 shape+0", "shape+0 shape+1", "shape-1 shape+0 shape+1"),
    *("intent shape+0", "intent word-1", "intent word+0 turn+0", "intent word+1"),
)


def _factor(template: str, part: str) -> int:
    return hashed(f"{part} of {template}") | 1 if part in template.split() else 0


# A key is a sum of hashes times odd factors, so one product of matrices makes every key of every token.
_PARTS = [f"{trait}{distance:+}" for distance in range(-_REACH, _REACH + 1) for trait in _TRAITS]
_FACTORS = np.array([[_factor(template, part) for part in _PARTS] for template in _TEMPLATES], np.uint32)


def intent_salts(intent: str) -> Keys:
    """What each template adds to its keys under this intent."""
    return np.array([[hashed(template.replace("intent", f"({intent})"))] for template in _TEMPLATES], np.uint32)


def token_features(sentences: Sequence[Sequence[str]], salts: Keys) -> Keys:
    """Keys as templates x tokens, for the tokens of all the sentences in a row."""
    gap = [_traits(EDGE, False)] * _REACH
    rows = gap.copy()
    starts: list[int] = []
    for tokens in sentences:
        starts += range(len(rows) - _REACH, len(rows) - _REACH + len(tokens))
        seen = set()
        for token in tokens:
            rows.append(_traits(token[:LONGEST_WORD], token in seen))
            seen.add(token)
        rows += gap
    shape, strides = (len(rows) - 2 * _REACH, len(_PARTS)), (len(gap[0]), 4)
    windows: Keys = np.ndarray(shape, np.uint32, b"".join(rows), strides=strides)
    keys: Keys = np.einsum("tp,np->tn", _FACTORS, windows.take(starts, 0)) + salts
    return keys


@lru_cache(maxsize=1024)
def _traits(token: str, repeated: bool) -> bytes:
    """The hashes of _TRAITS. The turn tells the first of two like tokens from the second."""
    if _is_value_type(token):
        # Order is often all that gives two values of one type their roles, so the turn is part of the shape too.
        whole = hashed(token)
        return _packed([whole, whole ^ repeated, whole, whole, whole, repeated])
    word = token.lower()
    letters = "".join("0" if c.isdigit() else "A" if c.isupper() else "a" if c.isalpha() else c for c in token)
    shape = re.sub(r"(\D)\1+", r"\1", letters)
    return _packed([*map(hashed, (word, shape, word[:3], word[-3:], word[-2:])), repeated])


def _packed(keys: Sequence[int]) -> bytes:
    """Joining bytes makes an array several times faster than converting a list does."""
    return struct.pack(f"={len(keys)}I", *keys)


def _is_value_type(token: str) -> bool:
    return token.startswith("<")
