"""The phrases that values are made of, from table `values` of every language, and their places in a message."""

from collections.abc import Sequence
from functools import cache
from typing import Any

from msgspec import Struct

from ..languages import languages
from .text import Token, tokenise

_DOUBTFUL = "~"
_PAST_THE_END = [""] * 8


class Hit(Struct, frozen=True, gc=False):
    """What some tokens mean, and the index after them."""

    value: Any
    end: int
    sure: bool = True


class _Phrase(Struct, frozen=True):
    texts: list[str]
    glued: tuple[int, ...]
    """The tokens that have no space before them: "2day" is not "2 day"."""
    value: float | str
    sure: bool


def _meaning(key: str) -> float | str:
    try:
        return float(key) if "." in key else int(key)
    except ValueError:
        return key


@cache
def _roles() -> dict[str, dict[str, list[_Phrase]]]:
    """Each role's phrases by their first token, the longest first."""
    roles: dict[str, dict[str, list[_Phrase]]] = {}
    for tables in languages().values():
        for role, entries in tables.get("values", {}).items():
            for key, spellings in (entries if isinstance(entries, dict) else {"": entries}).items():
                for spelling in spellings:
                    tokens = tokenise(spelling.removeprefix(_DOUBTFUL))
                    glued = tuple(i for i, token in enumerate(tokens) if token.glued)
                    phrase = _Phrase([t.text for t in tokens], glued, _meaning(key), spelling[0] != _DOUBTFUL)
                    alike = roles.setdefault(role, {}).setdefault(tokens[0].text, [])
                    alike.append(phrase)
                    alike.sort(key=lambda phrase: -len(phrase.texts))
    return roles


@cache
def first_words(*roles: str) -> frozenset[str]:
    return frozenset(word for role in roles for word in _roles()[role])


@cache
def key_words(*roles: str) -> frozenset[str]:
    """The longest token of each phrase: a message with none of these has no phrase in these roles."""
    phrases = (phrase for role in roles for alike in _roles()[role].values() for phrase in alike)
    return frozenset(max(reversed(phrase.texts), key=lambda text: len(text) * text.isalpha()) for phrase in phrases)


class Phrases:
    """A message, asked what stands at a token index. An index just outside it holds nothing."""

    __slots__ = ("_roles", "texts", "tokens")

    def __init__(self, tokens: Sequence[Token]) -> None:
        self.tokens = tokens
        self.texts = [token.text for token in tokens] + _PAST_THE_END
        self._roles = _roles()

    def take(self, i: int, role: str) -> Hit | None:
        """The longest phrase of a role that starts here."""
        for phrase in self._roles[role].get(self.texts[i], ()):
            end = i + len(phrase.texts)
            if self.texts[i:end] == phrase.texts and (not phrase.glued or all(self.glued(i + n) for n in phrase.glued)):
                return Hit(phrase.value, end, phrase.sure)
        return None

    def skip(self, i: int, role: str) -> int:
        """The index after a phrase that may be left out."""
        hit = self.take(i, role) if self.texts[i] in self._roles[role] else None
        return hit.end if hit else i

    def digits(self, i: int, longest: int) -> int | None:
        text = self.texts[i]
        return int(text) if len(text) <= longest and text.isdecimal() else None

    def glued(self, i: int) -> bool:
        return 0 <= i < len(self.tokens) and self.tokens[i].glued

    def joins(self, i: int, signs: str) -> bool:
        """Whether one of the signs stands here between digits, with no spaces: the `:` of "6:30"."""
        texts = self.texts
        return (
            texts[i] in signs
            and texts[i - 1].isdecimal()
            and texts[i + 1].isdecimal()
            and self.glued(i)
            and self.glued(i + 1)
        )
