"""A message with its words understood and its possible values marked, before any tool is considered."""

from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from bela.engine.reading.lexicon import grammar
from bela.engine.reading.message import Message

from ..words.knowledge import Knowledge, Link
from ..words.profiles import Profile, way_of
from ..words.thesaurus import Senses, Word, thesaurus
from ..words.vocabulary import Term
from .mentions import NUMBER, SOLID, Mention, bits, find_mentions

BETWEEN = frozenset({"article", "numbering", "filler"})
"""What may stand between a value and the word that labels it."""
NOTHING = thesaurus().bare("")


class Setting(Struct, frozen=True, gc=False):
    """The words around a mention."""

    nouns: frozenset[str]
    """The entities that the word beside it names."""
    lead: str
    """The link before it, or else the word."""
    linked: bool
    way: str
    before: Senses
    after: Senses
    """What the nearest telling word on each side means."""


class Sentence:
    """`words` and `meanings` have an entry for each token: those of the term that it belongs to."""

    def __init__(self, message: Message, knowledge: Knowledge) -> None:
        self.message, self.knowledge = message, knowledge
        terms = knowledge.vocabulary.terms(message.tokens, self.is_name)
        terms = [
            Term(self._in_context(t, before), t.start, t.end) for before, t in zip([None, *terms], terms, strict=False)
        ]
        terms = self._with_shortage(terms)
        self.terms = [term for term in terms if term.end - term.start > 1 or not message.is_layout(term.start)]
        self.words = [term.word for term in terms for _ in range(term.start, term.end)]
        self.meanings = [knowledge.meaning(word) for word in self.words]
        self.asks = asks(self.terms)
        self.mentions = find_mentions(self)
        self.by_kind: dict[str, list[Mention]] = {}
        self.solid = 0
        """A bit for each token that is very likely part of a value."""
        for mention in self.mentions:
            self.by_kind.setdefault(mention.kind, []).append(mention)
            self.solid |= mention.mask if mention.worth >= SOLID else 0
        self.costs: dict[str, tuple[list[float], list[float]]] = {}
        """What its terms cost each tool that has been tried."""
        self._settings: dict[tuple[int, int], Setting] = {}

    def is_name(self, word: str) -> bool:
        return any(index.plain(word) for index in self.message.names.indexes.values())

    def _in_context(self, term: Term, before: Term | None) -> Word:
        """Settle a word whose meaning depends on its neighbours, or on how it was typed."""
        word, message, knowledge = term.word, self.message, self.knowledge
        if word.is_any("past") and len(message.raw(term.start, term.end)) > len(word.text) and " " not in word.text:
            return replace(word, kinds=frozenset({"copula"}))  # "we're" is not "were"
        if not message.word_from(term.end).isdigit():
            return word
        if word.is_any("future") and word.text.split()[-1] in grammar("target"):
            return replace(word, kinds=frozenset({"mild"}))  # "going to 4" says where, not when
        if word.is_any("numbering") and before and knowledge.meaning(before.word).entities:
            return replace(word, kinds=frozenset({"numbering"}))  # the "no" of "order no 4"
        if (
            len(word.text) == 1
            and not word.is_any("times", "before")
            and message.splits_word(term.end)
            and not self.is_name(word.text)
        ):
            nouns = [noun for noun in knowledge.code_nouns(message.names) if noun[0] == word.text]
            return knowledge.vocabulary.word((nouns[0],)) if len(nouns) == 1 else word
        return word

    def _with_shortage(self, terms: list[Term]) -> list[Term]:
        """Read "no tape left" as "out of tape"."""
        end = next((at for at, term in enumerate(terms) if term.word.text in grammar("remaining")), 0)
        start = next((at for at in range(max(0, end - 4), end - 1) if terms[at].word.is_any("lacking")), None)
        indexes = self.message.names.indexes.values()
        if start is None or not any(index.may_start(terms[start + 1].word.text) for index in indexes):
            return terms
        out_of = replace(self.knowledge.vocabulary.word(grammar("shortage").all[0]), sure=False)
        read = {start: out_of, end: replace(NOTHING, text=terms[end].word.text, kinds=frozenset({"mild"}), known=True)}
        return [replace(term, word=read.get(at, term.word)) for at, term in enumerate(terms)]

    def link(self, term: Term, profile: Profile) -> Link | None:
        return self.meanings[term.start].links.get(profile.name)

    def before(self, term: Term) -> Word:
        return self.words[term.start - 1] if term.start else NOTHING

    def after(self, term: Term) -> Word:
        at = self.message.skip(term.end)
        return self.words[at] if at < len(self.words) else NOTHING

    def part(self, terms: list[Term]) -> int:
        """The bits of some terms in a row, and of the signs after them, with which a value may end."""
        return bits(terms[0].start, self.message.skip(terms[-1].end))

    def leads(self, term: Term) -> bool:
        """Whether a term stands first, as the verb of an order does."""
        return all(word.is_any("polite", "request", "opener", "filler") for word in self.words[: term.start])

    def orders_more(self, text: list[Term]) -> bool:
        """Whether some tool's own verb stands at the head of a later clause of a free text."""
        return any(
            term.word.acts and term.word.form == "plain" and self.meanings[term.start].owned
            for term in text[1:]
            if self.before(term).is_any("joiner", "polite") or self.before(term).text in ",.\n"
        )

    def is_short(self, mention: Mention) -> bool:
        """Whether a mention is a bare number of one or two digits."""
        value = mention.value
        return not mention.named and value.end - value.start == 1 and len(self.message.words[value.start]) < 3

    def is_strange(self, at: int) -> bool:
        """Whether a token is a word that neither the language files nor the app know."""
        if not 0 <= at < len(self.words) or self.message.tokens[at].kind != "word":
            return False
        meaning = self.meanings[at]
        return not (self.words[at].known or meaning.links or meaning.options or meaning.entities)

    def is_foreign(self, at: int) -> bool:
        """Whether a token is strange, or names a thing that the app has nothing to do with."""
        if not 0 <= at < len(self.words):
            return False
        word, meaning = self.words[at], self.meanings[at]
        is_thing = bool(word.meanings) and not (word.kinds or word.acts or self.solid >> at & 1)
        return self.is_strange(at) or (is_thing and not (meaning.links or meaning.options or meaning.entities))

    def setting(self, mention: Mention) -> Setting:
        if (place := (mention.value.start, mention.value.end)) not in self._settings:
            self._settings[place] = self._setting(*place)
        return self._settings[place]

    def _setting(self, start: int, end: int) -> Setting:
        words, at = self.words, self._back(start)
        nouns = self.meanings[at].entities if at >= 0 and self.message.words[at + 1] not in ",\n" else frozenset()
        if nouns:
            at = self._back(at)
        elif self.message.words[start].isdigit() and end < len(words) - 1 and "numbering" in words[end].kinds:
            nouns = self.meanings[end + 1].entities
        after = words[end].senses if end < len(words) else {}
        if at < 0:
            return Setting(nouns, "", *self._postposition(end), {}, after)
        link = words[at] if "before" in words[at].kinds else self.knowledge.vocabulary.word((self.message.words[at],))
        if "before" not in link.kinds:
            return Setting(nouns, words[at].text, *self._postposition(end), words[at].senses, after)
        before = words[at - 1].senses if at and link.is_any("partitive", "infinitive") else {}
        return Setting(nouns, link.text, True, way_of(link, after=False), before, after)

    def _postposition(self, end: int) -> tuple[bool, str]:
        """Whether a link follows, and which way it points."""
        at = end
        while at < len(self.words) and not self.words[at].kinds.isdisjoint(("after", "numbering")):
            if way := way_of(self.words[at], after=True):
                return True, way
            at += 1
        return at > end, ""

    def _back(self, at: int) -> int:
        """The nearest token before this one that could label it, or -1."""
        at -= 1
        while at >= 0 and not self.meanings[at].entities:
            text = self.message.words[at]
            if (
                text in ",\n"
                or not (self.message.is_layout(at) or self.words[at].kinds & BETWEEN)
                or "before" in self.words[at].kinds
            ):
                break
            at -= 1
        return at

    def counted(self, number: Mention) -> range:
        """The tokens at which a thing may start that this number counts, as in "2 big cups of ..."."""
        at, strange = number.value.end, 0
        while at < len(self.words) and not self.solid >> at & 1:
            if not self.words[at].is_any("unit", "measure", "filler", "partitive"):
                if strange or not self.is_strange(at):
                    break
                strange += 1
            at += 1
        return range(number.value.end, at + 1)

    def is_marked_count(self, number: Mention) -> bool:
        """Whether a sign or a unit says that a number is a count."""
        start, end = number.value.start, number.value.end
        unit = end < len(self.words) and self.words[end].is_any("unit", "measure", "people")
        return unit or any(word.is_any("times") for word in self.words[max(0, start - 1) : end])

    @cached_property
    def symbols(self) -> list[tuple[str, int]]:
        """What the trained models see, each with the bits of its tokens: value types in place of values."""
        starts: dict[int, Mention] = {}
        for mention in sorted(self.mentions, key=lambda mention: mention.worth):
            if mention.worth > 1:
                starts[mention.value.start] = mention
        symbols, at = [], 0
        for term in self.terms:
            if term.start < at:
                continue
            if found := starts.get(term.start):
                at = found.value.end
                symbol = NUMBER if at - term.start == 1 and term.word.text.isdigit() else found.kind
            else:
                at = term.end
                symbol = NUMBER if term.word.text.isdigit() else self.meanings[term.start].symbol.replace("<", "‹")
            symbols.append((symbol, bits(term.start, at)))
        return symbols


def asks(terms: list[Term]) -> bool:
    """Whether the words look like a question, and not like a request put as one."""
    if not terms or any(term.word.is_any("request") for term in terms):
        return False
    return terms[0].word.is_any("inversion") or any(
        t.word.is_any("question", "anyone") or t.word.text == "?" for t in terms
    )
