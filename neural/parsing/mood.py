"""Whether a parse of a write is a command at all. A denial, a question, a maybe, a quote or a report is none."""

from collections.abc import Iterator

from bela.engine.reading.lexicon import grammar

from ..words.knowledge import FAINT, SYNONYM
from ..words.thesaurus import MARKERS, thesaurus
from ..words.vocabulary import Term
from .freetext import TELLING
from .mentions import MOMENT
from .parses import Parse, turns_round
from .tense import LOOKING, is_completion, is_how_it_was, is_plan, is_report, is_wish

STOPS = frozenset(",.;:!?\n")
QUOTES = frozenset("\"'")
ALWAYS = frozenset({"condition", "quotation", "retraction"})
"""These count against the whole message. Other warnings count against their own clause."""
PASSED_ON = frozenset({"question", "future", "report", "other"})


def is_command(parse: Parse) -> bool:
    """Words of the tool's own, and words inside its free text, do not count against it."""
    if parse.profile.tool.read_only:
        return not any(turns_round(parse.sentence, parse.profile, term) for term in parse.free if not parse.link(term))
    if _is_quoted(parse) or _text_disowns(parse) or _goes_backwards(parse) or _ends_in_question(parse):
        return False
    clauses = [(clause, _warnings(parse, clause)) for clause in _clauses(parse)]
    if not any(found for _, found in clauses):
        return True
    # Another clause may give the reason for a plain order, but a bare "no" takes the order back.
    for clause, found in clauses:
        bare = all(term in parse.free and (term.word.kinds or len(clause) == 1) for term in clause)
        if found & ALWAYS or (found - {"report"} and bare):
            return False
        if "negation" in found and any(_is_own_verb(parse, term) for term in clause if term in parse.free):
            return False
    return any(_orders(parse, clause) for clause, found in clauses if found <= {"report"})


def _is_own_verb(parse: Parse, term: Term) -> bool:
    denied = parse.sentence.before(term).is_any("negation") and term.word.meanings & parse.profile.name_words
    return term.word.acts and (parse.tie(term) == 1 or bool(denied))


def _clauses(parse: Parse) -> Iterator[list[Term]]:
    words = parse.sentence.message.words
    taken = sum({mention.mask for _, mention in parse.filled})
    clause: list[Term] = []
    for term in (term for term in parse.sentence.terms if term in parse.free or taken >> term.start & 1):
        if clause:
            in_number = clause[-1].word.text.isdigit() and term.word.text.isdigit()
            stops = not in_number and not STOPS.isdisjoint(words[clause[-1].end - 1 : term.start])
            stops = stops or (clause[-1].word.is_any("final") and _ends_in_order(parse))
            asking = clause[0].word.is_any("question", "inversion")
            if stops or (term in parse.free and not asking and _opens_clause(parse, term)):
                yield clause
                clause = []
        clause.append(term)
    yield clause


def _ends_in_order(parse: Parse) -> bool:
    """Whether the last word is an order, as it is where verbs end their clauses."""
    words = [word for word in parse.sentence.words if word.text[0].isalnum() and not word.is_any("polite")]
    last = words[-1]
    is_verb = (last.acts or last.is_any("doing")) and not last.text.endswith(thesaurus().infinitives)
    return is_verb and last.form == "plain" and not last.kinds & MARKERS


def _opens_clause(parse: Parse, term: Term) -> bool:
    """Without punctuation, an order may still begin with "please", "so", or a verb and its object."""
    word, before, after = term.word, parse.sentence.before(term), parse.sentence.after(term)
    if before.kinds & MARKERS or before.is_any("pronoun", "auxiliary", "before", "request", "polite"):
        return False
    if word.is_any("request", "polite"):
        return after.acts
    return word.is_any("connective") or (word.acts and word.form == "plain" and after.is_any("object"))


