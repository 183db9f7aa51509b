"""When a parse is so plain that a write may run unasked: one reading, and every word accounted for."""

from bela.engine.reading.doubts import is_doubtful, signs
from bela.engine.reading.lexicon import grammar
from bela.engine.reading.matching import looks_like

from ..words.knowledge import SYNONYM
from ..words.profiles import LIGHT, Role
from ..words.thesaurus import MARKERS, Word, thesaurus
from .accounting import is_accounted, stands_in, values_decide
from .idioms import has_begun, is_ordered, is_presence_news, is_state, is_topic
from .likelihood import MOSTLY, is_likely
from .mentions import DATES, MOMENT, NUMBER, STRANGER, Mention
from .misreadings import may_be_misread
from .parses import Parse

DOUBT = 1.0
"""Another reading that is worth offering and scores this close leaves doubt."""
EQUAL = 2.5
"""So does any this close that accounts for every word too."""


def is_certain(parse: Parse, rivals: list[Parse]) -> bool:
    if not _is_plain(parse) or may_be_misread(parse) or any(_is_second_reading(parse, rival) for rival in rivals):
        return False
    filled = tuple((role.param, mention.value) for role, mention in parse.filled)
    return not is_doubtful(parse.profile.tool, filled, parse.sentence.message, own_wording=False)


def _is_second_reading(parse: Parse, rival: Parse) -> bool:
    if rival.score <= parse.score - EQUAL or _only_drops_values(parse, rival) or _defies_labels(parse, rival):
        return False
    close = rival.score > parse.score - DOUBT and is_likely(rival) and len(rival.missing) <= len(parse.missing)
    outworded = (parse.coverage == 1 or _orders_making(parse)) and rival.coverage < MOSTLY and not rival.inside
    return (close and not outworded) or _is_plain(rival)


def _orders_making(parse: Parse) -> bool:
    """Whether "make", which mostly says nothing, is the tool's own verb, and so many of a thing are to be made."""
    making, values = signs("making").words, sorted(parse.values, key=lambda mention: mention.value.start)
    own = not making.isdisjoint(parse.profile.plain_words) and any(term.word.text in making for term in parse.free)
    return (
        own and len(values) == 2 and values[0].kind == NUMBER and not any(t.word.is_any("object") for t in parse.free)
    )


def _only_drops_values(parse: Parse, rival: Parse) -> bool:
    """The same parse with a value left unread is no second reading."""
    ours, theirs = ({(role.param.name, mention.mask) for role, mention in p.filled} for p in (parse, rival))
    return rival.profile is parse.profile and theirs < ours


def _defies_labels(parse: Parse, rival: Parse) -> bool:
    """Nor is one that swaps two numbers against the words that say which is which."""
    ours, theirs = ([pair for pair in a.filled if pair not in b.filled] for a, b in ((parse, rival), (rival, parse)))
    swapped = len(ours) == 2 and {m.mask for _, m in ours} == {m.mask for _, m in theirs}
    if rival.profile is not parse.profile or not swapped or any(m.kind != NUMBER for _, m in ours + theirs):
        return False
    if any(_has_measure(parse, *pair) for pair in theirs):
        return False
    if any(_has_glued_measure(parse, *pair) for pair in ours):
        return True
    if any(_has_label(parse, *pair) for pair in theirs):
        return False
    return any(_has_measure(parse, *pair) for pair in ours) or all(_has_label(parse, *pair) for pair in ours)


def _has_measure(parse: Parse, role: Role, number: Mention) -> bool:
    """Whether the role's measure follows a number, and cannot be the label of the next one."""
    message, end = parse.sentence.message, number.value.end
    if end == len(message.words) or (message.word_from(end + 1).isdigit() and not message.splits_word(end)):
        return False
    word = parse.sentence.words[end]
    return word.is_any("measure") and not role.after.isdisjoint(word.senses)


def _has_glued_measure(parse: Parse, role: Role, number: Mention) -> bool:
    return _has_measure(parse, role, number) and parse.sentence.message.splits_word(number.value.end)


