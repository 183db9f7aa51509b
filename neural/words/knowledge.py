"""What each word means to the tools of one app."""

from collections.abc import Collection, Iterable
from functools import lru_cache
from math import sqrt

from msgspec import Struct

from bela.engine.reading.message import Names
from bela.engine.reading.patterns import name_parts
from bela.engine.reading.spelling import sound
from bela.engine.tools import Param, Tool

from .profiles import LIGHT, Profile, Role, kind_of, option_names, own_phrases
from .thesaurus import EMPTY, LOOSE, ROOT, SURE, Word, thesaurus
from .vocabulary import REMEMBERED_WORDS, Vocabulary

SYNONYM = 0.9
"""The strength of a sure synonym. One of the tool's very words has 1."""
FAINT = 0.4
"""A loose synonym is above this, and a loose synonym of a loose synonym below."""


class Link(Struct, frozen=True):
    """What ties a word to a tool."""

    keys: dict[int, float]
    """How well it stands in for each of the tool's keys."""
    strength: float
    weight: float
    """Its strength, less the more tools it is tied to."""

    @property
    def sure(self) -> bool:
        return self.strength >= SYNONYM


class Option(Struct, frozen=True):
    kind: str
    keys: tuple[str, ...]
    """More than one if the word fits several equally well."""
    strength: float


class Meaning(Struct, frozen=True):
    links: dict[str, Link]
    options: tuple[Option, ...]
    entities: frozenset[str]
    """The entities that the word is a name for."""
    symbol: str
    """What the trained models see in its place: the same for synonyms."""
    owned: bool
    """It surely belongs to some tool."""


class Knowledge:
    """`taught` holds messages, each with the tool that someone said it was meant for."""

    def __init__(self, tools: Collection[Tool], taught: Iterable[tuple[str, str]] = ()) -> None:
        options = {words for tool in tools for param in tool.params.values() for _, words in option_names(param)}
        self.vocabulary = Vocabulary({phrase for tool in tools for phrase in own_phrases(tool)}, options)
        self.profiles = {tool.name: Profile(tool, self.vocabulary) for tool in tools}
        self.params = {kind_of(param): param for tool in tools for param in tool.params.values()}
        """One parameter of each kind."""
        self.takers: dict[str, list[Profile]] = {}
        """The tools that have a parameter of each kind."""
        self.meaning = lru_cache(REMEMBERED_WORDS)(self._meaning)
        self._keys: dict[str, list[tuple[str, int, float]]] = {}
        self._options: dict[str, set[tuple[str, str, float]]] = {}
        self._entities: dict[str, set[str]] = {}
        self._teach(taught)
        for profile in self.profiles.values():
            self._add_keys(profile)
            for role in profile.roles:
                self._add_options(role)
                self._add_nouns(role.param)

    def _teach(self, taught: Iterable[tuple[str, str]]) -> None:
        """Only a word that means nothing yet is learned. Any other was merely said along the way."""
        used = {sense for profile in self.profiles.values() for key in profile.keys for sense in key.senses}
        for text, tool in taught:
            profile = self.profiles[tool]
            new = [word for word in profile.words(text) if not word.meanings and used.isdisjoint(word.senses)]
            profile.hint(new)
            profile.taught.update(word.text for word in new)

    def _add_keys(self, profile: Profile) -> None:
        for kind in profile.kinds:
            self.takers.setdefault(kind, []).append(profile)
        for place, key in enumerate(profile.keys):
            for sense, strength in key.senses.items():
                self._keys.setdefault(sense, []).append((profile.name, place, strength))

    def _add_options(self, role: Role) -> None:
        for option, words in option_names(role.param):
            senses = {sense: tie for sense, tie in self.vocabulary.word(words).senses.items() if tie == SURE}
            if len(words) > 2:
                senses[ROOT + "".join(word[0] for word in words)] = SURE
            if len(words) > 1 and self.vocabulary.word(words[-1:]).form == "ongoing":
                senses[ROOT + words[-1]] = LOOSE + 0.1  # the "ironing" of "needs ironing" is not "ironed"
            for sense in senses.keys() - {"symptom"}:
                self._options.setdefault(sense, set()).add((role.kind, option, senses[sense]))

    def _add_nouns(self, param: Param) -> None:
        for name in (param.entity, param.name) if param.entity else ():
            for noun in name_parts(name)[-1:]:
                self._entities.setdefault(ROOT + noun, set()).add(param.entity)

    def code_nouns(self, names: Names) -> list[str]:
        """What the entities are called whose rows go by numbers."""
        return [noun[1:] for noun, entities in self._entities.items() if any(names.indexes[e].coded for e in entities)]

    def _meaning(self, word: Word) -> Meaning:
        links = self._links(word) if word.meanings or word.acts or word.kinds.isdisjoint(EMPTY) else {}
        entities = frozenset(e for sense, v in word.senses.items() if v == SURE for e in self._entities.get(sense, ()))
        if word.acts and not word.text.isascii():  # the app's own noun, in another script
            entities = entities.union(*(e for noun, e in self._entities.items() if sound(noun[1:]) == sound(word.text)))
        owned = [sense for sense in word.meanings if sense in self._keys]
        symbol = min(owned or word.meanings or word.kinds & {"polite", "doing"} or [word.text])
        return Meaning(links, self._choices(word), entities, symbol, any(link.sure for link in links.values()))

    def _links(self, word: Word) -> dict[str, Link]:
        found: dict[str, dict[int, float]] = {}
        for sense, strength in word.senses.items():
            for tool, place, theirs in self._keys.get(sense, ()):
                tie = strength * theirs * (1 if sense[0] == ROOT else SYNONYM)
                key = self.profiles[tool].keys[place].word
                # Another tense is another statement: "to pay" is not "paid".
                if not word.sure or (
                    word.form != key.form and (word.form == "ongoing" or key.form == "past") and word.acts
                ):
                    tie = min(tie, LOOSE + 0.2)
                keys = found.setdefault(tool, {})
                keys[place] = max(keys.get(place, 0), tie)
        best = {tool: max(keys.values()) for tool, keys in found.items()}
        top = max(best.values(), default=1)
        spread = sqrt(sum((strength / top) ** 2 for strength in best.values()))
        noun = not word.acts and any(sense in self._entities for sense in word.senses)
        light = word.form != "past" and word.meanings & {"show", *LIGHT}
        vague = 0.6 if noun or light or word.is_any("doing", "particle") else 1
        return {tool: Link(found[tool], s, s * vague * (0.5 + 0.5 / spread)) for tool, s in best.items()}

    def _choices(self, word: Word) -> tuple[Option, ...]:
        found: dict[str, dict[str, float]] = {}
        for sense, strength in word.senses.items():
            exact = sense == ROOT + word.text.replace(" ", "")
            doubtful = not exact and (word.form == "ongoing" or sense in thesaurus().reversals)
            tie = min(strength * (1 if exact else SYNONYM), LOOSE if doubtful or not word.sure else 1)
            for kind, option, theirs in self._options.get(sense, ()) if strength == SURE or sense[0] != ROOT else ():
                options = found.setdefault(kind, {})
                options[option] = max(options.get(option, 0), tie * theirs + 0.01 * (sense[0] == ROOT and not exact))
        return tuple(_best_option(kind, options) for kind, options in found.items())


def _best_option(kind: str, ties: dict[str, float]) -> Option:
    top = max(ties.values())
    return Option(kind, tuple(sorted(key for key in ties if ties[key] == top)), top)
