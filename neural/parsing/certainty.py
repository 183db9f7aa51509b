"""When a parse is worth offering, and when it is so plain that a write may run unasked."""

from bela.engine.reading.lexicon import grammar

from ..words.knowledge import SYNONYM
from ..words.profiles import LIGHT
from ..words.thesaurus import thesaurus
from .accounting import is_accounted, is_sure, stands_in, values_decide
from .mentions import STRANGER
from .parses import Parse, link_of
from .sentence import Sentence

LEAST_SCORE = 1.5
LEAST_EVIDENCE = 0.25
DOUBT = 1.0
"""Any other reading that scores this close leaves doubt."""
EQUAL = 2.5
"""So does one this close that accounts for every word too."""


def is_likely(parse: Parse) -> bool:
    """Whether there is enough to go on: words that point to the tool, or values that hardly fit any other."""
    values = parse.values
    named = any(mention.named for mention in values)
    if parse.score < LEAST_SCORE or (
        parse.profile.undoes and parse.coverage < 0.8 and parse.profile.undoes.isdisjoint(_said(parse))
    ):
        return False
    if not values and parse.profile.roles:
        return parse.coverage > 0.6 and parse.score > LEAST_SCORE + 0.5 * bool(parse.inside)
    if parse.evidence >= LEAST_EVIDENCE:
        return (
            named
            or len(values) > 1
            or bool(parse.inside)
            or parse.coverage > (0.6 if parse.score < 4 and parse.missing else 0.3)
        )
    strange = any(mention.kind == STRANGER for _, mention in parse.filled)
    if len(values) > 1:
        return named or (not parse.missing and parse.score > 4.5)
    return named and strange and parse.score > 3.5


def is_certain(sentence: Sentence, parse: Parse, rivals: list[Parse]) -> bool:
    """There is one reading, and every word is accounted for."""
    return _is_plain(sentence, parse) and not any(
        rival.score > parse.score - DOUBT or (rival.score > parse.score - EQUAL and _is_plain(sentence, rival))
        for rival in rivals
        if not _only_drops_values(parse, rival)
    )


def _only_drops_values(parse: Parse, rival: Parse) -> bool:
    """The same parse with a value left unread is no second reading."""
    ours = {(role.param.name, mention.mask) for role, mention in parse.filled}
    return rival.profile is parse.profile and {(role.param.name, m.mask) for role, m in rival.filled} < ours


def _is_plain(sentence: Sentence, parse: Parse) -> bool:
    return (
        all(is_sure(sentence, parse, role, mention) for role, mention in parse.filled)
        and all(is_accounted(sentence, parse, term) for term in parse.free)
        and _names_the_tool(sentence, parse)
    )


def _names_the_tool(sentence: Sentence, parse: Parse) -> bool:
    """Whether each telling word of some utterance is there, or a synonym, or nothing that matters is left off."""
    profile, found = parse.profile, set[int]()
    for term in parse.free:
        if link := link_of(sentence, profile, term):
            least = link.strength if stands_in(sentence, parse, term) else SYNONYM
            found.update(place for place, tie in link.keys.items() if tie >= least)
    for wording in filter(None, profile.wordings):
        lacking = [profile.keys[place].word for place in wording - found]
        spare = LIGHT | thesaurus().filing if wording & found else LIGHT | {"book"} if len(parse.values) > 2 else LIGHT
        if all(word.meanings & spare or "filler" in word.kinds for word in lacking):
            if wording & found or _values_say_it(sentence, parse):
                return True
    telling = any(not profile.keys[place].word.meanings & (LIGHT | thesaurus().filing) for place in found)
    if telling and values_decide(sentence, parse) and not profile.meanings & thesaurus().reversals - _said(parse):
        return True
    return profile.bare and _values_say_it(sentence, parse)


def _said(parse: Parse) -> set[str]:
    return {sense for term in parse.free for sense in term.word.senses}


def _values_say_it(sentence: Sentence, parse: Parse) -> bool:
    """Whether values with no telling word can mean nothing else."""
    values = parse.values
    if parse.inside or len(values) < 2 or not any(mention.named for mention in values):
        return False
    if any(word in grammar("yes") and not word.isalpha() for word in sentence.message.words):
        return False  # a tick beside bare values may mean that it has been done
    if not (parse.profile.bare or values_decide(sentence, parse)):
        return False
    choices = [mention for role, mention in parse.filled if role.param.type == "choice"]
    if not choices or any(role.counts for role in parse.profile.roles):
        return True
    # "4 open" says how it is. "Open 4" and "make 4 open" ask someone to go and do it.
    stated = min(mention.value.start for mention in values) < min(mention.value.start for mention in choices)
    return stated and not any(t.word.kinds & {"doing", "request"} or t.word.text in ("be", "to") for t in parse.free)