def _warnings(parse: Parse, clause: list[Term]) -> set[str]:
    found: set[str] = set()
    opening = next((term for term in clause if "polite" not in term.word.kinds), None)
    for at, term in enumerate(clause):
        if term not in parse.free:
            continue
        word, tie, rest = term.word, parse.tie(term), clause[at + 1 :]
        own = tie == 1 or (" " in word.text and (tie >= SYNONYM or (tie > 0 and word.is_any("negation"))))
        kinds = set() if own else set(word.kinds & MARKERS - {"alternative"})
        if _opens_object(parse, term, clause[:at]):
            break
        if "past" in kinds and (is_completion(parse, term) or is_how_it_was(parse, term, rest)):
            kinds.remove("past")
        illustrates = (parse.choices or parse.profile.undoes) and not word.text[0].isalnum()
        if illustrates or (word.is_any("lacking") and _is_detail(parse, term)):
            kinds.discard("negation")
        if "future" in kinds and is_plan(parse, term, rest):
            kinds.remove("future")
        if term is opening and not own and _inverts(parse, term):
            kinds.add("question")
        if is_wish(parse, term) or _asks_the_opposite(parse, term):
            kinds.add("other")
        if is_report(parse, term):
            kinds.add("report")
        found |= kinds - PASSED_ON if _is_passed_on(parse, clause[:at]) else kinds
    return found


def _is_passed_on(parse: Parse, earlier: list[Term]) -> bool:
    """Whether an order to tell someone came first, so that the rest is what they are to hear."""
    if any(term.word.is_any("speaker") for term in earlier):
        return False
    verbs = (term.word for term in earlier if term.word.form == "plain" and " " in term.word.text and parse.link(term))
    return bool(parse.profile.meanings & TELLING) and any(word.senses.keys() & TELLING for word in verbs)


def _opens_object(parse: Parse, term: Term, earlier: list[Term]) -> bool:
    """Whether a question word begins the object of an order, as in "cancel what they asked for"."""
    if not (term.word.is_any("relative") and parse.sentence.after(term).is_any("subject", "copula")):
        return False
    verb = next((t for t in earlier if not t.word.is_any("polite", "request")), None)
    asks_to_be_told = any(t.word.is_any("speaker") for t in earlier)
    later = {kind for t in parse.free if t.start > term.start for kind in t.word.kinds}
    if not verb or asks_to_be_told or verb.word.meanings & LOOKING or later & {"negation", *ALWAYS}:
        return False
    return verb.word.acts and verb.word.form == "plain" and parse.tie(verb) > FAINT


def _is_detail(parse: Parse, term: Term) -> bool:
    """Whether a "no" only says what to leave out, as in "2 for 14, no lids"."""
    last = len(parse.sentence.words) - 1
    after_all = len(parse.values) > 1 and all(mention.value.end <= term.start for mention in parse.values)
    return after_all and term.end == last and parse.sentence.is_strange(last)


def _inverts(parse: Parse, term: Term) -> bool:
    """Whether a clause opens like a question: "is it ...", "has anyone ..."."""
    words = parse.sentence.message.words
    opens = (
        term.start == 0 or words[term.start - 1] in STOPS or parse.sentence.before(term).is_any("pleading", "opener")
    )
    return (
        opens
        and words[term.start] in grammar("inversion")
        and (term.word.is_any("inversion", "question") or not term.word.kinds)
    )


def _asks_the_opposite(parse: Parse, term: Term) -> bool:
    """A word that turns the request round, unless it only says why, as in "he is here to collect"."""
    if term.word.form == "past" or not turns_round(parse.sentence, parse.profile, term):
        return False
    if "collect" in term.word.meanings and len(parse.values) > 2 and any(m.kind == MOMENT for m in parse.values):
        return parse.sentence.leads(term)  # elsewhere it says what the time is for
    says_why = term.start > 1 and parse.sentence.before(term).is_any("infinitive") and not parse.says("want")
    return not (says_why and parse.coverage > FAINT)


