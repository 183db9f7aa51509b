"""What a tool's declaration says about the ways in which people may ask for it."""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from bela.engine.reading.lexicon import Words, links, markers, small_words, words_of
from bela.engine.reading.patterns import Pattern, Slot, counters, name_parts, pattern_of
from bela.engine.reading.text import tokenise
from bela.engine.tools import PLACEHOLDER, Param, Tool

from .thesaurus import EMPTY, LOOSE, ROOT, Senses, Word, merge, thesaurus
from .vocabulary import Vocabulary

LIGHT = frozenset({"send", "want", "order", "mark"})
"""Verbs that people leave off when the values say it all."""
SYMPTOM = 0.5
WAYS = ("source", "target", "place")


class Key(Struct, frozen=True):
    """A telling word of a tool."""

    word: Word
    senses: Senses


class Role(Struct, frozen=True):
    """A parameter, and the words that its utterances put beside it."""

    param: Param
    kind: str
    """The same for parameters that take the same values."""
    cues: frozenset[str]
    ways: frozenset[str]
    before: frozenset[str]
    after: frozenset[str]
    """The senses of the telling words that stand next to it, and of its own name."""
    counts: tuple[str, ...]
    """The parameters that this number counts."""
    follows: frozenset[str]
    """The parameters that it comes right after in some utterance, with no word between."""


def kind_of(param: Param) -> str:
    if param.type == "choice":
        return "<" + "|".join(param.options) + ">"
    return f"<{param.entity or param.type}>"


def way_of(word: Word, after: bool) -> str:
    """Which way a link points. A target before its value and one after it are not the same thing."""
    way = next((way for way in WAYS if way in word.kinds), "")
    return way + " after" if after and way == "target" else way


def literal_runs(tool: Tool) -> Iterator[Words]:
    yield name_parts(tool.name)
    for utterance in tool.utterances:
        for piece in PLACEHOLDER.split(utterance)[::2]:
            yield tuple(filter(str.isalnum, words_of(piece)))


def option_names(param: Param) -> Iterator[tuple[str, Words]]:
    for option, aliases in param.options.items():
        for name in (option, *aliases):
            if words := tuple(word for word in words_of(name) if word not in "_-/"):
                yield option, words


def own_phrases(tool: Tool) -> Iterator[Words]:
    """The tool's words. A word such as "not" is its own only in the company that its utterances give it."""
    names = [*tool.params, *(param.entity for param in tool.params.values())]
    yield from ((word,) for name in names for word in name_parts(name))
    yield from (words for param in tool.params.values() for _, words in option_names(param))
    for run in literal_runs(tool):
        yield from ((word,) for word in run)
        yield from (pair for pair in pairwise(run) if " ".join(pair) in thesaurus().senses)
        while run and run[-1] in links():
            run = run[:-1]
        if not tool.read_only and (first := next(markers().find(run), None)):
            yield run[max(0, min(first.start, len(run) - 2)) :]


