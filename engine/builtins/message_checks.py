"""Whether a message that fits a built-in's wording is meant for it, and not for the app or for nobody."""

from ..calls import Json
from ..dialogue.understanding import read
from ..events import Text
from ..reading.lexicon import Words, grammar, small_words, words_of
from ..reading.readings import Reading
from ..tools import holds
from ..turn import Turn

Args = dict[str, Json]


def said(turn: Turn) -> str:
    return turn.event.body.text.strip() if isinstance(turn.event.body, Text) else ""


def asks(text: str) -> bool:
    return text.endswith(("?", "؟"))


def manages(turn: Turn) -> bool:
    return holds(turn.person.role, [turn.app.manager])


def telling_words(text: str) -> Words:
    """The words that say what a text is about."""
    small, polite = small_words(), grammar("polite")
    return tuple(word for word in words_of(text) if word.isalnum() and word not in small and word not in polite)


def plain(text: str) -> str:
    """A value that was typed last, without the politeness and the full stop after it."""
    words = text.rstrip(".!۔ ").split()
    ends = (n for n in range(max(1, len(words) - 3), len(words)) if _polite(words[n:]))
    return " ".join(words[: next(ends, len(words))]).rstrip(",،")


def without_s(name: str) -> str:
    return name.removesuffix("'s").removesuffix("’s")


def _polite(words: list[str]) -> bool:
    folded = tuple(word for word in words_of(" ".join(words)) if word.isalnum())
    return grammar("polite").end(folded, 0) == len(folded)


async def app_reading(turn: Turn) -> Reading | None:
    """The calls that the app's own readers see in the whole message, if any."""
    reading = await read(turn, said(turn), built_ins=False)
    return reading if reading and reading.calls else None


async def addressed(turn: Turn, args: Args) -> bool:
    """It is said to the bot, and is no one-word answer to a question for a value."""
    answers = turn.question is not None and turn.question.kind != "confirm" and said(turn).isalpha()
    return not (turn.event.overheard or answers)


async def unclaimed(turn: Turn, args: Args) -> bool:
    """It is said to the bot, and the app is not sure that it is its own."""
    if not await addressed(turn, args):
        return False
    reading = None if said(turn).startswith("/") else await app_reading(turn)
    return not (reading and reading.certain)


async def ordered(turn: Turn, args: Args) -> bool:
    """For a command that changes something: it is not merely asked about either."""
    return not asks(said(turn)) and await unclaimed(turn, args)
