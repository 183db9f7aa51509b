"""Training a model for an app. With the same app, rows and corrections it gives the same model."""

import hashlib
import json
from collections.abc import Iterable
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from bela.engine.agent import Agent
from bela.engine.app import App
from bela.engine.errors import AppError
from bela.engine.reading.index import EntityIndex
from bela.engine.reading.message import Message, Names

from ..learner import IntentModel, SlotTagger
from ..model import NO_TOOL, Correction, Model, has_rival_roles
from ..parsing.sentence import Sentence
from ..reader import ModelReader, is_readable, knowledge_of
from .examples import NOW, Example, Rows, Writer
from .quality import Report, examine

SEED = 7
EXAMPLES_A_TOOL = 24
TESTS_A_TOOL = 5
LEAST_TESTS = 100
CORRECTION_WEIGHT = 3
SAMPLE_ROWS = 40
STAND_INS = ("Zorvan", "Quilpa Mextor", "Brindlo", "Vaskit Olumbe")
"""Names for an entity that has no rows yet."""


class Training(Struct, frozen=True):
    model: Model
    report: Report


def declaration(app: App) -> str:
    """A hash of all that a model depends on. Rows, roles and back ends are no part of it."""
    tools = [
        [tool.name, tool.description, tool.utterances, tool.read_only]
        + [[p.name, p.type, p.entity, p.options, p.required] for p in tool.params.values()]
        for tool in app.tools.values()
    ]
    return hashlib.sha256(json.dumps(tools).encode()).hexdigest()[:20]


def lessons_of(app: App, corrections: Iterable[tuple[str, str]]) -> tuple[Correction, ...]:
    """The corrections that are for one of the app's tools, each once and in a fixed order."""
    return tuple(Correction(text, tool) for text, tool in sorted(set(corrections)) if tool in app.tools)


def train(agent: Agent, corrections: Iterable[tuple[str, str]] = ()) -> Training:
    """Train on generated examples and on `(text, tool)` corrections; those for unknown tools are left out.

    The agent must have been synced. This takes a while, so a server calls it in a thread.
    """
    app = agent.app
    if not any(tool.utterances for tool in app.tools.values()):
        raise AppError(f"{app.name} has no utterances to learn from; give a tool at least one")
    taught = lessons_of(app, corrections)
    knowledge, rows = knowledge_of(app, taught), _sample_rows(agent)
    names = Names({name: EntityIndex(name, found) for name, found in rows.items()}, agent.reader.names.own_words)

    def scan(text: str) -> Message:
        return Message(text, NOW.replace(tzinfo=app.timezone), app.date_order, names)

    lessons, tests = _split(Writer(knowledge, rows, SEED))
    sentences = [(Sentence(scan(example.text), knowledge), example) for example in lessons]
    labelled = [(_symbols(sentence), example.tool) for sentence, example in sentences]
    for correction in taught:
        if is_readable(message := agent.reader.scan(correction.text, NOW)):
            labelled += [(_symbols(Sentence(message, knowledge)), correction.tool)] * CORRECTION_WEIGHT
    contested = [(s, e) for s, e in sentences if e.tool != NO_TOOL and has_rival_roles(knowledge.profiles[e.tool])][::2]
    tagged = [
        (_symbols(sentence), example.tool, _tags(sentence, example)) for sentence, example in contested or sentences[:1]
    ]
    model = Model(declaration(app), IntentModel.train(labelled, SEED), SlotTagger.train(tagged, SEED), taught)
    report = examine(ModelReader(app, model, knowledge), scan, tests, len(lessons) + len(taught))
    return Training(replace(model, passed=report.passed), report)


def _sample_rows(agent: Agent) -> Rows:
    found = {}
    for name in agent.app.entities:
        rows = [
            (row.id, names)
            for row in islice(agent.catalog.rows(name), SAMPLE_ROWS)
            if (names := tuple(n for n in row.names if len(n) < 60))
        ]
        found[name] = rows or [(stand_in, (stand_in,)) for stand_in in STAND_INS]
    return found


def _split(writer: Writer) -> tuple[list[Example], list[Example]]:
    """Examples to learn from, and tests whose phrasings are not among them."""
    profiles = writer.knowledge.profiles.values()
    wanted = max(TESTS_A_TOOL, LEAST_TESTS // len(profiles))
    lessons, tests = list(writer.chatter(EXAMPLES_A_TOOL)), list[Example]()
    for profile in profiles:
        own = list(writer.examples(profile, EXAMPLES_A_TOOL))
        seen = {example.phrasing for example in own}
        tests += islice((e for e in writer.examples(profile, 20 * wanted) if e.phrasing not in seen), wanted)
        lessons += own
    return lessons, tests


def _symbols(sentence: Sentence) -> list[str]:
    return [symbol for symbol, _ in sentence.symbols]


def _tags(sentence: Sentence, example: Example) -> list[str]:
    tags, last = [], ""
    places = list(example.places())
    for _, mask in sentence.symbols:
        character = sentence.message.tokens[mask.bit_length() - 1].start
        param = next((piece.param for piece, place in places if character in place), "")
        tags.append(f"{'I' if param == last else 'B'}-{param}" if param else "O")
        last = param
    return tags
