"""The general meanings of words and phrases, from the language files."""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from msgspec import Struct

from bela.engine.languages import DEFAULT, languages
from bela.engine.reading.lexicon import Words, is_ordinary, listed, markers
from bela.engine.reading.text import fold

SURE = 1.0
LOOSE = 0.55
ROOT = "="
"""Marks a sense that is the word's own stem. Every other sense is a key of the thesaurus."""
EMPTY = frozenset({"before", "after", "article", "numbering", "joiner", "pronoun", "auxiliary", "copula"}).union(
    {"polite", "request", "filler"}
)
"""The classes of words that say nothing of which tool is meant."""
MARKERS = frozenset({"retraction", "negation", "condition", "question", "past", "future", "quotation", "alternative"})
APART = ("yes", "no", "cancel", "undoing", "closing", "introducing", "giving", "belonging", "remaining", "shortage")
"""Classes of [grammar] that say nothing about a word inside a sentence."""

Form = Literal["plain", "past", "ongoing"]
Senses = dict[str, float]
_FORMS: dict[str, Form] = {"past": "past", "ongoing": "ongoing"}


class Word(Struct, frozen=True, eq=False):
    """A word or a set phrase."""

    text: str
    kinds: frozenset[str]
    """Its classes in [grammar]."""
    senses: Senses
    form: Form
    meanings: frozenset[str]
    """The keys of the thesaurus that it surely has."""
    acts: bool
    """It can name an action."""
    known: bool
    """The language files have it."""
    sure: bool = True
    """False if it was misspelt in a way that leaves doubt."""

    def is_any(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)

    @property
    def empty(self) -> bool:
        """It adds nothing to any request."""
        return not self.kinds.isdisjoint(EMPTY) and self.kinds.isdisjoint(MARKERS)


def merge(senses: Senses, more: Senses, most: float = SURE) -> None:
    for sense, strength in more.items():
        senses[sense] = max(senses.get(sense, 0), min(strength, most))


def _members(entry: str) -> Iterator[tuple[str, float]]:
    for phrase in listed(entry):
        yield " ".join(filter(str.isalnum, phrase)) or phrase[-1], LOOSE if phrase[0] == "~" else SURE