class Profile:
    def __init__(self, tool: Tool, vocabulary: Vocabulary) -> None:
        self.tool, self.name, self.vocabulary = tool, tool.name, vocabulary
        params = tool.params.values()
        self.patterns = [pattern_of(tool, utterance) for utterance in tool.utterances]
        self.roles = [self._role(param) for param in params]
        self.kinds = frozenset(role.kind for role in self.roles)
        self.text = next((role for role in self.roles if role.param.type == "text"), None)
        self.is_free = sum(param.type == "text" for param in params) < 2
        """It can be asked for in free wording. Only an utterance can tell two free texts apart."""
        self.has_choice = any(param.type == "choice" for param in params)
        self.entities = frozenset(param.entity for param in params if param.entity)
        self.nouns = {word for param in params for word in (*name_parts(param.entity), *name_parts(param.name))}

        self.keys: list[Key] = []
        said = [self.words(PLACEHOLDER.sub(",", utterance)) for utterance in tool.utterances]
        spoken = [self._wording(words, pattern) for words, pattern in zip(said, self.patterns, strict=True)]
        name = self.words(" ".join(name_parts(tool.name)))
        self.wordings = list(dict.fromkeys([*spoken, self._wording(name)]))
        """For each utterance and for the tool's name, the places in `keys` of the words that it needs."""
        self.meanings = frozenset(meaning for key in self.keys for meaning in key.word.meanings)
        self.name_words = frozenset(sense for word in name for sense, tie in word.senses.items() if tie > LOOSE)
        """The sure senses of its name."""
        self.plain_words = frozenset(word.text for words in said for word in words)

        self.bare = not all(spoken)
        """One of its utterances has nothing but values."""
        self.states = any("copula" in word.kinds for words in said for word in words)
        """One of its utterances is a statement."""
        self.reports = any(word.form == "past" for words in said for word in words)
        """One of its utterances is in the past."""
        first = {meaning for words in said[:1] for word in words for meaning in word.meanings}
        self.undoes = thesaurus().destroying if (self.name_words | first) & thesaurus().destroying else frozenset()
        """If it takes something back, the meanings of which a request for it needs one."""
        opposites = (thesaurus().opposites.get(sense, {}) for sense in self.name_words)
        self.contrary = thesaurus().reversals.union(*opposites)
        """The meanings that ask for something else, unless the tool has a word for them."""
        self.taught: set[str] = set()
        """The words that people have been seen to use for it."""
        self.hint(self.words(tool.description))

    def hint(self, words: Iterable[Word]) -> None:
        """Add words that point to the tool, but never let it run unasked."""
        for word in words:
            if _tells(word) and word.text.isalpha() and not word.kinds:
                self._key(word, LOOSE)

    def words(self, text: str) -> list[Word]:
        return [term.word for term in self.vocabulary.terms(tokenise(text))]

    def _wording(self, words: list[Word], pattern: Pattern | None = None) -> frozenset[int]:
        labels = pattern.labels - pattern.literals if pattern else frozenset()
        telling = [
            word
            for word in words
            if (_tells(word) or (word is words[-1] and word.meanings)) and word.text not in labels
        ]
        if pattern and len(telling) > 1:  # a light verb after another only finishes it
            telling = [word for word in telling if word.kinds.isdisjoint({"doing", "done"})] or telling
        needed = [word for word in telling if word.text not in self.nouns or word.acts] or (telling if pattern else [])
        verb = None if self.tool.read_only or any(word.is_any("before") for word in words[1:2]) else words[:1]
        nouns = {part for entity in self.entities for part in name_parts(entity)}
        places = {word.text: self._key(_as_used(word, [word] == verb, word.text in nouns)) for word in telling}
        return frozenset(places[word.text] for word in needed)

    def _key(self, word: Word, most: float = 1) -> int:
        for place, key in enumerate(self.keys):
            if key.word.text == word.text:
                return place
        senses: Senses = {}
        # A word's loose meanings count only if it has no sure one, or the chain of maybes gets too long.
        merge(senses, {s: v for s, v in word.senses.items() if v > LOOSE or s[0] == ROOT or not word.meanings}, most)
        if "symptom" in senses:
            senses["symptom"] = min(senses["symptom"], SYMPTOM)  # symptoms are alike in kind, and no synonyms
        for meaning in word.meanings:
            merge(senses, thesaurus().related.get(meaning, {}), most)
        self.keys.append(Key(word, senses))
        return len(self.keys) - 1

    def _role(self, param: Param) -> Role:
        cues = set(name_parts(param.name))
        ways = {way_of(self.vocabulary.word((word,)), after=False) for word in cues}
        before, after = self._senses(cues), self._senses(cues)
        others = self._senses(word for name in self.tool.params if name != param.name for word in name_parts(name))
        for earlier, slot, later in self._slots(param):
            cues.update(slot.before or [earlier])
            after |= self._senses([] if slot.after else [later]) - others
            ways.update(way_of(self.vocabulary.word((word,)), after=False) for word in slot.before)
            ways.update(way_of(self.vocabulary.word((word,)), after=True) for word in slot.after)
        counts = tuple(name for name, count in counters(self.tool).items() if count.name == param.name)
        return Role(
            param,
            kind_of(param),
            frozenset(cues - {""}),
            frozenset(ways - {""}),
            before,
            after,
            counts,
            self._follows(param),
        )

    def _follows(self, param: Param) -> frozenset[str]:
        pairs = (pair for pattern in self.patterns for pair in pairwise(pattern.parts))
        return frozenset(
            first.param.name
            for first, second in pairs
            if isinstance(first, Slot) and isinstance(second, Slot) and second.param.name == param.name
            if not (first.after or second.before)
        )

    def _slots(self, param: Param) -> Iterator[tuple[str, Slot, str]]:
        """The parameter's slots, each between the literal words next to it."""
        for pattern in self.patterns:
            words = ["", *(part if isinstance(part, str) else "" for part in pattern.parts), ""]
            for at, part in enumerate(pattern.parts):
                if isinstance(part, Slot) and part.param.name == param.name:
                    yield words[at], part, words[at + 2]

    def _senses(self, words: Iterable[str]) -> frozenset[str]:
        found = (self.vocabulary.word((word,)) for word in words if word)
        return frozenset(sense for word in found if _tells(word) for sense, tie in word.senses.items() if tie > LOOSE)


def _as_used(word: Word, as_verb: bool, is_noun: bool) -> Word:
    """A word with only the meanings that its place gives it: "leave" may be an action or a thing."""
    actions = word.meanings & thesaurus().actions
    if word.form == "past":
        unused = actions & LIGHT  # "got" says what happened, and asks for nothing to be fetched
    elif as_verb:
        unused = word.meanings - actions if actions else frozenset()
    else:
        unused = actions if is_noun or actions != word.meanings else frozenset()
    if not unused:
        return word
    senses = {sense: tie for sense, tie in word.senses.items() if sense not in unused}
    return replace(word, meanings=word.meanings - unused, senses=senses)


def _tells(word: Word) -> bool:
    if (word.meanings and word.text not in small_words()) or (word.acts and word.kinds == {"pronoun"}):
        return True
    if word.kinds == {"doing"} or (word.kinds & {"doing", "done"} and not word.acts):
        return False
    return word.text[0].isalnum() and word.kinds.isdisjoint(EMPTY)
