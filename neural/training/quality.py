"""How well a model reads generated phrasings that it was not trained on."""

from collections import Counter
from collections.abc import Callable, Sequence

from msgspec import Struct

from bela.engine.reading.message import Message

from ..model import NO_TOOL
from ..parsing.parses import Parse
from ..parsing.sentence import Sentence
from ..reader import ModelReader
from .examples import Example

LEAST_INTENT_ACCURACY = 0.9
LEAST_EXACT_SLOTS = 0.8
MAX_CONFUSIONS = 5


class Confusion(Struct, frozen=True):
    meant: str
    read: str
    count: int
    example: str


class Report(Struct, frozen=True):
    trained_on: int
    tested_on: int
    intent_accuracy: float
    exact_slots: float
    confusions: tuple[Confusion, ...]

    @property
    def passed(self) -> bool:
        return self.intent_accuracy >= LEAST_INTENT_ACCURACY and self.exact_slots >= LEAST_EXACT_SLOTS

    def __str__(self) -> str:
        lines = [
            f"Trained on {self.trained_on} examples. Tested on {self.tested_on} phrasings that training never saw.",
            "They are generated from the app, so real messages will score lower; measure those with `bela eval`.",
            f"Intent accuracy {self.intent_accuracy:.2f} (needs {LEAST_INTENT_ACCURACY:.2f})",
            f"Exact slots     {self.exact_slots:.2f} (needs {LEAST_EXACT_SLOTS:.2f})",
        ]
        for c in self.confusions:
            read = "not understood" if c.read == NO_TOOL else f"confused with {c.read}"
            lines.append(f'{c.meant} was {read} {c.count} time{"s" * (c.count > 1)}, as in "{c.example}"')
        return "\n".join(lines)


def examine(reader: ModelReader, scan: Callable[[str], Message], tests: Sequence[Example], trained_on: int) -> Report:
    right = exact = 0
    mistakes: Counter[tuple[str, str]] = Counter()
    shown: dict[tuple[str, str], str] = {}
    for example in tests:
        message = scan(example.text)
        sentence = Sentence(message, reader.knowledge)
        ranked = reader.ranked(sentence, sentence.terms)
        if (read := ranked[0].profile.name if ranked else NO_TOOL) == example.tool:
            right += 1
            exact += _has_slots(ranked[0], example, message)
        else:
            mistakes[example.tool, read] += 1
            shown.setdefault((example.tool, read), example.text)
    confusions = tuple(Confusion(*pair, count, shown[pair]) for pair, count in mistakes.most_common(MAX_CONFUSIONS))
    total = max(len(tests), 1)
    return Report(trained_on, len(tests), right / total, exact / total, confusions)


def _has_slots(parse: Parse, example: Example, message: Message) -> bool:
    found = {role.param.name: mention.value for role, mention in parse.filled}
    if found.keys() != {piece.param for piece, _ in example.places()}:
        return False
    for piece, place in example.places():
        value = found[piece.param]
        if piece.value is None:
            start, end = message.tokens[value.start].start, message.tokens[value.end - 1].end
            if start > place.start or end < place.stop:
                return False
        elif piece.value not in (value.value, *value.options):
            return False
    return True
