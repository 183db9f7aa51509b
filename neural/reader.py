"""The reader that tries after the templates: find the values, weigh each tool's parse, and say how sure it is."""

from collections.abc import Iterable

from bela.engine.app import App
from bela.engine.calls import Call
from bela.engine.events import Person
from bela.engine.reading.message import Message
from bela.engine.reading.readings import Reading

from .model import Correction, Model, Opinion, has_rival_roles
from .parsing.certainty import DOUBT, EQUAL, is_certain, is_likely
from .parsing.choosing import asks, leaning, ranked_parses, shortlist
from .parsing.mood import is_command
from .parsing.parses import Parse
from .parsing.sentence import Sentence
from .parsing.several import leaves_more, several
from .words.knowledge import Knowledge

MAX_TOKENS = 160
"""A longer message is no command in free wording. The app's own wording is read at any length."""
NO_COMMAND = Reading((), True, "model")


def knowledge_of(app: App, corrections: Iterable[Correction] = ()) -> Knowledge:
    taught: dict[str, list[str]] = {}
    for correction in corrections:
        taught.setdefault(correction.tool, []).append(correction.text)
    return Knowledge(app.tools.values(), taught)


class ModelReader:
    """A `Fallback`. To serve another model, put a new one in its place in `agent.fallbacks`."""

    def __init__(self, app: App, model: Model, knowledge: Knowledge | None = None) -> None:
        self.model = model
        self.knowledge = knowledge or knowledge_of(app, model.corrections)

    async def suggest(self, message: Message, person: Person, so_far: Reading | None) -> Reading | None:
        reading = self.read(message)
        return reading if reading and (so_far is None or _improves(reading, so_far)) else None

    def read(self, message: Message) -> Reading | None:
        if len(message.tokens) > MAX_TOKENS or message.words[:1] == ("/",):
            return None
        sentence = Sentence(message, self.knowledge)
        if not (ranked := self.ranked(sentence)):
            return None
        best = ranked[0]
        if leaves_more(sentence, best) and (parts := several(sentence, best)):
            return _reading(sentence, parts, certain=False)
        if not (likely := [parse for parse in ranked if parse.score > best.score - DOUBT and is_likely(parse)]):
            return None
        best, effect = likely[0], _effect(sentence, likely[0])
        rivals = [parse for parse in ranked if parse is not best and _effect(sentence, parse) != effect]
        offers = (p for p in rivals if p.score > best.score - EQUAL and is_likely(p) and is_command(sentence, p))
        certain = is_certain(sentence, best, rivals)
        return _reading(sentence, [best], certain, None if certain else next(offers, None))

    def ranked(self, sentence: Sentence) -> list[Parse]:
        """The parses of the whole sentence, by their own score and the opinion of the trained models."""
        if not sentence.terms:
            return []
        found = ranked_parses(sentence, shortlist(sentence, sentence.terms))
        asked = asks(sentence.terms)
        found = [parse for parse in found if parse.score > found[0].score - 2 * EQUAL]
        totals = [parse.score + leaning(sentence, parse, asked) for parse in found]
        close = [at for at, total in enumerate(totals) if total > max(totals) - EQUAL]
        if len(close) > 1:
            opinion = Opinion(self.model, sentence)
            totals = [total + opinion.of_tool(parse.profile.name) for parse, total in zip(found, totals, strict=True)]
            leader = found[totals.index(max(totals))].profile
            if has_rival_roles(leader) and len(same := [at for at in close if found[at].profile is leader]) > 1:
                for at, more in zip(same, opinion.of_roles([found[at] for at in same]), strict=True):
                    totals[at] += more
        return [found[at] for at in sorted(range(len(found)), key=lambda at: -totals[at])]


def _effect(sentence: Sentence, parse: Parse) -> Call:
    """The call with its defaults, and without the wording of its gaps."""
    defaults = {role.param.name: role.param.default for role in parse.profile.roles if role.param.default is not None}
    return Call(parse.profile.name, defaults | parse.call(sentence).args)


def _reading(sentence: Sentence, parts: list[Parse], certain: bool, runner_up: Parse | None = None) -> Reading:
    if not all(is_command(sentence, part) for part in parts):
        return NO_COMMAND
    calls: list[Call] = []
    for part in parts:
        if (call := part.call(sentence)) not in calls:
            calls.append(call)
    roles = [role for part in parts for role, mention in part.filled if mention.value.inexact]
    inexact = frozenset(role.param.entity for role in roles) - {""}
    return Reading(tuple(calls), certain, "model", (runner_up.call(sentence),) if runner_up else (), inexact)


def _improves(reading: Reading, so_far: Reading) -> bool:
    """A sure match of the app's own wording gives way only if it took known words for an unknown name."""
    if not so_far.certain:
        return True
    gaps = [gap for call in so_far.calls for gap in call.gaps]
    asked = {gap.param for call in reading.calls for gap in call.gaps}
    return any(gap.why == "unknown" and gap.param not in asked for gap in gaps)
