"""Whether a past or a future tense keeps words from being a command. For some tools it is just how they are told."""

from bela.engine.reading.lexicon import grammar

from ..words.knowledge import FAINT
from ..words.thesaurus import thesaurus
from ..words.vocabulary import Term
from .mentions import DATES
from .parses import Parse, turns_round

ASKING = frozenset({"want", "call"})
LOOKING = frozenset({"check", "confirm", "show", "notify"})
"""Verbs after which a past form is what someone wants to know about."""
CONTACT = frozenset({"message", "call"})


def is_report(parse: Parse, term: Term) -> bool:
    """Whether a past form says that the tool's work was done, or that something else happened."""
    word, before = term.word, parse.sentence.before(term)
    if word.form != "past" or not (word.acts or "done" in word.kinds or not word.known):
        return False
    if (
        before.is_any("passive")
        or _is_to_be_done(parse, term)
        or (word.senses.keys() & ASKING and parse.tie(term) <= FAINT)
        or "want" in word.meanings
        or _is_their_wish(parse, term)
    ):
        return False
    if "done" in word.kinds:  # a light verb puts the word before it in the past
        term = next((t for t in parse.free if t.end == term.start and parse.link(t)), term)
    return not _is_news(parse, term)


def _is_their_wish(parse: Parse, past: Term) -> bool:
    """Whether someone has ordered or cancelled, which is yet to be put through: "Ana has cancelled"."""
    helped = parse.sentence.before(past).is_any("having")
    subjects = [mention for mention in parse.values if mention.value.end == past.start - helped]
    if "cancel" in past.word.meanings:
        return helped and bool(subjects)
    return "order" in past.word.meanings and bool(subjects)


def _is_to_be_done(parse: Parse, past: Term) -> bool:
    """Whether a past form only serves a request: "I'd like it sent", "have it sent", "they wrote to cancel"."""
    sentence = parse.sentence
    if sentence.after(past).is_any("infinitive") and past.word.senses.keys() & CONTACT:
        return any(t.start == past.end + 1 and t.word.acts and parse.tie(t) > FAINT for t in parse.free)
    for term in reversed([term for term in parse.free if term.start < past.start] if parse.link(past) else []):
        word = term.word
        if word.meanings & LOOKING:
            return False
        if word.is_any("request") or ("want" in word.meanings and word.form == "plain"):
            return True
        if word.is_any("copula"):
            return word.is_any("having") and not word.is_any("inversion") and term.start > 0 and sentence.leads(term)
    return False


def _is_news(parse: Parse, term: Term) -> bool:
    """Whether something that has happened is what the tool records."""
    profile, link, events = parse.profile, parse.link(term), thesaurus().events
    keys = [profile.keys[place].word for place, tie in link.keys.items() if tie > FAINT] if link else []
    if turns_round(parse.sentence, profile, term) or (parse.inside and term.word.text in grammar("closing")):
        return False
    if any(key.form == "past" or key.meanings & events for key in keys):
        return True
    if link and link.sure and keys[0].acts:
        return profile.reports and not profile.name_words & term.word.senses.keys()
    records = profile.reports or profile.has_choice or bool(profile.meanings & (events | thesaurus().filing))
    if link or "done" in term.word.kinds:
        return (records and "send" not in profile.name_words) or profile.text is not None
    plain = not any(parse.sentence.is_strange(other.start) for other in parse.free if other is not term)
    fits = term.start == 0 or (plain and not parse.sentence.before(term).is_any("copula"))
    supported = parse.evidence > FAINT or bool(parse.choices) or (fits and _is_full_report(parse))
    return profile.text is not None or (supported and (records or not term.word.known)) or parse.says("want")


def _is_full_report(parse: Parse) -> bool:
    return parse.profile.reports and len(parse.values) > 1 and not parse.missing


def is_completion(parse: Parse, term: Term) -> bool:
    """Whether a word for "has already" follows a state, or an event that the tool records."""
    earlier = [t for t in parse.free if t.end == term.start and parse.link(t)]
    happened = parse.profile.reports and any(t.word.senses.keys() & thesaurus().events for t in earlier)
    state = any(0 <= term.start - choice.value.end <= 1 for choice in parse.choices)
    return term.word.is_any("perfect") and (happened or (state and not parse.sentence.before(term).is_any("doing")))


def is_how_it_was(parse: Parse, verb: Term, following: list[Term]) -> bool:
    """Whether "was", "had" or "has been" only leads to what the tool records."""
    if verb.word.text.split()[-1] in grammar("copula") or verb.word.is_any("inversion"):
        said = [term for term in following if not term.word.empty]
        if (
            len(said) == 1
            and said[0].word.form == "past"
            and any(c.value.start == said[0].start for c in parse.choices)
        ):
            return True
    if not verb.word.is_any("inversion"):
        return False
    rest = [term for term in following if not term.word.is_any("article") and "day" not in term.word.senses]
    if parse.profile.text and parse.evidence > FAINT:
        return True
    if (
        rest
        and verb.word.is_any("having")
        and _is_full_report(parse)
        and any(mention.value.start == rest[0].start for mention in parse.values)
    ):
        return True
    if len(rest) != 1 or rest[0].word.acts or "mark" not in parse.profile.meanings:
        return False
    return parse.link(rest[0]) is not None or any(choice.value.start == rest[0].start for choice in parse.choices)


def is_plan(parse: Parse, future: Term, following: list[Term]) -> bool:
    """Whether a future tense says what the tool is to arrange, and not that someone will use the tool later."""
    plans = parse.profile.meanings & thesaurus().plans or any(mention.kind == DATES for mention in parse.values)
    of_a_row = any(mention.named and mention.value.end == future.start for mention in parse.values)
    own_verb = any(parse.profile.name_words & term.word.senses.keys() for term in following[:1] if term.word.acts)
    return bool(plans) and (of_a_row or not own_verb)


def is_wish(parse: Parse, term: Term) -> bool:
    """What someone needs has not happened yet, so a tool that records it is not meant."""
    if "want" not in term.word.meanings or parse.link(term) or not parse.profile.reports:
        return False
    return not any(parse.tie(other) >= 0.9 for other in parse.free if other.word.meanings & thesaurus().actions)
