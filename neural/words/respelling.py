"""Which known word a strange one stands for: a slip, shorthand, two words run together, or another script."""

import re
from collections.abc import Callable, Collection

from msgspec.structs import replace

from bela.engine.reading.lexicon import grammar, small_words
from bela.engine.reading.spelling import SHORTEST, VOWELS, Speller, is_slip

from .thesaurus import Word

LONG_ENOUGH = 6
"""A shorter word is one slip away from too many others, unless it is the app's own."""


class Respeller:
    """`own` are the app's words, and `near` the synonyms of those."""

    def __init__(self, word: Callable[[str], Word], own: Collection[str], near: Collection[str]) -> None:
        self._word, self._own = word, own
        polite = [text for text in grammar("polite").words if len(text) >= LONG_ENOUGH]
        self._speller = Speller(sorted({*own, *near, *polite}))
        self._squeezed = {_squeeze(text): text for text in sorted({*own, *grammar("polite", "pronoun").words})}
        self._by_initial: dict[str, list[str]] = {}
        for text in sorted(own):
            self._by_initial.setdefault(text[0], []).append(text)

    def drawn_out(self, text: str) -> Word | None:
        """The word that differs only in its doubled letters."""
        known = self._squeezed.get(_squeeze(text))
        return self._word(known) if known else None

    def respell(self, text: str) -> Word | None:
        return (
            self._compound(text) or self._undone(text) or self._slip(text) or self._shorthand(text) or self._swap(text)
        )

    def _compound(self, text: str) -> Word | None:
        for cut in range(SHORTEST - 1, len(text) - 2):
            if text[:cut] in self._own and text[cut:] in self._own:
                first, second = self._word(text[:cut]), self._word(text[cut:])
                return replace(second, text=text, senses=first.senses | second.senses)
        return None

    def _undone(self, text: str) -> Word | None:
        """To unassign is close to "assign" in spelling, and the opposite in meaning."""
        undoes = any(
            text.startswith(prefix) and text[len(prefix) :] in self._own for prefix in grammar("undoing").words
        )
        return replace(self._word("undo"), text=text) if undoes else None

    def _slip(self, text: str) -> Word | None:
        if (len(text) < SHORTEST - 1 and text.isascii()) or not (near := self._speller.near(text)):
            return None
        best = min(near, key=lambda known: (near[known], known not in self._own, known))
        alone = len({known[:SHORTEST] for known in near if known in self._own}) <= 1
        if not text.isascii():  # consonants alone may name a thing, but are too little to act on
            likely = best in self._own and not self._word(best).acts
        else:
            likely = is_slip(text, best) or (len(text) == len(best) - 1 and text[0] == best[0])
        return replace(self._word(best), sure=alone and likely and (best in self._own or len(best) >= LONG_ENOUGH))

    def _shorthand(self, text: str) -> Word | None:
        if not (full := [known for known in self._by_initial.get(text[0], ()) if _shortens(text, known)]):
            return None
        return replace(self._word(min(full, key=len)), sure=len({known[:SHORTEST] for known in full}) == 1)

    def _swap(self, text: str) -> Word | None:
        swapped = (text[:at] + text[at + 1] + text[at] + text[at + 2 :] for at in range(len(text) - 1))
        return next((self._word(other) for other in swapped if len(text) > 2 and other in small_words()), None)


def _squeeze(text: str) -> str:
    return re.sub(r"(.)\1+", r"\1", text)


def _shortens(short: str, word: str) -> bool:
    """Whether one word is shorthand for another: its beginning, or its consonants."""
    if not 1 < len(short) < len(word):
        return False
    if word.startswith(short):
        return len(short) > 2
    letters = iter(word)
    in_order = all(letter in letters for letter in short)
    return in_order and VOWELS.isdisjoint(short[1:]) and (len(short) > 2 or short[-1] == word[-1])
