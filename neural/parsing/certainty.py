"""When a parse is worth offering, and when it is so plain that a write may run unasked."""

from ..words.knowledge import SYNONYM
from ..words.profiles import LIGHT, Role
from ..words.thesaurus import MARKERS, thesaurus
from ..words.vocabulary import Term
from .mentions import Mention
from .parses import Parse, link_of
from .sentence import Sentence

LEAST_SCORE = 1.5
LEAST_EVIDENCE = 0.3
DOUBT = 1.0
"""Any other reading that scores this close leaves doubt."""
EQUAL = 2.5
"""So does one this close that accounts for every word too."""


def is_likely(sentence: Sentence, parse: Parse) -> bool:
    """Whether there is enough to go on: words that point to the tool, or values that hardly fit any other."""
    values, missing = parse.values, parse.missing
    named = any(mention.named for mention in values)
    if parse.score < LEAST_SCORE:
        return False
    if not values and parse.profile.roles:
        return parse.coverage > 0.6 and parse.score > LEAST_SCORE + 0.5 * bool(parse.inside)
    if parse.evidence >= LEAST_EVIDENCE:
        return parse.coverage > 0.3 or named or len(values) > 1 or bool(parse.inside)
    return named and (
        len(values) > 1 or (bool(missing) and any(m.kind == "<?>" for _, m in parse.filled) and parse.score > 3.5)
    )


def is_certain(sentence: Sentence, parse: Parse, rivals: list[Parse]) -> bool:
    """There is one reading, and every word is accounted for."""
    if not _is_plain(sentence, parse):
        return False
    return not any(
        rival.score > parse.score - DOUBT or (rival.score > parse.score - EQUAL and _is_plain(sentence, rival))
        for rival in rivals
    )


def _is_plain(sentence: Sentence, parse: Parse) -> bool:
    return (
        all(_is_sure(sentence, parse, role, mention) for role, mention in parse.filled)
        and all(_is_accounted(sentence, parse, term) for term in parse.free)
        and (_has_wording(sentence, parse) or _values_say_it(sentence, parse))
    )


def _is_sure(sentence: Sentence, parse: Parse, role: Role, mention: Mention) -> bool:
    profile = parse.profile
    if not mention.value.sure or (mention.value.why == "unknown" and mention.worth < 0 and not parse.coverage):
        return False
    if role.param.type == "text":
        return _is_opened_text(sentence, parse)
    setting = sentence.setting(mention)
    if setting.way in role.ways or not role.param.entity:
        return True
    if setting.way == "source":
        return (not role.ways and bool(profile.meanings & thesaurus().taking)) or "pay" in profile.meanings
    # "To" turns round a tool that records what came from somewhere.
    takes = "source" in role.ways or profile.meanings & {"pay", "receive"}
    return not (setting.way.startswith("target") and takes)


def _is_opened_text(sentence: Sentence, parse: Parse) -> bool:
    """Free text is beyond doubt when the whole command stands before it, and it holds no command of its own."""
    first = parse.inside[0]
    if any(term.start > first.start and "polite" not in term.word.kinds for term in parse.free):
        return False
    if any(mention.value.start > first.start for mention in parse.values) or parse.inside[-1].word.text == "?":
        return False
    if first.word.text.isdigit() or first.word.kinds & {"closing", "copula", "alternative", "past", "future"}:
        return False
    if any(m.value.inexact and m.value.end == first.start for m in parse.values) and sentence.is_strange(first.start):
        return False
    others = (
        sentence.meanings[t.start] for t in parse.inside if t.word.acts and not link_of(sentence, parse.profile, t)
    )
    return not any(meaning.owned for meaning in others)


def _is_accounted(sentence: Sentence, parse: Parse, term: Term) -> bool:
    word, profile = term.word, parse.profile
    link = link_of(sentence, profile, term)
    if not word.sure or any(mention.mask >> term.start & 1 for _, mention in parse.filled):
        return False
    if link and link.sure:
        keys = [profile.keys[place].word for place, tie in link.keys.items() if tie >= SYNONYM]
        return word.form == "plain" or any(key.form == word.form for key in keys)
    if word.kinds & MARKERS or word.form != "plain":
        return word.form == "past" and "done" in word.kinds and (profile.reports or _is_state(parse))
    if word.text in profile.plain_words or word.text in profile.nouns or word.text == "?":
        return True
    if entities := sentence.meanings[term.start].entities:
        return bool(entities & profile.entities) or not any(sentence.message.names.indexes[e].coded for e in entities)
    if word.kinds & {"copula", "auxiliary"} and "doing" not in word.kinds:
        return word.text == "s" or profile.states or _is_state(parse) or _is_wanted(parse)
    if "unit" in word.kinds:
        return any(role.counts for role, _ in parse.filled)
    if "want" in word.meanings:
        return (
            not (profile.reports or profile.has_choice or profile.meanings & thesaurus().events) and parse.coverage > 0
        )
    if word.meanings & {"record", "mark"}:
        return profile.reports or profile.has_choice or parse.coverage > 0
    if "source" in word.kinds:
        return any(sentence.setting(mention).way == "source" for _, mention in parse.filled)
    return sentence.is_empty(term) or "doing" in word.kinds


def _is_state(parse: Parse) -> bool:
    return any(role.param.type == "choice" for role, _ in parse.filled) and (
        parse.profile.states or "mark" in parse.profile.meanings
    )


def _is_wanted(parse: Parse) -> bool:
    return any("want" in term.word.meanings for term in parse.free)


def _found_keys(sentence: Sentence, parse: Parse) -> set[int]:
    links = (link_of(sentence, parse.profile, term) for term in parse.free)
    return {place for link in links if link for place, tie in link.keys.items() if tie >= SYNONYM}


def _has_wording(sentence: Sentence, parse: Parse) -> bool:
    """Whether every telling word of one utterance is there, or a synonym of it."""
    found = _found_keys(sentence, parse)
    return any(wording and wording <= found for wording in parse.profile.wordings)


def _values_say_it(sentence: Sentence, parse: Parse) -> bool:
    """Whether only a light verb is left off, and the values fit no other tool."""
    profile, values = parse.profile, parse.values
    found = _found_keys(sentence, parse)
    lacking = [wording - found for wording in profile.wordings if wording]
    light = [keys for keys in lacking if all(profile.keys[place].word.meanings & LIGHT for place in keys)]
    if not (light or profile.bare) or parse.inside:
        return False
    if any(keys not in profile.wordings for keys in light):
        return True  # the telling word is there
    kinds = {mention.kind for mention in values}
    rivals = [other for other in sentence.knowledge.takers[values[0].kind] if kinds <= other.kinds] if values else []
    if len(values) < 2 or not any(mention.named for mention in values) or (len(rivals) > 1 and not profile.bare):
        return False
    choices = [mention for role, mention in parse.filled if role.param.type == "choice"]
    if choices and not any(mention.named for mention in values if mention not in choices and not _is_state(parse)):
        # "4 open" says how it is; "open 4" and "make 4 open" ask someone to get up and do it.
        stated = all(choice.value.start > values[0].value.start or choice is not values[0] for choice in choices)
        stated = stated and min(m.value.start for m in values) < min(m.value.start for m in choices)
        return stated and not any(
            t.word.kinds & {"doing", "request", "polite"} or t.word.text in ("be", "to") for t in parse.free
        )
    return True
