"""A value that is put right at the end of a message: "2 for 14, sorry 3"."""

from msgspec.structs import replace

from ..words.vocabulary import Term
from .mentions import MOMENT, Mention, bits
from .parses import Parse
from .sentence import Sentence
from .sharing import on_shared_day


def amendment(sentence: Sentence) -> tuple[list[Term], list[Mention]] | None:
    """The terms before an apology, and what the one value after it could be."""
    terms = sentence.terms
    at = next((at for at, term in enumerate(terms) if at > 1 and term.word.is_any("amending")), len(terms))
    rest = [term for term in terms[at:] if not term.word.is_any("amending", "polite", "before")]
    if not rest or (terms[at].word.is_any("negation") and len(rest) > 3):
        return None
    said = bits(rest[0].start, rest[-1].end)
    found = [mention for mention in sentence.mentions if mention.mask == said and mention.worth > 0.5]
    return (terms[:at], found) if found else None


def amended(parse: Parse, new: list[Mention]) -> Parse | None:
    """The parse with the value replaced that is most like the new one."""

    def unlike(pair: tuple[int, Mention]) -> tuple[int, int]:
        old, sentence = parse.filled[pair[0]][1], parse.sentence
        sizes = [len(sentence.message.raw(m.value.start, m.value.end)) for m in (old, pair[1])]
        return abs(sizes[0] - sizes[1]), -old.value.start

    pairs = [(at, mention) for at, (role, _) in enumerate(parse.filled) for mention in new if mention.kind == role.kind]
    if not pairs:
        return None
    at, mention = min(pairs, key=unlike)
    mention = on_shared_day(mention, [parse]) if mention.kind == MOMENT else mention
    role, old = parse.filled[at]
    return replace(parse, filled=(*parse.filled[:at], (role, replace(mention, mask=old.mask)), *parse.filled[at + 1 :]))
