"""Turns of speech in which a word that is no sure synonym can still mean only one thing."""

from bela.engine.reading.lexicon import grammar

from ..words.knowledge import FAINT, SYNONYM
from ..words.vocabulary import Term
from .mentions import NUMBER
from .parses import Parse

TELLING = frozenset({"message", "notify", "remind"})


def is_idiom(parse: Parse, term: Term) -> bool:
    return not parse.sentence.asks and any(fits(parse, term) for fits in _IDIOMS)


def is_state(parse: Parse) -> bool:
    """Whether the call says how something is."""
    return bool(parse.choices) and (parse.profile.states or "mark" in parse.profile.meanings)


def is_ordered(parse: Parse, meanings: frozenset[str], after: int = -1) -> bool:
    """Whether a sure word of the tool's, with one of these meanings, stands as an order behind some token."""
    return any(
        t.start > after and t.word.form == "plain" and t.word.meanings & meanings and parse.tie(t) >= SYNONYM
        for t in parse.free
    )


def is_topic(parse: Parse, term: Term) -> bool:
    """The tool's own verb as a noun: "a reminder about leaving"."""
    about = parse.sentence.before(term).text in grammar("topic") and bool(parse.profile.meanings & TELLING)
    return about and term.word.form == "ongoing" and bool(term.word.meanings & parse.profile.meanings)


def has_begun(parse: Parse, term: Term) -> bool:
    """The verb of "packing started on 4", where "packing" is the very option."""
    if not (is_state(parse) and term.word.form == "past" and "start" in term.word.meanings):
        return False
    choice = parse.choices[0].value
    beside = term.end == choice.start or choice.end == term.start
    return beside and not choice.inexact and parse.sentence.words[choice.start].form == "ongoing"


def _counts(parse: Parse) -> bool:
    return any(role.counts for role in parse.profile.roles)


def _conveys(parse: Parse, term: Term) -> bool:
    """The verb of "drop Ana a reminder" and the "out" of "get a reminder out to Ana"."""
    sentence, word = parse.sentence, term.word
    told = [t for t in parse.free if t is not term and t.word.meanings & TELLING and parse.tie(t) >= SYNONYM]
    if not told or word.form != "plain":
        return False
    if word.is_any("particle"):
        return sentence.after(term).is_any("target") and told[0].end == term.start and "before" not in word.kinds
    new = any(term.end <= t.start < told[-1].start and t.word.text in grammar("indefinite") for t in parse.free)
    to_someone = any(term.start < mention.value.start <= term.end + 1 for mention in parse.values)
    return new and to_someone and sentence.leads(term) and not word.senses.keys().isdisjoint({"send", *TELLING})


def _sets_state(parse: Parse, term: Term) -> bool:
    """The verb of "take 4 out of use", "show 4 as free" and "4 has gone into storage"."""
    if not is_state(parse):
        return False
    sentence, word, choice = parse.sentence, term.word, parse.choices[0].value
    if word.is_any("entering") or (word.is_any("auxiliary") and sentence.after(term).is_any("entering")):
        return term.start < choice.start
    if word.is_any("particle") and "off" in word.meanings:
        return choice.end == term.start and "block" in sentence.before(term).meanings and not sentence.after(term).empty
    if word.form != "plain" or "mark" not in word.senses or term.start > choice.start:
        return False
    if "show" in word.meanings:
        return sentence.setting(parse.choices[0]).lead in grammar("naming") and sentence.leads(term)
    out = sentence.words[choice.start]
    return sentence.leads(term) and "out_of_use" in out.meanings and not choice.inexact and " " in out.text


def _repeats_choice(parse: Parse, term: Term) -> bool:
    """Another word for the option that was chosen: "4 is spotless, mark it clean"."""
    chosen = {(choice.kind, (choice.value.value,)) for choice in parse.choices if choice.value.sure}
    options = parse.sentence.meanings[term.start].options
    same = any((option.kind, option.keys) in chosen and option.strength > FAINT for option in options)
    same = same and (term.start < parse.choices[0].value.start or parse.sentence.before(term).is_any("joiner"))
    return same and is_state(parse) and term.word.form != "ongoing" and not term.word.meanings & parse.profile.contrary


