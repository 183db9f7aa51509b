"""The general words of every language, as sets that are quick to ask."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache

from ..languages import languages
from .text import fold, tokenise

Words = tuple[str, ...]


def words_of(text: str) -> Words:
    return tuple(token.text for token in tokenise(text))


def listed(entry: str) -> list[Words]:
    """The phrases of a language file's entry, which commas part."""
    phrases = (phrase.strip() for phrase in entry.split(","))
    return [(phrase,) if phrase.isascii() and phrase.isalpha() else words_of(phrase) for phrase in phrases if phrase]


class Phrases:
    """A set of words and phrases."""

    def __init__(self, phrases: Iterable[Words]) -> None:
        self.all = sorted(set(phrases), key=lambda phrase: (-len(phrase), phrase))
        self.words = frozenset(phrase[0] for phrase in self.all if len(phrase) == 1)
        self._by_first: dict[str, list[Words]] = {}
        for phrase in self.all:
            self._by_first.setdefault(phrase[0], []).append(phrase)

    def __contains__(self, word: str) -> bool:
        return word in self.words

    def end(self, words: Words, start: int) -> int:
        """Where the longest phrase that begins at `start` ends; `start` itself if none does."""
        if start < len(words):
            for phrase in self._by_first.get(words[start], ()):
                if words[start : start + len(phrase)] == phrase:
                    return start + len(phrase)
        return start

    def find(self, words: Words) -> Iterator[range]:
        for start, word in enumerate(words):
            if word in self._by_first and (end := self.end(words, start)) > start:
                yield range(start, end)


@cache
def grammar(*classes: str, table: str = "grammar") -> Phrases:
    """The phrases of these classes of a table, in all languages."""
    entries = (tables.get(table, {}).get(name, "") for tables in languages().values() for name in classes)
    return Phrases(phrase for entry in entries for phrase in listed(entry))


@cache
def links() -> Phrases:
    """The words that tie a value to the rest of a sentence."""
    return grammar("before", "after", "article", "numbering")


@cache
def small_words() -> Phrases:
    """The words that say nothing of which tool or row is meant."""
    return grammar("before", "after", "article", "numbering", "joiner", "pronoun", "auxiliary")


@cache
def markers() -> Phrases:
    """The words that may keep a sentence from being a command."""
    return grammar("negation", "condition", "question", "past", "future", "quotation", "retraction", "alternative")


@cache
def ordinary_words() -> frozenset[str]:
    """The words that are never a misspelling of another."""
    common = (fold(tables.get("vocabulary", {}).get("common", "")).split() for tables in languages().values())
    return small_words().words.union(markers().words, grammar("polite").words, *common)


@cache
def _plurals() -> Sequence[tuple[str, str]]:
    tables = (tables.get("endings", {}).get("plural", {}) for tables in languages().values())
    return [(fold(ending), fold(plain)) for table in tables for ending, plains in table.items() for plain in plains]


@lru_cache(1024)
def stems(word: str) -> list[str]:
    """What the word may be in the singular."""
    return [
        stem for ending, plain in _plurals() if word.endswith(ending) and len(stem := word[: -len(ending)] + plain) > 2
    ]


def is_ordinary(word: str) -> bool:
    ordinary = ordinary_words()
    return word in ordinary or (word.endswith("s") and word[:-1] in ordinary)