class Thesaurus:
    def __init__(self) -> None:
        self.senses: dict[str, Senses] = {}
        self.kinds: dict[str, set[str]] = {}
        self.members: dict[str, list[tuple[str, str]]] = {}
        """The language and the text of each phrase that surely has a meaning."""
        self._languages: dict[str, tuple[str, ...]] = {}
        self._endings: dict[str, list[tuple[str, str, str]]] = {}
        self._irregular: dict[str, tuple[str, str]] = {}
        for code, tables in languages().items():
            self._add_words(code, tables)
            self._add_forms(code, tables)
        default = languages()[DEFAULT]
        self._everyday = frozenset(default["vocabulary"]["common"].split()).union(
            text for text, codes in self._languages.items() if set(codes) == {DEFAULT}
        )
        """The words of the default language, in which no other language's endings are looked for."""
        self.reversals = frozenset(default["reversals"])
        self.actions = self.reversals.union(default["actions"])
        self.related, self.opposites = (
            {key: _keys(entry) for key, entry in default[name].items()} for name in ("related", "opposites")
        )
        groups = (
            frozenset(_keys(default["meanings"][name]))
            for name in ("events", "taking", "filing", "plans", "destroying")
        )
        self.events, self.taking, self.filing, self.plans, self.destroying = groups
        self.infinitives = tuple(
            fold(e) for tables in languages().values() for e in tables.get("endings", {}).get("infinitive", ())
        )

    def _add_words(self, code: str, tables: dict[str, Any]) -> None:
        for name in ("actions", "reversals", "things"):
            for key, entry in tables.get(name, {}).items():
                for text, strength in _members(entry):
                    for spelling in (text, text.replace(" ", "")):
                        if spelling == text or not is_ordinary(spelling):
                            merge(self.senses.setdefault(spelling, {}), {key: strength})
                            self._languages[spelling] = (*self._languages.get(spelling, ()), code)
                    if strength == SURE:
                        self.members.setdefault(key, []).append((code, text))
        for kind, entry in tables.get("grammar", {}).items():
            for phrase in listed(entry) if kind not in APART else ():
                self.kinds.setdefault(" ".join(phrase), set()).add(kind)

    def _add_forms(self, code: str, tables: dict[str, Any]) -> None:
        for form, table in tables.get("endings", {}).items():
            for ending, plains in table.items():
                self._endings.setdefault(fold(ending), []).extend((code, form, fold(plain)) for plain in plains)
        for word, stem in listed(tables.get("irregular", {}).get("past", "")):
            self._irregular[word] = code, stem

    def stems(self, word: str) -> Iterator[tuple[str, str, str]]:
        """The language, the form and the stem for each way to take an ending off."""
        if word in self._irregular:
            yield self._irregular[word][0], "past", self._irregular[word][1]
        for cut in range(max(2, len(word) - 5), len(word)):
            for code, form, plain in self._endings.get(word[cut:], ()):
                if (
                    len(stem := word[:cut] + plain) > 2
                    or (form == "plural" and code == DEFAULT)
                    or (stem in self.senses and form != "derived")
                ):
                    yield code, form, stem
                    if form == "plural" and code == DEFAULT:  # "fittings" come from "fit"
                        yield from ((c, "derived", root) for c, f, root in self.stems(stem) if f == "ongoing")
                if not plain and cut > 3 and word[cut - 1] == word[cut - 2]:
                    yield code, form, word[: cut - 1]

    def word(self, words: Words) -> Word:
        text = " ".join(words)
        senses, kinds = dict(self.senses.get(text, {})), set(self.kinds.get(text, ()))
        as_listed = bool(kinds) or not self.actions.isdisjoint(senses)
        senses[ROOT + "".join(words)] = SURE
        form: Form = "plain"
        known = text in self.senses
        for code, ending, stem in self._stemmed(words) if not (kinds and text not in self.senses) else ():
            most = LOOSE if ending == "derived" else SURE
            found = code in self._languages.get(stem, ()) and not (ending == "derived" and text in self.senses)
            if found := found and (code == DEFAULT or text not in self._everyday):
                merge(senses, self.senses[stem], most)
                known = known or ending != "derived" or is_ordinary(text)  # else it may as well be a slip
            if code == DEFAULT:
                merge(senses, {ROOT + stem.replace(" ", ""): most})
                kinds |= self.kinds.get(stem, set()) & {"unit", "measure", "people"} if ending == "plural" else set()
            if (found or code == DEFAULT) and (not as_listed or text in self._irregular):
                form = _FORMS.get(ending, form)
        if any("done" in self.kinds.get(part, ()) for part in (text, words[-1])):
            form = "past"
        if len(words) > 1 and not kinds:
            self._add_parts(words, senses, kinds)
        general = [sense for sense in senses if sense[0] != ROOT]
        meanings = frozenset(sense for sense in general if senses[sense] == SURE)
        acts = not self.actions.isdisjoint(general)
        return Word(text, frozenset(kinds), senses, form, meanings, acts, known or bool(kinds))

    def bare(self, text: str) -> Word:
        """A word with no meaning but itself."""
        return Word(text, frozenset(), {ROOT + text: SURE}, "plain", frozenset(), acts=False, known=False)

    def _stemmed(self, words: Words) -> Iterator[tuple[str, str, str]]:
        for at in {0, len(words) - 1}:
            for code, form, stem in self.stems(words[at]):
                yield code, form, " ".join((*words[:at], stem, *words[at + 1 :]))

    def _add_parts(self, words: Words, senses: Senses, kinds: set[str]) -> None:
        """A phrase keeps the warnings of its words, and a hint of their meaning."""
        for found in markers().find(words):
            kinds |= self.kinds[" ".join(words[found.start : found.stop])] & MARKERS
        if "negation" not in kinds:
            merge(senses, {ROOT + word: LOOSE for word in words if word not in self.kinds})


def _keys(entry: str) -> Senses:
    return {key.strip("~"): LOOSE if key[0] == "~" else SURE for key in entry.replace(",", " ").split()}


@cache
def thesaurus() -> Thesaurus:
    return Thesaurus()
