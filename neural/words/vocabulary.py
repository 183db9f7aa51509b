"""A sentence as words and set phrases."""

from collections.abc import Callable, Collection, Sequence
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from bela.engine.languages import DEFAULT
from bela.engine.reading.lexicon import Words, is_ordinary, small_words
from bela.engine.reading.phrases import first_words
from bela.engine.reading.text import Token

from .respelling import Respeller
from .thesaurus import ROOT, Word, thesaurus

REMEMBERED_WORDS = 768
"""Each takes about 2 kB in all, and a worker meets ever more of them."""
LONGEST_PHRASE = 5
FURTHEST_PARTICLE = 5
INSIDE_PHRASES = frozenset("-/_")
VALUE_WORDS = ("number", "scale", "month", "weekday", "day", "ordinal_ending", "half_day", "oclock", "unit")


class Term(Struct, frozen=True, gc=False):
    """A word at its place among the tokens."""

    word: Word
    start: int
    end: int


class Vocabulary:
    """`own` holds the app's words and phrases. No general phrase swallows one of the `options` of its choices."""

    def __init__(self, own: Collection[Words], options: Collection[Words]) -> None:
        general, remembered = thesaurus(), lru_cache(REMEMBERED_WORDS)
        self.word = remembered(general.word)
        self._bare = remembered(general.bare)
        self._respelt = remembered(self._respell)
        self._stems = remembered(lambda word: (word, *(stem for *_, stem in general.stems(word))))
        self._options = {words[0] for words in options if len(words) == 1}
        self._joined = {"".join(phrase): phrase for phrase in own}
        self._senses = {sense for phrase in own for sense in self.word(phrase).senses}
        self._phrases = {" ".join(phrase) for phrase in own}.union(general.senses, general.kinds)
        phrases = [text.split() for text in self._phrases if " " in text]
        self._openings = {words[0] for words in phrases}
        self._meant = first_words(*VALUE_WORDS).union(*phrases)
        near = {text for key in self._senses for code, text in general.members.get(key, ()) if code == DEFAULT}
        words = {word for phrase in own for word in phrase if word.isalpha()} - small_words().words
        words |= {text for text, phrase in self._joined.items() if len(phrase) == 2 and text.isalpha()}
        self._respeller = Respeller(
            lambda text: self.word(self._joined.get(text, (text,))), words, list(filter(str.isalpha, near))
        )

    def terms(self, tokens: Sequence[Token], is_name: Callable[[str], bool] | None = None) -> list[Term]:
        """Terms that cover every token. With `is_name`, the spelling of all other words is put right."""
        words = [self._spelt(token, is_name) if is_name else self.word((token.text,)) for token in tokens]
        terms, at = [], 0
        while at < len(tokens):
            terms.append(term := self._phrase(tokens, words, at) or Term(words[at], at, at + 1))
            at = term.end
        for at in range(len(terms)):
            self._join_particle(terms, at)
        return terms

    def _is_own(self, text: str) -> bool:
        return any(sense[0] == ROOT and sense in self._senses for sense in self.word((text,)).senses)

    def _spelt(self, token: Token, is_name: Callable[[str], bool]) -> Word:
        text = token.text
        word = self.word((text,))
        if word.form != "plain" and text not in self._phrases and not self._is_own(text) and is_name(text):
            return self._bare(text)  # a name that only happens to end like a verb
        if word.known or token.kind != "word":
            return word
        better = self._respelt(text)
        return better if better and not is_name(text) else word

    def _respell(self, text: str) -> Word | None:
        if text in self._joined:
            return self.word(self._joined[text])
        if is_ordinary(text) or text in self._meant or self._is_own(text):
            return None
        inflected = not self._meant.isdisjoint(self._stems(text))
        return self._respeller.drawn_out(text) or (None if inflected else self._respeller.respell(text))

    def _phrase(self, tokens: Sequence[Token], words: list[Word], start: int) -> Term | None:
        """The longest set phrase that begins at a token. Its first and last words may have endings."""
        firsts = [stem for stem in self._stems(words[start].text) if stem in self._openings]
        found, parts, sure = None, [words[start].text], words[start].sure
        for at in range(start + 1, min(len(tokens), start + (LONGEST_PHRASE if firsts else 3))):
            if tokens[at].text in INSIDE_PHRASES and tokens[at].glued:
                continue
            parts.append(words[at].text)
            sure = sure and words[at].sure
            middle, own = " ".join(["", *parts[1:-1], ""]), self._joined.get("".join(parts))
            if own and len(parts[0]) > 1:
                found = Term(self.word(own), start, at + 1)
            elif any(first + middle + last in self._phrases for first in firsts for last in self._stems(parts[-1])):
                word = self.word(tuple(parts))
                if word.known and (self._options.isdisjoint(parts) or word.is_any("negation", "polite", "request")):
                    found = Term(word if sure else replace(word, sure=False), start, at + 1)
        return found

    def _join_particle(self, terms: list[Term], at: int) -> None:
        """Read "sign them out" as "sign out", if that means something to the app."""
        verb = terms[at].word
        if " " in verb.text or not (verb.acts or (verb.text in self._openings and not verb.empty)):
            return
        for later, half in enumerate(terms[at + 2 : at + 2 + FURTHEST_PARTICLE], at + 2):
            if "particle" not in half.word.kinds or half.word.text in self._options:
                continue
            whole, says_where = self.word((verb.text, half.word.text)), "place" in half.word.kinds
            new = {sense for sense in whole.senses.keys() - verb.senses.keys() if sense[0] != ROOT}
            if (new & self._senses and not (says_where and verb.kinds)) or new & whole.meanings & thesaurus().reversals:
                ends = later + 1 == len(terms) or not terms[later + 1].word.text.isalnum()
                ends = ends or terms[later + 1].word.is_any("target")
                terms[at] = replace(terms[at], word=replace(whole, sure=verb.sure and (ends or not says_where)))
                terms[later] = replace(half, word=replace(half.word, kinds=half.word.kinds | {"joined"}))
                return
