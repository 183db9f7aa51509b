"""The trained part of reading: how likely each tool is, and each role of a value, given the sentence's shape."""

from math import log

from msgspec import Struct

from .learner import IntentModel, SlotTagger
from .parsing.mentions import NUMBER
from .parsing.parses import Parse
from .parsing.sentence import Sentence
from .words.profiles import Profile

INTENT = 0.2
ROLE = 0.15
FLOOR = -4.0
"""The models learn from generated sentences, so no opinion of theirs counts for more than this logarithm."""
NO_TOOL = "-"


class Correction(Struct, frozen=True):
    """A message, and the tool that it was meant for."""

    text: str
    tool: str


class Model(Struct, frozen=True):
    declaration: str
    """The hash of the app that it was trained for."""
    intents: IntentModel
    tagger: SlotTagger
    corrections: tuple[Correction, ...] = ()
    passed: bool = False
    """It met the quality gate."""


def has_rival_roles(profile: Profile) -> bool:
    """Whether one value could fill two of a tool's parameters. Only such tools need the tagger."""
    rivals = len(profile.kinds) < len(profile.roles) or (NUMBER in profile.kinds and len(profile.roles) > 1)
    return rivals and bool(profile.patterns) and profile.is_free


class Opinion:
    """What the models make of one sentence."""

    def __init__(self, model: Model, sentence: Sentence) -> None:
        self._model, self._sentence = model, sentence
        self._symbols = [symbol for symbol, _ in sentence.symbols]
        self._tools = dict(zip(model.intents.labels, model.intents.probabilities(self._symbols).tolist(), strict=True))

    def of_tool(self, tool: str) -> float:
        return INTENT * max(FLOOR, log(self._tools.get(tool, 0) / max(self._tools.values()) + 1e-9))

    def of_roles(self, rivals: list[Parse]) -> list[float]:
        """For parses of one tool, how well the tagger likes the roles that each gives to its values."""
        tagger = self._model.tagger
        scores = tagger.scores(self._symbols, rivals[0].profile.name)
        column = {tag: at for at, tag in enumerate(tagger.tags)}
        opinions = []
        for parse in rivals:
            opinion = 0.0
            for at, (symbol, mask) in enumerate(self._sentence.symbols):
                role = next((role for role, mention in parse.filled if mention.mask & mask), None)
                if symbol[0] == "<" and not (role and role.param.type == "text"):
                    opinion += max(FLOOR, float(scores[at, column.get(f"B-{role.param.name}", 0) if role else 0]))
            opinions.append(opinion)
        return [ROLE * max(FLOOR, opinion - max(opinions)) for opinion in opinions]