def _has_label(parse: Parse, role: Role, number: Mention) -> bool:
    setting = parse.sentence.setting(number)
    cues = (parse.sentence.knowledge.vocabulary.word((cue,)) for cue in role.cues)
    return not setting.linked and any(cue.text == setting.lead or cue.meanings & setting.before.keys() for cue in cues)


def _is_plain(parse: Parse) -> bool:
    return (
        all(_is_sure(parse, role, mention) for role, mention in parse.filled)
        and all(is_accounted(parse, term) for term in parse.free)
        and _names_the_tool(parse)
    )


def _is_sure(parse: Parse, role: Role, mention: Mention) -> bool:
    if not mention.value.sure:
        return bool(role.counts) and (_is_late_count(parse, mention) or _is_measured(parse, role, mention))
    if mention.kind == STRANGER and not parse.coverage:
        return False
    if role.param.type == "text":
        words = parse.sentence.message.words[mention.value.start : mention.value.end]
        return looks_like(role.param, words) and _is_opened_text(parse)
    way, meanings = parse.sentence.setting(mention).way, parse.profile.meanings
    if way in role.ways or not role.param.entity:
        return True
    if way == "source":
        return _is_its_author(parse, mention) or ("target" not in role.ways and bool(meanings & thesaurus().taking))
    # "To" turns round a tool that records what came from somewhere.
    return not (way.startswith("target") and ("source" in role.ways or meanings & {"pay", "receive"}))


def _is_late_count(parse: Parse, number: Mention) -> bool:
    """Whether a small count ends the order, after all the other values: "tape for 14, send 2"."""
    sentence, value = parse.sentence, number.value
    verb = next((t for t in reversed(parse.free) if t.start < value.start and not t.word.is_any("object")), None)
    if not (verb and sentence.is_short(number) and number.worth > 1 and not parse.missing):
        return False
    last = all(m.value.end <= verb.start for m in parse.values if m is not number)
    ends = all(t.word.is_any("polite", "filler") for t in parse.free if t.start > value.start)
    return last and ends and "send" in verb.word.meanings and is_ordered(parse, frozenset({"send"}), verb.start - 1)


def _is_measured(parse: Parse, role: Role, number: Mention) -> bool:
    """Whether "50kg" is the amount and no pack size: the tool counts in that measure, and no name has the number."""
    message, value = parse.sentence.message, number.value
    span = message.spans("number").get((value.start, value.end))
    named = any(index.knows(message.words[value.start]) for index in message.names.indexes.values() if not index.coded)
    return span is not None and span.sure and not named and _has_glued_measure(parse, role, number)


def _is_its_author(parse: Parse, mention: Mention) -> bool:
    """Whether "from" says who an order or a complaint comes from."""
    earlier = [term for term in parse.free if term.start < mention.value.start]
    noun = next((term for term in earlier if term.word.meanings & {"order", "fault"} and parse.link(term)), None)
    first = all(other.value.start >= mention.value.start for _, other in parse.filled)
    return first and noun is not None and parse.sentence.after(noun).is_any("source")


def _is_opened_text(parse: Parse) -> bool:
    """Free text is beyond doubt when the whole command stands on one side of it, and it holds no other command."""
    sentence, first = parse.sentence, parse.inside[0]
    in_front = any(parse.link(term) for term in parse.free if term.start < first.start)
    behind = any(term.start > first.start and not term.word.empty for term in parse.free)
    behind = behind or any(mention.value.start > first.start for mention in parse.values)
    if parse.inside[-1].word.text == "?" or not (_is_filed_after(parse) or (in_front and not behind)):
        return False
    if grammar("closing").end(sentence.message.words, first.start) > first.start or sentence.orders_more(parse.inside):
        return False
    if any(m.value.end == first.start for m in parse.values):  # it may hold the rest of the value before it
        cut_short = any(m.value.inexact for m in parse.values) and sentence.is_strange(first.start)
        if cut_short or first.word.text.isdigit():
            return False
    return not first.word.is_any("copula", "alternative", "past", "future")


