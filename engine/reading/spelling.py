"""Which known words a misspelt one may stand for."""

import re
from collections.abc import Collection
from functools import cache, cached_property

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..languages import languages
from .text import fold

SHORTEST = 4
LONG = 8
"""From this length on, a word may hold two slips."""
MAX_BY_SOUND = 4000
"""Among more words than this, consonants alone say too little."""
VOWELS = frozenset("aeiouy")


class Speller:
    def __init__(self, words: Collection[str]) -> None:
        self._words = words
        # One slip leaves either the first letter or the last in place, so only those shelves are searched.
        self._shelves: dict[tuple[int, str], list[str]] = {}
        for word in words:
            if len(word) >= SHORTEST and not word.isdigit():
                self._shelves.setdefault((len(word), word[0]), []).append(word)
                self._shelves.setdefault((-len(word), word[-1]), []).append(word)

    def near(self, word: str) -> dict[str, int]:
        """The closest known words within reach, each with its number of slips."""
        if not word.isascii() and (alike := self._by_sound.get(sound(word))):
            return dict.fromkeys(alike, 1)
        if (found := self._within(word, 1)) or len(word) < LONG - 2:
            return found
        found = self._within(word, 2)
        # A shorter word may differ in two letters only if it sounds the same.
        return found if len(word) >= LONG else {known: 2 for known in found if sound(known) == sound(word)}

    def _within(self, word: str, reach: int) -> dict[str, int]:
        found: dict[str, int] = {}
        for length in range(len(word) - reach, len(word) + reach + 1):
            for key in ((length, word[0]), (-length, word[-1]))[: 1 if reach > 1 else 2]:
                close = process.extract(
                    word, self._shelves.get(key, ()), scorer=OSA.distance, score_cutoff=reach, limit=8
                )
                found.update((known, int(slips)) for known, slips, _ in close)
        return found

    @cached_property
    def _by_sound(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for word in self._words if len(self._words) <= MAX_BY_SOUND else ():
            if word.isascii() and word.isalpha() and len(key := sound(word)) > 1:
                found.setdefault(key, []).append(word)
        return found


@cache
def _sounds() -> tuple[re.Pattern[str], dict[str, str]]:
    tables = (tables.get("sounds", {}) for tables in languages().values())
    said = {letters: key for table in tables for key, entry in table.items() for letters in fold(entry).split()}
    return re.compile("|".join(sorted(said, key=len, reverse=True))), said


def sound(word: str) -> str:
    """A word's consonants, which are the same in every script."""
    spellings, said = _sounds()
    return re.sub(r"(.)\1+", r"\1", spellings.sub(lambda found: said[found[0]], word))


def is_near(typed: str, known: str) -> bool:
    return typed.isalpha() and typed[0] == known[0] and OSA.distance(typed, known) <= min(2, len(known) // 2)


def is_slip(typed: str, known: str) -> bool:
    """Whether a near miss looks like a slip of the finger. Saba for Sara is more likely another name."""
    if (
        typed.endswith("s")
        and not known.endswith("s")
        and OSA.distance(typed[:-1], known) <= OSA.distance(typed, known)
    ):
        typed = typed[:-1]
    if typed[0] != known[0] and sorted(typed) != sorted(known):
        return False
    if len(typed) < LONG and OSA.distance(typed, known) > 1:
        return False
    if len(known) >= LONG - 1 or sorted(typed) == sorted(known):
        return True
    if len(typed) != len(known):
        return len(typed) >= SHORTEST
    vowels_only = all(a == b or {a, b} <= VOWELS for a, b in zip(typed, known, strict=True))
    return len(known) > SHORTEST and (vowels_only or sound(typed) == sound(known))
