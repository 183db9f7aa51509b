"""Whether a value is beyond doubt, and whether a word outside the values is accounted for."""

from collections import Counter

from bela.engine.reading.lexicon import grammar
from bela.engine.reading.matching import looks_like

from ..words.knowledge import SYNONYM
from ..words.profiles import Role
from ..words.thesaurus import MARKERS, thesaurus
from ..words.vocabulary import Term
from .mentions import DATES, MOMENT, STRANGER, Mention
from .parses import Parse, link_of
from .sentence import Sentence

LOOSE_SYNONYM = 0.45


def is_sure(sentence: Sentence, parse: Parse, role: Role, mention: Mention) -> bool:
    if not mention.value.sure or (mention.kind == STRANGER and not parse.coverage):
        return False
    if role.param.type == "text":
        return _is_opened_text(sentence, parse)
    way, meanings = sentence.setting(mention).way, parse.profile.meanings
    if way in role.ways or not role.param.entity:
        return True
    if way == "source":
        return "target" not in role.ways and bool(meanings & thesaurus().taking)
    # "To" turns round a tool that records what came from somewhere.
    return not (way.startswith("target") and ("source" in role.ways or meanings & {"pay", "receive"}))


def _is_opened_text(sentence: Sentence, parse: Parse) -> bool:
    """Free text is beyond doubt when the whole command stands before it, and it holds no command of its own."""
    first, words = parse.inside[0], sentence.message.words
    if any(term.start > first.start and "polite" not in term.word.kinds for term in parse.free):
        return False
    if any(mention.value.start > first.start for mention in parse.values) or parse.inside[-1].word.text == "?":
        return False
    if first.word.text.isdigit() or first.word.kinds & {"copula", "alternative", "past", "future"}:
        return False
    if not (parse.profile.text and looks_like(parse.profile.text.param, words[first.start : parse.inside[-1].end])):
        return False
    if grammar("closing").end(words, first.start) > first.start:
        return False
    if any(m.value.inexact and m.value.end == first.start for m in parse.values) and sentence.is_strange(first.start):
        return False
    others = [
        t
        for t in parse.inside
        if t.word.acts and sentence.meanings[t.start].owned and not link_of(sentence, parse.profile, t)
    ]
    return not any(
        t is first or words[t.start - 1] in ",.\n" or sentence.words[t.start - 1].kinds & {"joiner", "polite"}
        for t in others
    )


def values_decide(sentence: Sentence, parse: Parse) -> bool:
    """Whether no other tool could be meant by these values.

    A tool that needs still more of them is out of the running only if the words point to this one and not to it.
    """
    kinds = Counter(mention.kind for mention in parse.values)
    if kinds.total() < 2:
        return False
    for other in sentence.knowledge.takers[next(iter(kinds))]:
        if other is not parse.profile and kinds <= Counter(role.kind for role in other.roles):
            needs_more = not Counter(role.kind for role in other.roles if role.param.required) <= kinds
            hinted = any(link_of(sentence, other, term) for term in parse.free)
            if hinted or not (needs_more and parse.coverage and not parse.missing):
                return False
    return True


def stands_in(sentence: Sentence, parse: Parse, term: Term) -> bool:
    """Whether a loose synonym can only mean the tool's own word here, because the values leave no other choice."""
    word, link = term.word, link_of(sentence, parse.profile, term)
    if not link or link.strength < LOOSE_SYNONYM or word.form != "plain" or word.kinds & MARKERS or parse.inside:
        return False
    records = parse.profile.reports or "record" in parse.profile.meanings
    if records and not thesaurus().events.isdisjoint(word.senses):
        return False  # an order to do it is no report that it was done
    contrary = thesaurus().reversals.intersection(word.senses) - parse.profile.meanings
    if parse.coverage >= SYNONYM and not contrary and not sentence.meanings[term.start].owned:
        return True  # the other words have already said it
    if not values_decide(sentence, parse) or not any(mention.named for mention in parse.values):
        return False
    directed = any(sentence.setting(mention).way.startswith("target") for mention in parse.values)
    return not contrary or (directed and (not contrary & word.meanings or parse.profile.has_choice))


