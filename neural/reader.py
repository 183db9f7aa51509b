"""The reader that tries after the templates: find the values, weigh each tool's parse, and say how sure it is."""

from collections.abc import Iterable

from bela.engine.app import App
from bela.engine.calls import Call
from bela.engine.events import Person
from bela.engine.reading.lexicon import grammar
from bela.engine.reading.message import LONGEST_WORD, Message
from bela.engine.reading.readings import Reading

from .model import Correction, Model, Opinion, has_rival_roles
from .parsing.accounting import unread
from .parsing.amending import amended, amendment
from .parsing.certainty import DOUBT, EQUAL, is_certain
from .parsing.choosing import leaning, shortlist
from .parsing.likelihood import is_likely
from .parsing.mood import is_command
from .parsing.parses import Parse, parses
from .parsing.sentence import Sentence
from .parsing.several import several
from .words.knowledge import Knowledge
from .words.vocabulary import Term

MAX_TOKENS = 160
"""A longer message is no command in free wording. The app's own wording is read at any length."""
NO_COMMAND = Reading((), True, "model")


def is_readable(message: Message) -> bool:
    return len(message.words) <= MAX_TOKENS and all(len(word) <= LONGEST_WORD for word in message.words)


def knowledge_of(app: App, corrections: Iterable[Correction] = ()) -> Knowledge:
    return Knowledge(app.tools.values(), [(correction.text, correction.tool) for correction in corrections])


class ModelReader:
    """A `Fallback`. To serve another model, put a new one in its place in `agent.fallbacks`."""

    def __init__(self, app: App, model: Model, knowledge: Knowledge | None = None) -> None:
        self.model = model
        self.knowledge = knowledge or knowledge_of(app, model.corrections)

    async def suggest(self, message: Message, person: Person, so_far: Reading | None) -> Reading | None:
        reading = self.read(message)
        return reading if reading and (so_far is None or _improves(reading, so_far)) else None

    def read(self, message: Message) -> Reading | None:
        if not is_readable(message) or message.words[:1] == ("/",):
            return None
        if tuple(filter(str.isalnum, message.words)) in grammar("cancel").all:
            return None  # it answers a question, and none is pending
        sentence = Sentence(message, self.knowledge)
        if parse := self._amended(sentence):
            return _reading([parse], certain=False) if is_command(parse) else NO_COMMAND
        if not (ranked := self.ranked(sentence, sentence.terms)):
            return None
        if parts := several(ranked[0]):
            return _reading(parts, certain=False) if all(map(is_command, parts)) else NO_COMMAND
        if not (best := _likeliest(ranked)):
            return None
        if not is_command(best):
            other = next((parse for parse in ranked if _is_meant_instead(parse, best)), None)
            return _reading([other], certain=False) if other else NO_COMMAND
        effect = _effect(best)
        rivals = [parse for parse in ranked if parse is not best and _effect(parse) != effect]
        if is_certain(best, rivals):
            return _reading([best], certain=True)
        offers = (p for p in rivals if p.score > best.score - EQUAL and is_likely(p) and is_command(p))
        return _reading([best], certain=False, runner_up=next(offers, None))

    def ranked(self, sentence: Sentence, terms: list[Term]) -> list[Parse]:
        """The parses of some terms, by their own score and, where it is close, the opinion of the trained models."""
        profiles = shortlist(sentence, terms) if terms else []
        found = [parse for profile in profiles for parse in parses(sentence, profile, terms)]
        top = max((parse.score for parse in found), default=0)
        found = [parse for parse in found if parse.score > top - 2 * EQUAL]
        totals = [parse.score + leaning(parse, sentence.asks) for parse in found]
        close = [at for at, total in enumerate(totals) if total > max(totals) - EQUAL]
        if len(close) > 1:
            opinion = Opinion(self.model, sentence)
            totals = [total + opinion.of_tool(parse.profile.name) for parse, total in zip(found, totals, strict=True)]
            leader = found[totals.index(max(totals))].profile
            if has_rival_roles(leader) and len(same := [at for at in close if found[at].profile is leader]) > 1:
                for at, more in zip(same, opinion.of_roles([found[at] for at in same]), strict=True):
                    totals[at] += more
        return [found[at] for at in sorted(range(len(found)), key=lambda at: -totals[at])]

    def _amended(self, sentence: Sentence) -> Parse | None:
        if not (found := amendment(sentence)) or not (best := _likeliest(self.ranked(sentence, found[0]))):
            return None
        return None if best.inside else amended(best, found[1])


def _likeliest(ranked: list[Parse]) -> Parse | None:
    return next((parse for parse in ranked if parse.score > ranked[0].score - 1.5 * DOUBT and is_likely(parse)), None)


def _is_meant_instead(parse: Parse, refused: Parse) -> bool:
    """What is no command for one tool may be a question for a look-up, or news for a tool that records it."""
    if parse.profile is refused.profile:  # the same values, the other way round
        return (
            parse.free == refused.free
            and not parse.missing
            and parse.score > refused.score - DOUBT
            and is_command(parse)
        )
    if parse.profile.tool.read_only:
        fits = (
            parse.sentence.asks
            and parse.score > refused.score - 2 * EQUAL
            and (parse.evidence > 0 or len(parse.values) > 1 or parse.says("how_much"))
        )
    else:
        told = any(term.word.form == "past" and parse.link(term) for term in parse.free)
        fits = told and parse.profile.reports and parse.score > refused.score - 2 * DOUBT
    return fits and is_likely(parse) and is_command(parse)


def _effect(parse: Parse) -> Call:
    """The call with its defaults, and without the wording of its gaps."""
    defaults = {role.param.name: role.param.default for role in parse.profile.roles if role.param.default is not None}
    return Call(parse.profile.name, defaults | parse.call.args)


def _reading(parts: list[Parse], certain: bool, runner_up: Parse | None = None) -> Reading:
    calls: list[Call] = []
    for part in parts:
        if (call := part.call) not in calls:
            calls.append(call)
    inexact = frozenset(role.param.entity for part in parts for role, mention in part.filled if mention.value.inexact)
    left_out = "" if certain else " … ".join(stretch for part in parts for stretch in unread(part))
    return Reading(tuple(calls), certain, "model", (runner_up.call,) if runner_up else (), inexact - {""}, left_out)


def _has_more(new: Call, old: Call, certain: bool) -> bool:
    """Whether a second reading of one tool finds a value that the first lacks, or makes the same call sure."""
    return not new.gaps and (bool(new.args.keys() - old.args.keys()) or (certain and new == old))


def _improves(reading: Reading, so_far: Reading) -> bool:
    """The app's own wording gives way if it lacked a value, or took known words for an unknown name."""
    unknown = {gap.param for call in so_far.calls for gap in call.gaps if gap.why == "unknown"}
    gaps = [gap for call in reading.calls for gap in call.gaps]
    if not so_far.certain:
        same_tool = [call.tool for call in reading.calls] == [call.tool for call in so_far.calls]
        return (
            not same_tool
            or any(call.gaps for call in so_far.calls)
            or _has_more(reading.calls[0], so_far.calls[0], reading.certain)
        )
    return bool(unknown) and not any(g.param in unknown or g.why == "unknown" for g in gaps)
