"""Whether a parse of a write is a command at all. A denial, a question, a maybe, a quote or a report is none."""

from collections.abc import Iterator

from bela.engine.reading.lexicon import grammar

from ..words.thesaurus import MARKERS, thesaurus
from ..words.vocabulary import Term
from .parses import Parse, link_of, turns_round
from .sentence import Sentence

STOPS = frozenset(",.;:!?\n")
QUOTES = frozenset("\"'")
ALWAYS = frozenset({"condition", "quotation"})
OPENINGS = frozenset({"polite", "request", "joiner", "filler"})
ABOUT_RECORDS = frozenset({"record", "mark", "add", "create"})


def is_command(sentence: Sentence, parse: Parse) -> bool:
    """Words of the tool's own, and words inside its free text, do not count against it."""
    if parse.profile.tool.read_only:
        return not any(turns_round(sentence, parse.profile, term) for term in parse.free)
    if _is_quoted(sentence, parse) or _text_disowns(sentence, parse):
        return False
    clauses = list(_clauses(sentence, parse))
    warnings = [_warnings(sentence, parse, clause) for clause in clauses]
    if (
        _goes_backwards(sentence, parse)
        or any(found & ALWAYS for found in warnings)
        or _ends_in_question(sentence, parse)
    ):
        return False
    if not any(warnings):
        return True
    # Another clause may give the reason for a plain order, but a bare "no" takes the order back.
    for clause, found in zip(clauses, warnings, strict=True):
        if found - {"reported"} and all(term.word.kinds for term in clause) and not _holds_value(parse, clause):
            return False
    return any(
        not found - {"reported"} and _orders(sentence, parse, c) for c, found in zip(clauses, warnings, strict=True)
    )


def _goes_backwards(sentence: Sentence, parse: Parse) -> bool:
    """Whether something comes from the very place that the tool would take it to."""
    if parse.profile.reports or any(term.word.meanings & {"want", "order"} for term in parse.free):
        return False
    return any(
        role.param.entity
        and role.ways & {"target"}
        and "source" not in role.ways
        and sentence.setting(mention).way == "source"
        and not parse.profile.meanings & {"pay", "receive"}
        for role, mention in parse.filled
    )


def _is_plan(sentence: Sentence, parse: Parse, following: list[Term]) -> bool:
    """Whether a future tense says what the tool is to arrange, and not that someone will use the tool later."""
    links = (link_of(sentence, parse.profile, term) for term in following[:1] if term.word.acts)
    return bool(parse.profile.meanings & thesaurus().plans) and not any(link and link.sure for link in links)


def _holds_value(parse: Parse, clause: list[Term]) -> bool:
    return any(term not in parse.free for term in clause)


def _clauses(sentence: Sentence, parse: Parse) -> Iterator[list[Term]]:
    first = min([term.start for term in parse.free] + [mention.value.start for _, mention in parse.filled])
    last = max([term.end for term in parse.free] + [mention.mask.bit_length() for _, mention in parse.filled])
    terms = [term for term in sentence.terms if first <= term.start < last]
    clause: list[Term] = []
    for at, term in enumerate(terms):
        if (clause and term in parse.free and _opens_clause(sentence, terms, at)) or (
            clause and _follows_stop(sentence, term, clause[-1])
        ):
            yield clause
            clause = []
        clause.append(term)
    yield clause


def _follows_stop(sentence: Sentence, term: Term, before: Term) -> bool:
    inside_number = before.word.text.isdigit() and term.word.text.isdigit()
    return not inside_number and not STOPS.isdisjoint(sentence.message.words[before.end - 1 : term.start])


def _opens_clause(sentence: Sentence, terms: list[Term], at: int) -> bool:
    """Without punctuation, an order may still begin with "please", "so", or a verb and its object."""
    word, before = terms[at].word, terms[at - 1].word
    following = terms[at + 1].word if at + 1 < len(terms) else None
    if not following or before.kinds & (MARKERS | {"pronoun", "auxiliary", "before", "request", "polite"}):
        return False
    if word.text in ("so", "but", "because") or word.kinds & {"request", "polite"}:
        return following.acts or not word.kinds & {"request", "polite"}
    return word.acts and word.form == "plain" and "object" in following.kinds


def _warnings(sentence: Sentence, parse: Parse, clause: list[Term]) -> set[str]:
    found: set[str] = set()
    opening = next((term for term in clause if "polite" not in term.word.kinds), None)
    for at, term in enumerate(clause):
        if term not in parse.free:
            continue
        word, link = term.word, link_of(sentence, parse.profile, term)
        own = link is not None and (link.strength == 1 or (" " in word.text and "negation" in word.kinds))
        if not own:
            found |= word.kinds & MARKERS - {"alternative"}
        if "want" in word.meanings and not link and parse.profile.reports and not _has_verb(sentence, parse):
            found.add("wish")  # what someone needs has not happened yet
        if "past" in word.kinds and "inversion" in word.kinds and _is_how_it_was(sentence, parse, clause[at + 1 :]):
            found.discard("past")
        if "future" in word.kinds and _is_plan(sentence, parse, clause[at + 1 :]):
            found.discard("future")
        if (
            word.form != "past"
            and turns_round(sentence, parse.profile, term)
            and not _is_purpose(sentence, parse, term)
        ):
            found.add("reversal")
        if term is opening and not own and _inverts(sentence, term) and (at or _starts_sentence(sentence, clause)):
            found.add("question")
        if word.form == "past" and (word.acts or "done" in word.kinds) and not _is_news(sentence, parse, clause, at):
            found.add("reported")
    return found


