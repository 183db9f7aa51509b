"""Every stretch of a message that could be a value, overlaps included."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from bela.engine.reading.index import MAX_OPTIONS, EntityIndex, shape
from bela.engine.reading.lexicon import is_ordinary, small_words
from bela.engine.reading.message import Value
from bela.engine.reading.moments import combine
from bela.engine.reading.phrases import first_words
from bela.engine.reading.spans import Span

from ..words.knowledge import SYNONYM

if TYPE_CHECKING:
    from .sentence import Sentence

NUMBER, MOMENT, DATES, TEXT = "<number>", "<moment>", "<date_range>", "<text>"
STRANGER = "<?>"
"""The kind of words that may be a name which no row has."""
SOLID = 2.0
"""From this worth on, a mention is very likely what it seems."""
MAX_STRANGE_WORDS = 3
CODE_LETTERS = 4


class Mention(Struct, frozen=True, gc=False):
    kind: str
    value: Value
    mask: int
    """A bit for each of its tokens."""
    worth: float
    """How much it speaks for a tool that has a use for it."""
    named: bool = False
    """It is a row or an option, in words that could hardly be anything else."""


def bits(start: int, end: int) -> int:
    return (1 << end) - (1 << start)


def _mention(kind: str, value: Value, worth: float, named: bool = False) -> Mention:
    return Mention(kind, value, bits(value.start, value.end), worth, named)


def find_mentions(sentence: "Sentence") -> list[Mention]:
    found = list(_options(sentence))
    sentence.message.find({param.type for param in sentence.knowledge.params.values()} - {"entity", "choice", "text"})
    for kind, param in sentence.knowledge.params.items():
        if param.entity:
            index = sentence.message.names.index(param)
            rows = list(_rows(sentence, kind, index))
            pairs = (_as_one(first, second) for first in rows for second in rows)
            rows += [both for both in pairs if both and not any(both.mask & row.mask == both.mask for row in rows)]
            found += [*rows, *(_unknown_codes if index.coded else _half_known)(sentence, kind, index, rows)]
        elif kind == NUMBER:
            found += _numbers(sentence)
        elif kind in (DATES, MOMENT):
            found += _times(sentence, kind, list(sentence.message.spans(param.type).values()))
    names = [m.mask for m in found if m.named and m.value.sure and not m.value.why and m.value.end - m.value.start > 1]
    found = [_in_shadow(m) if any(m.mask & name == m.mask != name for name in names) else m for m in found]
    return found + list(_strangers(sentence, found))


def _in_shadow(mention: Mention) -> Mention:
    """What lies inside a longer exact name is hardly a value of its own."""
    return Mention(mention.kind, replace(mention.value, sure=False), mention.mask, min(mention.worth - 2, 0.5))


def _options(sentence: "Sentence") -> Iterator[Mention]:
    for term in sentence.terms:
        for option in sentence.meanings[term.start].options:
            faint = term.word.text in small_words() or term.word.text.isdigit()
            sure = option.strength > SYNONYM - 0.1
            value = Value(term.start, term.end, option.keys[0], sure=sure, inexact=option.strength < 1)
            if len(option.keys) > 1:
                value = replace(value, value=None, why="ambiguous", options=option.keys)
            yield _mention(option.kind, value, 0.9 if faint else 2.6 * option.strength, named=sure and not faint)


def _rows(sentence: "Sentence", kind: str, index: EntityIndex) -> Iterator[Mention]:
    message, numerals = sentence.message, first_words("number") if index.coded else ()
    for start, text in enumerate(message.words):
        if index.may_start(text) or text in numerals or (not sentence.words[start].known and message.near(index, text)):
            for value in message.rows(index, start):
                if text in numerals and not index.knows(text):
                    found = _spelt_code(sentence, kind, value)
                else:
                    found = None if _misreads(sentence, index, value) else _row(sentence, kind, index, value)
                yield from (found,) if found else ()


def _as_one(first: Mention, second: Mention) -> Mention | None:
    """Two names side by side are one: a nickname and a surname, or else halves that fit different rows."""
    a, b = first.value, second.value
    if a.end != b.start or not (first.named and second.named and a.inexact + b.inexact):
        return None
    if not a.why and a.value == b.value:
        return _mention(first.kind, replace(a, end=b.end, sure=a.sure and b.sure, inexact=1), 2.6, named=True)
    if not (a.inexact and b.inexact and b.end - a.start == 2):
        return None
    options = tuple(dict.fromkeys((*(a.options or [a.value]), *(b.options or [b.value]))))[:MAX_OPTIONS]
    return _mention(first.kind, Value(a.start, b.end, None, "ambiguous", options, inexact=1), 2.4, named=True)


def _spelt_code(sentence: "Sentence", kind: str, value: Value) -> Mention | None:
    """A word that is only sometimes a number is a row's number if the entity's name stands before it."""
    labelled = value.start > 0 and sentence.meanings[value.start - 1].entities
    if value.sure or (labelled and not sentence.words[value.start].kinds):
        return _mention(kind, replace(value, sure=True), SOLID)
    return None


def _misreads(sentence: "Sentence", index: EntityIndex, value: Value) -> bool:
    """Whether a word of the language was taken for a misspelling."""
    said = zip(sentence.message.words[value.start : value.end], sentence.words[value.start :], strict=False)
    return bool(value.inexact) and any(
        word.known and word.text == text and not word.kinds & {"measure"} and not index.plain(text)
        for text, word in said
    )


def _row(sentence: "Sentence", kind: str, index: EntityIndex, value: Value) -> Mention:
    start, size = value.start, value.end - value.start
    word, meaning = sentence.words[start], sentence.meanings[start]
    if sentence.message.splits_word(start) and word.text.isdigit() and not sentence.meanings[start - 1].entities:
        return _mention(kind, replace(value, sure=False), -0.5 if size == 1 else 1.5)  # the digits of some other code
    if size == 1 and word.text.isdigit():
        if (
            start
            and len(word.text) < 3
            and sentence.message.words[start - 1] in first_words("at")
            and int(word.text) <= 24
        ):
            return _mention(kind, replace(value, sure=False), 1.5)  # or the hour
        return _mention(kind, value, -0.5 if not value.sure else SOLID if index.coded or not value.inexact else 1)
    if size == 1 and value.inexact and (word.known or meaning.entities):
        # A part of a name that is also a word in its own right.
        common = word.kinds or meaning.owned or meaning.entities
        capital = start > 0 and sentence.message.raw(start, start + 1).istitle()
        return _mention(kind, replace(value, sure=value.sure and not common), -0.5 if common and not capital else 1.5)
    if size == 1 and start and index.knows(word.text) and sentence.message.raw(start, start + 1).istitle():
        value = replace(value, sure=value.sure or not index.shapes)  # an ordinary word, but written as a name
    worth = (3 if not value.inexact else 2.3 if value.sure else 1.7) + 0.3 * (size - 1)
    return _mention(kind, value, worth, named=True)


def _unknown_codes(sentence: "Sentence", kind: str, index: EntityIndex, rows: list[Mention]) -> Iterator[Mention]:
    """Numbers and codes that no row has. They are asked about, and never taken for the nearest row."""
    message = sentence.message
    taken = [row.mask for row in rows if row.worth >= SOLID]
    for start, token in enumerate(message.tokens if any(map(str.isdigit, message.words)) else ()):
        lettered = token.kind == "word"
        if token.kind == "mark":
            continue
        if lettered and not index.knows(token.text) and not _may_open_code(sentence, start):
            continue
        for value in message.unknown(sentence.knowledge.params[kind], start):
            mask = bits(start, value.end)
            usual = shape([word for word in message.words[start : value.end] if word.isalnum()]) in index.shapes
            if any(mask & other == mask for other in taken) or (not usual and any(mask & other for other in taken)):
                continue
            others = (other for other in message.names.indexes.values() if other is not index)
            if usual or not (lettered or any(other.whole(message.words[start : value.end]) for other in others)):
                yield _mention(kind, value, 0 if not usual else 2.2 if lettered else 0.9)


def _may_open_code(sentence: "Sentence", at: int) -> bool:
    word = sentence.message.words[at]
    return len(word) <= CODE_LETTERS and sentence.is_strange(at) and not (sentence.is_name(word) or is_ordinary(word))


def _half_known(sentence: "Sentence", kind: str, index: EntityIndex, rows: list[Mention]) -> Iterator[Mention]:
    """A part of a row's name beside a word that the name lacks: most likely someone or something else."""
    covered = 0
    for row in rows:
        covered |= row.mask
    for row in rows:
        start, end = row.value.start, row.value.end
        if not (row.value.inexact and row.named):
            continue
        if end - start > 1:
            yield from _other_size(sentence, row) if index.shapes and not covered >> end & 1 else ()
            continue
        for at in (start - 1, end):
            if not sentence.is_strange(at) or covered >> at & 1:
                continue
            if _goes_with(sentence, at, start):
                value = Value(min(start, at), max(end, at + 1), why="unknown", inexact=1)
                yield _mention(kind, value, row.worth - 0.2, named=True)