def is_accounted(sentence: Sentence, parse: Parse, term: Term) -> bool:
    """It is one of the tool's own words, a synonym of one, or filler."""
    word, profile = term.word, parse.profile
    link = link_of(sentence, profile, term)
    if not word.sure or any(mention.mask >> term.start & 1 for _, mention in parse.filled):
        return False
    if link and link.sure:
        keys = [profile.keys[place].word for place, tie in link.keys.items() if tie >= SYNONYM]
        return word.form == "plain" or any(key.form == word.form for key in keys)
    if word.kinds & MARKERS or word.form != "plain":
        return "done" in word.kinds and _is_reported(sentence, parse, term.start - 1)
    if "before" in word.kinds and word.kinds.isdisjoint({"filler", "after"}):
        return _leads_somewhere(sentence, parse, term)
    if word.text in profile.plain_words or word.text in profile.nouns or stands_in(sentence, parse, term):
        return True
    if entities := sentence.meanings[term.start].entities:
        return bool(entities & profile.entities) or not any(sentence.message.names.indexes[e].coded for e in entities)
    return _is_filler(sentence, parse, term)


def _leads_somewhere(sentence: Sentence, parse: Parse, link: Term) -> bool:
    """Whether a link belongs to a value or to a noun of the tool, or is the "to" of "need to"."""
    if link.start and "want" in sentence.words[link.start - 1].meanings:
        return True
    starts = {(mention.mask & -mention.mask).bit_length() - 1 for _, mention in parse.filled}
    starts |= {mention.value.start for _, mention in parse.filled}
    for term in (term for term in sentence.terms if term.start > link.start):
        if term.start in starts:
            return link.start > 0 or link.word.text.isalpha()
        if link_of(sentence, parse.profile, term) and not sentence.meanings[term.start].entities:
            return "source" not in link.word.kinds and (term.word.form == "plain" or link.word.text == "as")
        if not (
            sentence.is_empty(term) or sentence.meanings[term.start].entities or term.word.text in parse.profile.nouns
        ):
            break
    return False


def _is_reported(sentence: Sentence, parse: Parse, at: int) -> bool:
    """Whether a token is something that the tool records once it has happened."""
    if any(role.param.type == "choice" and mention.value.end == at + 1 for role, mention in parse.filled):
        return _is_state(parse) and sentence.words[at + 1].text.split()[0] not in grammar("doing")
    link = sentence.meanings[at].links.get(parse.profile.name) if at >= 0 else None
    return parse.profile.reports and link is not None and not sentence.words[at].meanings.isdisjoint(thesaurus().events)


def _is_filler(sentence: Sentence, parse: Parse, term: Term) -> bool:
    """Some words are filler for one kind of tool only."""
    word, profile = term.word, parse.profile
    following = sentence.words[after] if (after := sentence.message.skip(term.end)) < len(sentence.words) else None
    if word.text == "?":
        return following is None and any("request" in other.word.kinds for other in parse.free)
    if word.text == "let":
        return any(mention.named and mention.value.start == after for mention in parse.values)
    if "subject" in word.kinds:  # "I put" may be an old story, but "I need" is a request
        return following is not None and "want" in following.meanings
    if word.kinds & {"copula", "auxiliary"} and word.kinds.isdisjoint({"doing", "unit"}):
        wanted = any("want" in other.word.meanings for other in parse.free)
        to_be_done = term.start > 0 and sentence.words[term.start - 1].text.endswith(thesaurus().infinitives)
        after_past = (
            term.start > 0
            and "done" in sentence.knowledge.vocabulary.word(sentence.message.words[term.start - 1 : term.start]).kinds
        )
        return (
            word.text == "s"
            or after_past
            or profile.states
            or _is_state(parse)
            or wanted
            or (to_be_done and not profile.reports)
        )
    if "unit" in word.kinds:
        return any(role.counts and term.start in sentence.counted(mention) for role, mention in parse.filled)
    if "want" in word.meanings:
        serves = profile.meanings & {"send", "book", "message", "remind"} or profile.kinds & {MOMENT, DATES}
        return bool(parse.coverage and serves) and not (profile.reports or profile.meanings & thesaurus().events)
    if "status" in word.meanings:
        return _is_state(parse)
    if word.meanings & {"record", "mark"}:
        return profile.reports or profile.has_choice or parse.coverage > 0
    if "joiner" in word.kinds:
        return following is not None
    return sentence.is_empty(term) or "doing" in word.kinds


def _is_state(parse: Parse) -> bool:
    chooses = any(role.param.type == "choice" for role, _ in parse.filled)
    return chooses and (parse.profile.states or "mark" in parse.profile.meanings)
