"""Whether a word outside the values is accounted for: as one of the tool's own words, a synonym, or filler."""

from collections import Counter
from collections.abc import Iterator

from bela.engine.reading.lexicon import grammar

from ..words.knowledge import FAINT, SYNONYM
from ..words.thesaurus import MARKERS, Word, thesaurus
from ..words.vocabulary import Term
from .idioms import is_idiom, is_state
from .mentions import DATES, MOMENT, NUMBER, Mention
from .parses import Parse


def is_accounted(parse: Parse, term: Term) -> bool:
    if not term.word.sure or any(mention.mask >> term.start & 1 for _, mention in parse.filled):
        return False
    return _is_accounted_alone(parse, term) or is_idiom(parse, term)


def _is_accounted_alone(parse: Parse, term: Term) -> bool:
    word, profile, link = term.word, parse.profile, parse.link(term)
    if word.is_any("joined") and any(t.word.text.endswith(" " + word.text) for t in parse.free if t.start < term.start):
        return True
    if word.text in profile.nouns and not word.kinds:
        return True
    if "want" in word.meanings and profile.name_words & thesaurus().reversals - {"move", "reschedule"}:
        return False  # that someone wants a favour is no order to grant it
    if link and "arrive" in word.meanings and not word.meanings & profile.meanings:
        return link.sure and word.form == "past"  # only one who has come can be checked in
    if link and link.sure:
        keys = [profile.keys[place].word for place, tie in link.keys.items() if tie >= SYNONYM]
        to_record = word.form == "past" and word.meanings & thesaurus().events and _says_record(parse, term)
        return word.form == "plain" or not word.acts or bool(to_record) or any(key.form == word.form for key in keys)
    if entities := parse.sentence.meanings[term.start].entities:
        indexes = parse.sentence.message.names.indexes
        foreign = is_state(parse) or any(indexes[entity].coded for entity in entities)  # the state may be theirs
        return bool(entities & profile.entities) or not foreign
    if word.kinds & MARKERS or word.form != "plain":
        return "done" in word.kinds and _finishes_news(parse, term)
    if "before" in word.kinds and not word.is_any("filler", "after"):
        return _leads_somewhere(parse, term)
    return word.text in profile.plain_words or stands_in(parse, term) or _is_filler(parse, term)


def unread(parse: Parse) -> Iterator[str]:
    """The stretches, as typed, that say something and have no place in the call."""
    stretches: list[list[Term]] = []
    for term in parse.free:
        if parse.link(term) or is_accounted(parse, term) or term.word.empty or not term.word.text[0].isalnum():
            continue
        if stretches and term.start - stretches[-1][-1].end < 3 and not _holds_value(parse, stretches[-1][-1], term):
            stretches[-1].append(term)
        else:
            stretches.append([term])
    for terms in stretches:
        if not all(term.word.is_any("mild", "doing", "done", "particle") for term in terms):
            yield parse.sentence.message.raw(terms[0].start, terms[-1].end)


def _holds_value(parse: Parse, first: Term, last: Term) -> bool:
    return any(first.start < mention.value.start < last.start for _, mention in parse.filled)


def stands_in(parse: Parse, term: Term) -> bool:
    """Whether a loose synonym of the tool's own verb can mean nothing else here."""
    word, profile, general = term.word, parse.profile, thesaurus()
    shared = word.senses.keys() & profile.meanings & general.actions - {"want"}
    if not shared or parse.inside or word.form != "plain" or parse.tie(term) <= FAINT:
        return False
    is_thing = word.meanings - general.actions and not parse.sentence.leads(term)
    orders_state = word.kinds and any(parse.sentence.setting(c).lead not in grammar("naming") for c in parse.choices)
    if word.kinds - {"doing"} or is_thing or orders_state:
        return False
    if (profile.reports or "record" in profile.meanings) and word.senses.keys() & general.events:
        return False  # an order to do it is no report that it was done
    contrary = set() if "doing" in word.kinds else word.senses.keys() & general.reversals - profile.meanings
    if any(role.counts for role in profile.roles) and "restock" in shared:
        contrary -= {"increase"}
    if parse.coverage >= SYNONYM and not contrary and not parse.sentence.meanings[term.start].owned:
        return True  # the other words have already said it
    if not values_decide(parse) or not any(mention.named for mention in parse.values):
        return False
    directed = any(parse.sentence.setting(mention).way.startswith("target") for mention in parse.values)
    return not contrary or (
        directed and parse.sentence.leads(term) and (profile.has_choice or not contrary & word.meanings)
    )


def values_decide(parse: Parse) -> bool:
    """Whether no other tool could be meant by these values.

    A tool that takes something back is never meant without a word for it. One that needs still more values is out
    of the running if the words point to this tool and not to it.
    """
    sentence, kinds = parse.sentence, Counter(mention.kind for mention in parse.values)
    if kinds.total() < 2:
        return False
    for other in sentence.knowledge.takers[next(iter(kinds))]:
        if other is parse.profile or not kinds <= Counter(role.kind for role in other.roles):
            continue
        links = (sentence.link(term, other) for term in parse.free if not sentence.meanings[term.start].entities)
        needs_more = not Counter(role.kind for role in other.roles if role.param.required) <= kinds
        if any(links) or not (other.undoes or (needs_more and parse.coverage and not parse.missing)):
            return False
    return True


