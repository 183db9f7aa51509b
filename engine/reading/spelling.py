"""Which known words a misspelt one may stand for."""

from collections.abc import Iterable

from rapidfuzz import process
from rapidfuzz.distance import OSA

SHORTEST = 4
LONG = 8
"""From this length on, a word may hold two slips."""
VOWELS = frozenset("aeiouy")


class Speller:
    def __init__(self, words: Iterable[str]) -> None:
        # One slip leaves either the first letter or the last in place, so only those shelves are searched.
        self._shelves: dict[tuple[int, str], list[str]] = {}
        for word in words:
            if len(word) >= SHORTEST and not word.isdigit():
                self._shelves.setdefault((len(word), word[0]), []).append(word)
                self._shelves.setdefault((-len(word), word[-1]), []).append(word)

    def near(self, word: str) -> dict[str, int]:
        """The known words within reach, each with its number of slips."""
        found: dict[str, int] = {}
        reach = 2 if len(word) >= LONG else 1
        for length in range(len(word) - reach, len(word) + reach + 1):
            for key in ((length, word[0]), (-length, word[-1])):
                if shelf := self._shelves.get(key):
                    close = process.extract(word, shelf, scorer=OSA.distance, score_cutoff=reach, limit=8)
                    found.update((known, int(slips)) for known, slips, _ in close)
        return found


def is_slip(typed: str, known: str) -> bool:
    """Whether a near miss looks like a slip of the finger. Saba for Sara is more likely another name."""
    if typed[0] != known[0] and sorted(typed) != sorted(known):
        return False
    if len(known) >= LONG - 1 or sorted(typed) == sorted(known):
        return True
    if len(typed) != len(known):
        return len(typed) >= SHORTEST
    return len(known) > SHORTEST and all(a == b or {a, b} <= VOWELS for a, b in zip(typed, known, strict=True))