def _other_size(sentence: "Sentence", row: Mention) -> Iterator[Mention]:
    """Most of a name, and then a number that the name lacks: another size of the same thing."""
    message, end = sentence.message, row.value.end
    digits = end + (message.splits_word(end + 1) and not sentence.words[end].is_any("times"))
    if digits < len(message.words) and message.words[digits].isdigit() and not _is_some_code(sentence, digits):
        yield _mention(row.kind, Value(row.value.start, digits + 1, why="unknown", inexact=1), row.worth + 1.6, True)


def _is_some_code(sentence: "Sentence", at: int) -> bool:
    return any(
        index.coded and index.knows(sentence.message.words[at]) and len(sentence.message.words[at]) > 2
        for index in sentence.message.names.indexes.values()
    )


def _goes_with(sentence: "Sentence", at: int, name: int) -> bool:
    """Whether a strange word and a part of a name beside it read as one name."""
    message = sentence.message
    if at and message.raw(at, at + 1).istitle() and message.raw(name, name + 1).istitle():
        return True
    alike = message.raw(at, at + 1).istitle() == message.raw(name, name + 1).istitle()
    if is_ordinary(message.words[at]):
        # It may be another sort of the same thing.
        return message.raw(name, name + 1).islower() and at < name and is_ordinary(message.words[name])
    inflected = sentence.words[at].form != "plain" or message.words[at].endswith("s")
    return alike and not inflected and not sentence.is_strange(2 * at - name)