def _orders(parse: Parse, clause: list[Term]) -> bool:
    """Whether a clause has a verb for the tool in the form of an order, or else just the tool's own statement."""
    head = next((term for term in clause if not term.word.is_any("polite", "request", "joiner", "filler")), None)
    if not any(is_report(parse, term) for term in clause if term in parse.free) and _is_whole(parse, clause):
        return True
    for at, term in enumerate(clause):
        word, after, free = term.word, parse.sentence.after(term), term in parse.free
        if word.form != "plain" or after.form == "past" or after.is_any("copula"):
            continue
        files = word.is_any("doing") or bool(word.meanings & {"record", "mark", "create"})
        verb = (word.acts or after.is_any("object")) and (bool(parse.link(term)) or not word.meanings & LOOKING)
        if term is head and (
            files
            or (
                verb
                and (not free or any(parse.link(t) for t in clause if not parse.sentence.meanings[t.start].entities))
            )
        ):
            return True
        closes = (
            not after.text and word.acts and not word.kinds and any(w.is_any("final") for w in parse.sentence.words)
        )
        finished = (closes or after.is_any("doing", "polite")) and not any(
            later.word.form == "past" for later in clause[at:]
        )
        if finished and (parse.link(term) or files or not free):
            return True
    return False


def _is_whole(parse: Parse, clause: list[Term]) -> bool:
    """Whether a clause holds every value and every telling word, so that the others only add to the story."""
    telling = [term for term in parse.free if parse.tie(term) > FAINT]
    starts = {term.start for term in clause}
    apart = [term for term in parse.free if term not in clause and term.word.is_any("negation", "question")]
    whole = all(term in clause for term in telling) and all(m.value.start in starts for m in parse.values)
    return whole and bool(telling) and not apart


def _goes_backwards(parse: Parse) -> bool:
    """Whether something comes from the very place that the tool would take it to."""
    if parse.profile.reports or parse.profile.meanings & {"pay", "receive"} or parse.says("want", "order"):
        return False
    goals = (m for role, m in parse.filled if role.param.entity and "target" in role.ways and "source" not in role.ways)
    return any(parse.sentence.setting(goal).way == "source" for goal in goals if goal.mask)


def _ends_in_question(parse: Parse) -> bool:
    """A question mark after a request such as "can you" is only politeness."""
    marks = [term for term in parse.free if term.word.text == "?"]
    if not marks or any(pattern.asks for pattern in parse.profile.patterns):
        return False
    if any(term.word.is_any("request", "pleading") for term in parse.sentence.terms):
        return False
    return not any(parse.link(term) for term in parse.free if term.start > marks[-1].start)


def _is_quoted(parse: Parse) -> bool:
    quotes = [at for at, word in enumerate(parse.sentence.message.words) if word in QUOTES]
    if len(quotes) < 2:
        return False
    within = range(quotes[0], quotes[-1])
    values = [mention for mention in parse.values if mention.value.start in within]
    return len(values) > 1 or any(term.start in within and parse.link(term) for term in parse.free)


def _text_disowns(parse: Parse) -> bool:
    """Words are safely inside free text only after a word of the command has opened it."""
    text = parse.inside
    if not text or any(parse.tie(term) > FAINT for term in parse.free if term.start < text[0].start):
        return False
    kinds = {kind for term in text for kind in term.word.kinds}
    if any(t.start > text[-1].start and t.word.acts and parse.tie(t) > FAINT for t in parse.free):
        kinds -= set() if "proviso" in kinds else {"condition"}  # "it seems loose, report it"
    asks = text[-1].word.text == "?" or (text[0].start == 0 and _inverts(parse, text[0]))
    over = any(term.word.text in grammar("closing") and "inversion" not in term.word.kinds for term in text)
    return asks or bool(kinds & {"question", *ALWAYS}) or (over and "negation" not in kinds)
