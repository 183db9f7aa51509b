"""What the models see of a token. Every feature is a 32-bit hash, the same in every process."""

import re
from functools import lru_cache
from itertools import pairwise
from collections.abc import Sequence
from zlib import crc32

EDGE = "<>"  # stands before the first token and after the last


def hashed(text: str) -> int:
    return crc32(text.encode("utf-8", "surrogatepass"))


def is_value_type(token: str) -> bool:
    return token.startswith("<")


def fragments(token: str) -> list[int]:
    if is_value_type(token):
        return []
    word = f" {token.lower()} "
    return [hashed("c" + word[i : i + n]) for n in (2, 3, 4, 5) for i in range(len(word) - n + 1)]


TRAITS = ("word", "shape", "prefix", "suffix", "ending")


@lru_cache(maxsize=4096)
def traits(token: str) -> tuple[int, ...]:
    if is_value_type(token):
        return (hashed(token),) * len(TRAITS)
    word = token.lower()
    shape = "".join("0" if c.isdigit() else "A" if c.isupper() else "a" if c.isalpha() else c for c in token)
    return tuple(map(hashed, (word, re.sub(r"(\D)\1+", r"\1", shape), word[:3], word[-3:], word[-2:])))