def _strangers(sentence: "Sentence", found: list[Mention]) -> Iterator[Mention]:
    covered = 0
    for mention in found:
        covered |= mention.mask if mention.worth >= SOLID else 0
    start = 0
    for at in range(len(sentence.words) + 1):
        if not sentence.is_strange(at) or covered >> at & 1:
            if 0 < at - start <= MAX_STRANGE_WORDS:
                yield _mention(STRANGER, Value(start, at, why="unknown", inexact=1), -1.3)
            start = at + 1


def _numbers(sentence: "Sentence") -> Iterator[Mention]:
    for span in sentence.message.spans("number").values():
        in_words = not any(map(str.isdigit, sentence.message.words[span.start : span.end]))
        worth = 1.5 + 0.2 * (span.end - span.start - 1) if span.sure else -1 if in_words else 0.3
        if sentence.message.splits_word(span.end) and sentence.message.words[span.end] in first_words("ordinal_ending"):
            continue
        before = sentence.words[span.start - 1] if sentence.message.splits_word(span.start) else None
        if before and not (before.is_any("times") or (before.meanings and len(before.text) > 2)):
            continue  # the digits of a code such as H7
        yield _mention(NUMBER, Value(span.start, span.end, span.value, span.fault, sure=span.sure), worth)


def _times(sentence: "Sentence", kind: str, spans: list[Span]) -> Iterator[Mention]:
    for span in spans:
        words = sentence.words[span.start : span.end]
        mention = _time(kind, replace(span, sure=False) if words[0].is_any("copula") else span)
        yield replace(mention, worth=1) if all(word.empty for word in words) else mention  # a mere "now"
    yield from _split_moments(sentence, spans)


def _time(kind: str, span: Span) -> Mention:
    worth = (2.4 if span.sure else 1.4) + 0.2 * min(span.end - span.start, 8) - (1.4 if span.lacks == "time" else 0)
    return _mention(kind, Value(span.start, span.end, span.value, span.fault, sure=span.sure), worth)


def _split_moments(sentence: "Sentence", spans: list[Span]) -> Iterator[Mention]:
    """A day and a time that stand apart, and are no part of a whole moment."""
    message = sentence.message
    whole = [span for span in spans if span.type == "moment" and not span.lacks and span.sure]
    apart = [span for span in spans if not any(w.start <= span.start and span.end <= w.end for w in whole)]
    for day in [span for span in apart if span.lacks == "time"][:4]:
        for time in [span for span in apart if span.lacks == "day"][:4]:
            if day.end <= time.start or time.end <= day.start:
                both = _time(MOMENT, combine(message.tokens, day, time, message.now, message.date_order))
                value = replace(both.value, sure=both.value.sure and day.sure)
                yield Mention(MOMENT, value, both.mask | bits(day.start, day.end), max(both.worth, 2.4) + 0.4)
