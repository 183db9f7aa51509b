"""Learning from a yes."""

from contextlib import suppress

from msgspec.structs import replace

from bela.engine import Outcome
from bela.engine.requests import Request
from bela.engine.state.store import StoreError
from bela.engine.tools import holds
from bela.engine.turn import Turn

from .learned import Learned
from .lessons import LESSONS, MAX_LENGTH, Lesson, keep
from .wording import locate, says_no_more, wording_of


async def learn_from_yes(learned: Learned, turn: Turn, request: Request, outcome: Outcome) -> None:
    """A `Watcher`. It runs after the write, so it expects no version and lets no outage through."""
    doubted = request.confirmed and request.doubt == "reading" and request.reader and not (request.ref or request.via)
    if not (doubted and outcome.type == "executed" and len(request.calls) == 1 and len(request.text) <= MAX_LENGTH):
        return
    call, person = request.calls[0], request.person
    if request.untimed or not (tool := turn.app.tools.get(call.tool)):
        return
    message = turn.scan(request.text)
    # Answers to questions are further lines of the text. Nobody typed it as one message.
    filled = None if "\n" in request.text.strip() else locate(tool, message, call.args)
    wording = "" if filled is None else wording_of(filled, message)
    lesson = Lesson(" ".join(request.text.split()), tool.name, wording, at=turn.now)
    with suppress(StoreError):
        before = await LESSONS.get(turn.store, lesson.key)
        known = before or lesson
        if known.state != "dropped" and wording and filled is not None and says_no_more(tool, filled, message):
            people = tuple(dict.fromkeys((*known.people, person.id)))[:2]
            shared = known.state == "shared" or len(people) > 1 or holds(person.role, [turn.app.manager])
            known = replace(known, state="shared" if shared else "personal", people=people)
        if known != before:
            turn.change(*keep({lesson.key: known}, learned.lessons) or ())