def _is_filed_after(parse: Parse) -> bool:
    """Whether a description of a fault ends in an order to write it down, as in "lid cracked, log it"."""
    symptoms = [term for term in parse.inside if "symptom" in term.word.meanings and parse.link(term)]
    if not symptoms or any(term.word.kinds & MARKERS for term in parse.inside if term not in symptoms):
        return False
    later = [term.word for term in parse.free if term.start > parse.inside[-1].start and not term.word.empty]
    return any(word.form == "plain" and word.meanings & {"record", "report"} for word in later[:1])


def _names_the_tool(parse: Parse) -> bool:
    """Whether each telling word of some utterance is there, or a synonym, or nothing that matters is left off."""
    profile, found, general = parse.profile, _found_keys(parse), thesaurus()
    if any(_has_wording(parse, wording, found) for wording in profile.wordings if wording):
        return True
    if _is_filed_after(parse) or is_presence_news(parse) or _is_noted(parse):
        return True
    telling = any(
        _is_its_alone(parse, profile.keys[place].word) for place in found & set[int]().union(*profile.wordings)
    )
    unsaid = profile.meanings & general.reversals - {sense for term in parse.free for sense in term.word.senses}
    return (telling and not unsaid and values_decide(parse)) or (profile.bare and _values_say_it(parse))


def _is_noted(parse: Parse) -> bool:
    """Whether mere words are to be written down, and only this tool keeps words for such a row."""
    sentence, profile = parse.sentence, parse.profile
    if not (parse.inside and parse.values and "note" in profile.meanings and is_ordered(parse, frozenset({"record"}))):
        return False
    others = (other for other in sentence.knowledge.takers[parse.values[0].kind] if other is not profile)
    has_value = any(sentence.solid >> t.start & 1 or t.word.text.isdigit() for t in parse.inside)
    on_it = sentence.setting(parse.values[0]).way == "place"
    return on_it and not has_value and not any(other.text for other in others)


def _is_its_alone(parse: Parse, key: Word) -> bool:
    """Whether a key is spoken in the tool's utterances, is no mere light verb, and belongs to no other tool."""
    owners = sum(link.sure for link in parse.sentence.knowledge.meaning(key).links.values())
    return owners == 1 and key.text in parse.profile.plain_words and not key.meanings & (LIGHT | thesaurus().filing)


def _has_wording(parse: Parse, wording: frozenset[int], found: set[int]) -> bool:
    """Light verbs may be left off. So may a verb that only files something, once another word has named the thing."""
    begun = not wording.isdisjoint(found)
    spare = LIGHT | (thesaurus().filing if begun else {"book"} if len(parse.values) > 2 else set())
    lacking = (parse.profile.keys[place].word for place in wording - found)
    return all(word.meanings & spare or word.is_any("filler") for word in lacking) and (begun or _values_say_it(parse))


def _found_keys(parse: Parse) -> set[int]:
    found: set[int] = set()
    for term in parse.free:
        if link := parse.link(term):
            least = link.strength if not link.sure and (stands_in(parse, term) or is_topic(parse, term)) else SYNONYM
            found.update(place for place, tie in link.keys.items() if tie >= least)
    return found


def _values_say_it(parse: Parse) -> bool:
    """Whether values with no telling word can mean nothing else."""
    values = parse.values
    if parse.inside or len(values) < 2 or not any(mention.named for mention in values):
        return False
    if any(word in grammar("yes") and not word.isalpha() for word in parse.sentence.message.words):
        return False  # a tick beside bare values may mean that it has been done
    name_and_time = len(values) == 2 and any(mention.kind in (DATES, MOMENT) for mention in values)
    if not (parse.profile.bare or (values_decide(parse) and not name_and_time)):
        return False
    if not parse.choices or any(role.counts for role in parse.profile.roles):
        return True
    # "4 open" says how it is. "Open 4" and "make 4 open" ask someone to go and do it.
    if is_state(parse) and "block" in parse.sentence.words[parse.choices[0].value.start].meanings:
        return True  # blocking is done in the records and nowhere else
    if any(has_begun(parse, term) for term in parse.free):
        return True
    stated = min(m.value.start for m in values) < min(m.value.start for m in parse.choices)
    return stated and not any(term.word.is_any("doing", "request", "passive", "infinitive") for term in parse.free)