def _is_how_it_was(sentence: Sentence, parse: Parse, following: list[Term]) -> bool:
    """Whether "was" only leads to the state that the tool records, and nothing more is said."""
    rest = [term for term in following if "article" not in term.word.kinds and "day" not in term.word.senses]
    if len(rest) != 1 or rest[0].word.acts or "mark" not in parse.profile.meanings:
        return False
    states = any(role.param.type == "choice" and m.value.start == rest[0].start for role, m in parse.filled)
    return states or link_of(sentence, parse.profile, rest[0]) is not None


def _has_verb(sentence: Sentence, parse: Parse) -> bool:
    links = (link_of(sentence, parse.profile, t) for t in parse.free if t.word.meanings & thesaurus().actions)
    return any(link and link.sure for link in links)


def _is_purpose(sentence: Sentence, parse: Parse, term: Term) -> bool:
    """Whether a verb only says why, as in "he is here to collect"."""
    before = sentence.message.words[max(0, term.start - 2) : term.start]
    return (
        before[-1:] == ("to",)
        and len(before) == 2
        and "want" not in sentence.words[term.start - 2].senses
        and parse.coverage > 0.4
    )


def _inverts(sentence: Sentence, term: Term) -> bool:
    return "inversion" in sentence.knowledge.vocabulary.word((sentence.message.words[term.start],)).kinds


def _starts_sentence(sentence: Sentence, clause: list[Term]) -> bool:
    return clause[0].start == 0 or sentence.message.words[clause[0].start - 1] in STOPS


def _is_news(sentence: Sentence, parse: Parse, clause: list[Term], at: int) -> bool:
    """Whether a past form is something that the tool records, or no past at all, as in "needs to be moved"."""
    profile, term = parse.profile, clause[at]
    if at and clause[at - 1].word.text == "be":
        return True
    if "done" in term.word.kinds and at and clause[at - 1] in parse.free and link_of(sentence, profile, clause[at - 1]):
        term = clause[at - 1]  # the light verb puts the word before it in the past
    link = link_of(sentence, profile, term)
    keys = [profile.keys[place].word for place, tie in link.keys.items() if tie > 0.4] if link else []
    if any(key.form == "past" or key.meanings & thesaurus().events for key in keys):
        return True
    if link and link.sure:
        return False
    if link and not thesaurus().events.isdisjoint(term.word.senses) and "send" not in profile.meanings:
        return True
    if not link and "done" not in term.word.kinds and parse.coverage < 0.8 and not (profile.has_choice or parse.inside):
        return False  # something else happened
    return profile.has_choice or profile.reports or profile.text is not None or bool(profile.meanings & ABOUT_RECORDS)


def _orders(sentence: Sentence, parse: Parse, clause: list[Term]) -> bool:
    """Whether a clause has a verb for the tool in the form of an order."""
    head = next((term for term in clause if not term.word.kinds & OPENINGS), None)
    for at, term in enumerate(clause):
        following = clause[at + 1].word if at + 1 < len(clause) else None
        link = link_of(sentence, parse.profile, term)
        if term.word.form != "plain" or (following and (following.form == "past" or "copula" in following.kinds)):
            continue
        if term is head and ((link and term.word.acts) or "doing" in term.word.kinds) and term in parse.free:
            return True
        if (
            link
            and link.sure
            and term.word.acts
            and at > 1
            and clause[at - 1].word.text == "to"
            and "call" in clause[at - 2].word.meanings
        ):
            return True  # someone has called to ask for it
        finished = following is not None and bool(following.kinds & {"doing", "polite"})
        if (link or term not in parse.free) and finished and not any(t.word.form == "past" for t in clause[at:]):
            return True
    return False


def _ends_in_question(sentence: Sentence, parse: Parse) -> bool:
    """A question mark after a request such as "can you" is only politeness."""
    marks = [term for term in parse.free if term.word.text == "?"]
    if not marks or any(pattern.asks for pattern in parse.profile.patterns):
        return False
    if any(
        term.word.kinds & {"request"} or term.word.text.startswith("pl") for term in sentence.terms if term.word.kinds
    ):
        return False
    later = [term for term in parse.free if term.start > marks[-1].start]
    return not any(link_of(sentence, parse.profile, term) for term in later)


def _is_quoted(sentence: Sentence, parse: Parse) -> bool:
    words = sentence.message.words
    quotes = [at for at, word in enumerate(words) if word in QUOTES]
    if len(quotes) < 2:
        return False
    within = [m for m in parse.values if quotes[0] < m.value.start < quotes[-1]]
    keys = [t for t in parse.free if quotes[0] < t.start < quotes[-1] and link_of(sentence, parse.profile, t)]
    return bool(keys) or len(within) > 1


def _text_disowns(sentence: Sentence, parse: Parse) -> bool:
    """Words are safely inside free text only after a word of the command has opened it."""
    if not parse.inside:
        return False
    links = (link_of(sentence, parse.profile, term) for term in parse.free if term.start < parse.inside[0].start)
    if any(link and link.strength > 0.4 for link in links):
        return False
    kinds = {kind for term in parse.inside for kind in term.word.kinds}
    asks = parse.inside[-1].word.text == "?" or (parse.inside[0].start == 0 and _inverts(sentence, parse.inside[0]))
    over = any(term.word.text in grammar("closing") and "inversion" not in term.word.kinds for term in parse.inside)
    return asks or bool(kinds & {"condition", "question", "quotation"}) or (over and "negation" not in kinds)