def _leads_somewhere(parse: Parse, link: Term) -> bool:
    """Whether a link belongs to a value or to a noun of the tool, or is the "to" of "need to"."""
    sentence = parse.sentence
    if "want" in sentence.before(link).meanings:
        return True
    if link.start == 0 and not (link.word.is_any("purpose", "place") and link.word.text.isalpha()):
        return False
    taken = sum({mention.mask for _, mention in parse.filled})
    for term in (term for term in sentence.terms if term.start > link.start):
        is_noun = sentence.meanings[term.start].entities or term.word.text in parse.profile.nouns
        if taken >> term.start & 1:
            return True
        if parse.link(term) and not is_noun:
            return not (link.word.is_any("source") or term.word.is_any("particle")) and (
                term.word.form == "plain" or "infinitive" not in link.word.kinds
            )
        if not (term.word.empty or is_noun):
            break
        if "purpose" in link.word.kinds and term.word.is_any("filler") and term is sentence.terms[-1]:
            return "infinitive" not in link.word.kinds  # "for the lady"
    return False


def _finishes_news(parse: Parse, verb: Term) -> bool:
    """Whether a light verb in the past follows something that the tool records once it has happened."""
    ordered = any(t.word.form == "plain" and "mark" in t.word.senses for t in parse.free)
    if parse.sentence.before(verb).form == "past" or ordered:
        return False  # it says that the command itself was carried out
    if any(choice.value.end == verb.start for choice in parse.choices):
        return is_state(parse) and verb.word.text.split()[0] not in grammar("doing")
    before = next((term for term in parse.free if term.end == verb.start and parse.link(term)), None)
    happened = before is not None and bool(before.word.meanings & thesaurus().events)
    return happened and (parse.profile.reports or _says_record(parse, verb))


def _says_record(parse: Parse, past: Term) -> bool:
    """Whether what has happened is followed by an order to write it down."""
    return any(t.start > past.start and t.word.form == "plain" and "record" in t.word.meanings for t in parse.free)


def _is_filler(parse: Parse, term: Term) -> bool:
    """Some words are filler only in some places, or for one kind of tool."""
    word = term.word
    if (in_place := _is_filler_here(parse, term)) is not None:
        return in_place
    if word.meanings and (for_tool := _is_filler_for_tool(parse, word)) is not None:
        return for_tool
    return word.empty or word.is_any("doing")


def _is_filler_here(parse: Parse, term: Term) -> bool | None:
    """`None` for a word whose place does not matter."""
    sentence, word = parse.sentence, term.word
    after = sentence.after(term)
    before = next((mention for _, mention in parse.filled if mention.value.end == term.start), None)
    if before and (word.is_any("people") if before.kind == NUMBER else _is_belonging(parse, before, word)):
        return True
    if word.text == "?":
        return not after.text and any(other.word.is_any("request") for other in parse.free)
    if word.is_any("letting"):
        return any(mention.named and mention.value.start == term.end for mention in parse.values)
    if word.is_any("subject") and (after.text or not word.is_any("copula")):
        return "want" in after.meanings  # "I put" may be an old story, but "I need" is a request
    if word.is_any("pronoun") and word.acts:
        return False  # "here" says that something has come
    if word.is_any("opener"):
        return term.start == 0
    if word.is_any("onward"):  # "send it over" and "over to 4", but not "it is over"
        return after.is_any("target") or (word.empty and any(t.start < term.start and t.word.acts for t in parse.free))
    if word.is_any("wholly"):
        return is_state(parse) and any(choice.value.start == term.end for choice in parse.choices)
    if word.is_any("copula", "auxiliary") and not word.is_any("doing", "unit", "possessive"):
        return _is_idle_copula(parse, term)
    if word.is_any("unit") and not ("mark" in word.meanings and sentence.leads(term)):
        return any(term.start in sentence.counted(mention) for _, mention in parse.filled if mention.kind == NUMBER)
    return bool(after.text) if word.is_any("joiner") else None


def _is_belonging(parse: Parse, owner: Mention, word: Word) -> bool:
    """Whether a noun only rounds a name off, as in "on Ana's account"."""
    placed = parse.sentence.setting(owner).way in ("place", "target")
    return owner.named and placed and word.text in grammar("belonging") and not parse.inside


def _is_filler_for_tool(parse: Parse, word: Word) -> bool | None:
    """`None` for a word that is no general verb."""
    profile = parse.profile
    if profile.bare and any(role.counts for role in profile.roles) and word.meanings & {"want", "order", "send"}:
        return not parse.missing
    if "want" in word.meanings:
        serves = (
            profile.text or profile.meanings & {"send", "book", "message", "remind"} or profile.kinds & {MOMENT, DATES}
        )
        return bool(parse.coverage and serves) and not (profile.reports or profile.meanings & thesaurus().events)
    if "status" in word.meanings:
        return is_state(parse)
    if profile.text and word.meanings & {"add", "create"}:
        return parse.coverage > 0
    return (profile.reports or profile.has_choice or parse.coverage > 0) if word.meanings & {"record", "mark"} else None


def _is_idle_copula(parse: Parse, term: Term) -> bool:
    """A copula makes a statement, unless the tool is told in statements or it only helps another verb."""
    before, after = parse.sentence.before(term), parse.sentence.after(term)
    helps = "want" in before.meanings | after.meanings or before.form == "past"
    told = (key.word for key in parse.profile.keys if key.word.form == "past")
    own = after.text in parse.profile.plain_words or (
        not term.word.is_any("passive") and any(key.meanings & after.meanings & thesaurus().events for key in told)
    )
    helps = helps or (after.form == "past" and own)
    to_be_done = before.acts and before.text.endswith(thesaurus().infinitives) and not parse.profile.reports
    return helps or to_be_done or is_state(parse) or (parse.profile.states and parse.coverage >= SYNONYM)
