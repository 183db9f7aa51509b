"""A sentence as words and set phrases, with misspellings and shorthand put right."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from bela.engine.languages import DEFAULT
from bela.engine.reading.lexicon import Words, grammar, is_ordinary, small_words
from bela.engine.reading.phrases import first_words
from bela.engine.reading.spelling import SHORTEST, VOWELS, Speller, is_slip
from bela.engine.reading.text import Token

from .thesaurus import ROOT, Word, thesaurus

REMEMBERED_WORDS = 8192
LONGEST_PHRASE = 5
FURTHEST_PARTICLE = 5
INSIDE_PHRASES = frozenset("-/_")


class Term(Struct, frozen=True, gc=False):
    """A word at its place among the tokens."""

    word: Word
    start: int
    end: int


class Vocabulary:
    """`own` holds the app's words and phrases. A strange word is first compared with them.

    No general phrase swallows one of the `options` of the app's choices.
    """

    def __init__(self, own: Collection[Words], options: Collection[Words]) -> None:
        general = thesaurus()
        self._options = {words[0] for words in options if len(words) == 1}
        self.word = lru_cache(REMEMBERED_WORDS)(general.word)
        self._bare = lru_cache(REMEMBERED_WORDS)(general.bare)
        self._respelt = lru_cache(REMEMBERED_WORDS)(self._respell)
        self._stems = lru_cache(REMEMBERED_WORDS)(lambda word: (word, *(stem for *_, stem in general.stems(word))))
        self._own = {word for phrase in own for word in phrase if word.isalpha()} - small_words().words
        self._joined = {"".join(phrase): phrase for phrase in own}
        self._phrases = {" ".join(phrase) for phrase in own}.union(general.senses, general.kinds)
        self._openings = {text.partition(" ")[0] for text in self._phrases if " " in text}
        self._in_phrases = {word for text in self._phrases if " " in text for word in text.split()}
        self._of_values = first_words(
            "number", "scale", "month", "weekday", "day", "ordinal_ending", "half_day", "unit"
        )
        self._senses = {sense for phrase in own for sense in self.word(phrase).senses}
        near = {text for key in self._senses for code, text in general.members.get(key, ()) if code == DEFAULT}
        self._speller = Speller(
            sorted(
                self._own.union(
                    filter(str.isalpha, near), (w for w in grammar("polite").words if len(w) > SHORTEST + 1)
                )
            )
        )
        self._by_initial: dict[str, list[str]] = {}
        for word in sorted(self._own):
            self._by_initial.setdefault(word[0], []).append(word)

    def terms(self, tokens: Sequence[Token], is_name: Callable[[str], bool] | None = None) -> list[Term]:
        """One term after another, covering every token. Spelling is put right only with `is_name`, which spares names."""
        words = [self._spelt(token, is_name) if is_name else self.word((token.text,)) for token in tokens]
        terms, at = [], 0
        while at < len(tokens):
            terms.append(term := self._phrase(tokens, words, at) or Term(words[at], at, at + 1))
            at = term.end
        return self._join_particles(terms)

    def is_own(self, word: Word) -> bool:
        return word.text in self._own or any(ROOT + stem in self._senses for stem in self._stems(word.text))

    def _spelt(self, token: Token, is_name: Callable[[str], bool]) -> Word:
        word = self.word((token.text,))
        if (
            word.known
            and word.form != "plain"
            and not self.is_own(word)
            and token.text not in self._phrases
            and is_name(token.text)
        ):
            return self._bare(token.text)  # a name that only happens to end like a verb
        if word.known or token.kind != "word":
            return word
        better = self._respelt(token.text)
        return word if better is word or is_name(token.text) else better

    def _respell(self, text: str) -> Word:
        word = self.word((text,))
        if text in self._joined:
            return self.word(self._joined[text])
        if self.is_own(word) or is_ordinary(text) or text in self._of_values:
            return word
        if not self._in_phrases.isdisjoint(self._stems(text)):
            return word
        for cut in range(SHORTEST - 1, len(text) - 2):
            if text[:cut] in self._own and text[cut:] in self._own:  # two of the app's words, run together
                first, second = self.word((text[:cut],)), self.word((text[cut:],))
                return replace(second, text=text, senses=first.senses | second.senses)
        for (prefix,) in grammar("undoing").all:
            if (
                text.startswith(prefix)
                and len(rest := text[len(prefix) :]) >= SHORTEST
                and self.is_own(self.word((rest,)))
            ):
                return replace(self.word(("undo",)), text=text)
        if near := self._speller.near(text) if len(text) >= SHORTEST - 1 else self._sounds_like(text):
            best = min(near, key=lambda known: (near[known], known not in self._own, known))
            rivals = sum(near[known] == near[best] and known in self._own for known in near) > 1
            sure = not rivals and (
                is_slip(text, best)
                or (len(text) == len(best) - 1 and text[0] == best[0])
                or _shortens(text, best)
                or self._is_noun_by_sound(text, best)
            )
            return replace(self.word((best,)), sure=sure and (best in self._own or len(best) > SHORTEST + 1))
        if len(short := [known for known in self._by_initial.get(text[0], ()) if _shortens(text, known)]) > 0:
            alike = len({known[:SHORTEST] for known in short}) == 1
            return replace(self.word((min(short, key=len),)), sure=alike)
        swapped = (text[:at] + text[at + 1] + text[at] + text[at + 2 :] for at in range(len(text) - 1))
        return next((self.word((other,)) for other in swapped if len(text) > 2 and other in small_words()), word)

    def _sounds_like(self, text: str) -> dict[str, int]:
        return {} if text.isascii() else self._speller.near(text)

    def _is_noun_by_sound(self, text: str, known: str) -> bool:
        return not text.isascii() and known in self._own and not self.word((known,)).acts

    def _phrase(self, tokens: Sequence[Token], words: list[Word], start: int) -> Term | None:
        """The longest set phrase that begins at a token. Its first and last words may have endings."""
        firsts = [stem for stem in self._stems(words[start].text) if stem in self._openings]
        found, parts, sure = None, [words[start].text], words[start].sure
        for at in range(start + 1, min(len(tokens), start + (2 * LONGEST_PHRASE if firsts else 3))):
            if tokens[at].text in INSIDE_PHRASES and tokens[at].glued:
                continue
            parts.append(words[at].text)
            sure = sure and words[at].sure
            middle = " ".join(["", *parts[1:-1], ""])
            if any(first + middle + last in self._phrases for first in firsts for last in self._stems(parts[-1])):
                word = self.word(tuple(parts))
                hides = (
                    not self._options.isdisjoint(parts)
                    and "negation" not in word.kinds
                    and word.kinds.isdisjoint({"polite", "request"})
                )
                if (word.known and not hides) or "".join(parts) in self._joined:
                    found = Term(word if sure else replace(word, sure=False), start, at + 1)
            elif len(parts) == 2 and len(parts[0]) > 1 and (own := self._joined.get("".join(parts))):
                found = Term(self.word(own), start, at + 1)
            if len(parts) == LONGEST_PHRASE:
                break
        return found

    def _join_particles(self, terms: list[Term]) -> list[Term]:
        """Read "sign them out" as "sign out", if that means something to the app."""
        for at, term in enumerate(terms):
            opens = term.word.acts or (term.word.text in self._openings and not term.word.kinds)
            if not opens or term.end - term.start > 1:
                continue
            for later, half in enumerate(terms[at + 2 : at + 2 + FURTHEST_PARTICLE], at + 2):
                if "particle" not in half.word.kinds or half.word.text in self._options:
                    continue
                whole = self.word((term.word.text, "in" if half.word.text == "into" else half.word.text))
                hints = (
                    self._senses.intersection(whole.senses) - term.word.senses.keys()
                    if "place" not in half.word.kinds or not term.word.kinds
                    else ()
                )
                if (
                    any(sense[0] != ROOT for sense in hints)
                    or whole.meanings & thesaurus().reversals - term.word.meanings
                ):
                    # Before a value, "in" and "on" may just say where.
                    ends = later + 1 == len(terms) or not terms[later + 1].word.text.isalnum()
                    sure = term.word.sure and ("place" not in half.word.kinds or ends)
                    terms[at] = replace(term, word=replace(whole, sure=sure))
                    terms[later] = replace(half, word=replace(half.word, kinds=half.word.kinds | {"filler"}))
                    break
        return terms


def _shortens(short: str, word: str) -> bool:
    """Whether one word is shorthand for another: its beginning, or its consonants."""
    if not 1 < len(short) < len(word) or short[0] != word[0]:
        return False
    if word.startswith(short):
        return len(short) > 2
    letters = iter(word)
    return (
        VOWELS.isdisjoint(short[1:])
        and all(letter in letters for letter in short)
        and (len(short) > 2 or short[-1] == word[-1])
    )
