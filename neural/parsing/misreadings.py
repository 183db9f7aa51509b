"""Signs that every word has a place in the call, and yet the sentence says something else."""

from bela.engine.reading.lexicon import grammar

from ..words.profiles import Role
from ..words.thesaurus import thesaurus
from ..words.vocabulary import Term
from .mentions import NUMBER, Mention
from .parses import Parse


def may_be_misread(parse: Parse) -> bool:
    if parse.profile.tool.read_only:
        return False
    values = [(role, mention) for role, mention in parse.filled if mention in parse.values]
    return (
        any(sign(parse, role, mention) for role, mention in values for sign in _OF_VALUES)
        or any(sign(parse, term) for term in parse.free for sign in _OF_WORDS)
        or _ends_in_tag(parse)
    )


def _telling(parse: Parse) -> list[Term]:
    """The tool's words, other than the nouns of its rows."""
    return [term for term in parse.free if parse.link(term) and not parse.sentence.meanings[term.start].entities]


def _has_number(parse: Parse) -> bool:
    return any(mention.kind == NUMBER for mention in parse.values)


def _may_be_amount(parse: Parse, role: Role, code: Mention) -> bool:
    """A row's number without its noun may count heads, minutes or money: "cake for two", "tell them 4 boxes"."""
    sentence, value, setting = parse.sentence, code.value, parse.sentence.setting(code)
    if not role.param.entity or code.named or setting.nouns or value.end - value.start > 1:
        return False
    digits = sentence.message.words[value.start].isdigit()
    if digits and not sentence.is_short(code):
        return bool(value.inexact) and not _telling(parse)
    if parse.inside and parse.inside[0].start == value.end and not setting.linked:
        after = sentence.meanings[value.end]
        return bool(sentence.solid >> value.end & 1 or after.entities) or parse.inside[0].word.text.endswith("s")
    if setting.lead in grammar("company"):
        return setting.lead not in role.cues
    said_more = (
        _telling(parse) or _has_number(parse) or parse.choices or any(t.word.is_any("doing") for t in parse.free)
    )
    return setting.lead in grammar("extent") and not said_more


def _points_away(parse: Parse, role: Role, mention: Mention) -> bool:
    """What comes out of a state or a place is not in it."""
    if parse.sentence.setting(mention).way != "source" or "source" in role.ways:
        return False
    return role.param.type == "choice" or ("place" in role.ways and "receive" in parse.profile.meanings)


def _says_where(parse: Parse, role: Role, mention: Mention) -> bool:
    """With no verb, "at" and "with" say where something is, and not where it is to go."""
    setting = parse.sentence.setting(mention)
    if not role.param.entity or setting.lead in role.cues or _telling(parse):
        return False
    goal = "target" in role.ways and "place" not in role.ways and not any(r.counts for r in parse.profile.roles)
    return setting.lead in grammar("company") or (goal and setting.way == "place")


def _says_how_many(parse: Parse, role: Role, number: Mention) -> bool:
    """A count after "is" tells how many there are."""
    before = parse.sentence.words[number.value.start - 1]
    return (
        bool(role.counts and number.value.start)
        and before.is_any("copula")
        and before.text.isalpha()
        and before.text not in role.cues
    )


def _changes_verb(parse: Parse, role: Role, mention: Mention) -> bool:
    """To "check in on" someone is not to check them in."""
    lead = parse.sentence.setting(mention).lead
    if not mention.named or lead in role.cues or lead not in grammar("company", "visiting"):
        return False
    return any(
        " " in term.word.text and term.word.acts and term.end + 1 == mention.value.start for term in _telling(parse)
    )


def _may_be_verb(parse: Parse, role: Role, mention: Mention) -> bool:
    """A word that is only nearly a value, and a verb as it stands: "wipe 4", "it starts"."""
    value, word = mention.value, parse.sentence.words[mention.value.start]
    if not (word.acts and value.end - value.start == 1 and word.form == "plain"):
        return False
    if role.param.type == "choice":
        return bool(value.inexact) and word.text.endswith("s")
    is_counted = any(role.param.name in other.counts for other in parse.profile.roles)
    ordered = any("send" in term.word.meanings for term in _telling(parse))
    return is_counted and not (word.text.endswith("s") or _has_number(parse) or ordered)


def _only_names_a_thing(parse: Parse, role: Role, owner: Mention) -> bool:
    """A name with a noun, as in "Ana's duty", asks for nothing."""
    if len(parse.filled) > 1 or not owner.named or not parse.free:
        return False
    sentence, first = parse.sentence, parse.free[0].word
    typed = sentence.message.raw(owner.value.start, owner.value.end)
    owns = (typed.endswith(("'s", "’s")) and not first.kinds) or (
        sentence.setting(owner).linked and first.is_any("after")
    )
    words = [term.word for term in parse.free]
    return owns and not any(w.meanings or w.form != "plain" or w.is_any("doing", "done") for w in words)


def _is_noun(parse: Parse, term: Term) -> bool:
    """The tool's verb as a noun: "my shift", "2 seats", "an issue with"."""
    sentence, word = parse.sentence, term.word
    if not (word.meanings & thesaurus().actions and parse.link(term)):
        return False
    before, after = sentence.before(term), sentence.after(term)
    if "fault" in word.meanings - parse.profile.meanings:
        orders = (sentence.leads(term) and not after.is_any("before")) or after.is_any("doing", "done", "object")
        return not orders
    counted = any(mention.kind == NUMBER and mention.value.end == term.start for mention in parse.values)
    plural = word.text.endswith("s") and word.text not in parse.profile.plain_words and not after.text
    return (counted and plural) or (term.start == 1 and before.text in grammar("owning"))


def _is_to_come(parse: Parse, term: Term) -> bool:
    """A plan, as in "Ana to arrive" and "Ana to be here"."""
    after = parse.sentence.after(term)
    if not term.word.is_any("infinitive") or not any(m.value.end == term.start for m in parse.values):
        return False
    is_value = any(mention.value.start == term.end for mention in parse.values)
    return not is_value and (after.is_any("passive") or bool(after.meanings & thesaurus().events))


def _was_wanted(parse: Parse, term: Term) -> bool:
    """An old story, as "4 needed tape" may be, though "tape needed" is a request."""
    general = thesaurus()
    if "want" not in term.word.meanings or any(later.start > term.start for later in _telling(parse)):
        return False
    past = any(
        form == "past" and "want" in general.senses.get(stem, ()) for _, form, stem in general.stems(term.word.text)
    )
    return past and any(m.named and m.value.start > term.start for m in parse.values)


def _is_meant_for(parse: Parse, term: Term) -> bool:
    """In "a car for 12", the number is not the car's."""
    entities = parse.sentence.meanings[term.start].entities
    if not entities or parse.sentence.after(term).text not in grammar("extent"):
        return False
    return any(
        role.param.entity in entities and not m.named and m.value.start == term.end + 1 for role, m in parse.filled
    )


def _ends_in_tag(parse: Parse) -> bool:
    """A closing "is it" asks, with or without its question mark."""
    if len(parse.free) < 2 or parse.free[-1] is not parse.sentence.terms[-1]:
        return False
    verb, subject = parse.free[-2:]
    return verb.end == subject.start and verb.word.is_any("inversion") and subject.word.is_any("subject", "object")


_OF_VALUES = (
    _may_be_amount,
    _points_away,
    _says_where,
    _says_how_many,
    _changes_verb,
    _may_be_verb,
    _only_names_a_thing,
)
_OF_WORDS = (_is_noun, _is_to_come, _was_wanted, _is_meant_for)