def _is_present(parse: Parse, term: Term) -> bool:
    """Someone is "at the desk", and the tool either takes "is here" or has been asked for by name."""
    word = parse.sentence.after(term) if term.word.is_any("copula") else term.word
    if not (word.is_any("presence") or (word.is_any("pronoun") and word.acts)):
        return False
    return is_ordered(parse, frozenset({"check_in"}), term.start) or is_presence_news(parse)


def is_presence_news(parse: Parse) -> bool:
    """Whether the message just says where someone is, to a tool that takes "is here"."""
    here = any(key.word.is_any("pronoun") and "arrive" in key.senses for key in parse.profile.keys)
    led = any(parse.sentence.setting(mention).linked for mention in parse.values)
    called = any(term.word.is_any("pleading", "request") for term in parse.free)
    return here and not (led or called) and any(term.word.is_any("presence") for term in parse.free)


def _tells_need(parse: Parse, term: Term) -> bool:
    """The reason for an order: "4 asked for tape, send it", "4 is short of tape, send 2"."""
    word = parse.sentence.after(term) if term.word.is_any("copula") else term.word
    asked = word is term.word and word.form == "past" and word.meanings & {"want", "order"}
    return bool(asked or word.is_any("wanting")) and _counts(parse) and is_ordered(parse, frozenset({"send"}), term.end)


def _is_wanted(parse: Parse, term: Term) -> bool:
    """A wish in the passive: "tape needed in 4", "4 wants to be called", "get tape sent to 4"."""
    sentence, word = parse.sentence, term.word
    passive = sentence.after(term) if word.is_any("passive") else word
    if passive.form != "past" or not passive.meanings & parse.profile.meanings:
        return False
    earlier = [t.word for t in parse.free if t.start < term.start and t.word.form == "plain"]
    if word.is_any("passive") or sentence.before(term).is_any("passive"):
        return any("want" in other.meanings for other in earlier)
    after_thing = _counts(parse) and any(m.named and m.value.end == term.start for m in parse.values)
    if "want" in word.meanings:
        return after_thing and " " not in word.text and sentence.after(term).is_any("place")
    return after_thing and "send" in word.meanings and any(other.is_any("request") for other in earlier)


def _is_the_default(parse: Parse, term: Term) -> bool:
    """The "one" of "send one up"."""
    number = parse.sentence.message.spans("number").get((term.start, term.end))
    unsaid = all(mention.kind != NUMBER for mention in parse.values)
    after_verb = any(t.end == term.start and "send" in t.word.meanings and parse.link(t) for t in parse.free)
    defaults = [role.param.default for role in parse.profile.roles if role.counts]
    return number is not None and defaults == [number.value] and unsaid and after_verb


def _is_own_measure(parse: Parse, term: Term) -> bool:
    """A measure that the tool has itself, behind a number."""
    word = term.word
    own = (word.is_any("measure") and word.text in parse.profile.nouns) or (
        "degree" in word.senses and "degree" in parse.profile.meanings
    )
    return own and any(
        m.kind == NUMBER and m.value.end == term.start and not role.after.isdisjoint(word.senses)
        for role, m in parse.filled
    )


def _introduces_text(parse: Parse, term: Term) -> bool:
    opens = bool(parse.inside) and parse.inside[0].start == parse.sentence.message.skip(term.end)
    return opens and term.word.text in grammar("introducing") and parse.coverage >= SYNONYM


_IDIOMS = (
    _conveys,
    _sets_state,
    _repeats_choice,
    _is_present,
    _tells_need,
    _is_wanted,
    _is_the_default,
    _is_own_measure,
    _introduces_text,
    is_topic,
    has_begun,
)
