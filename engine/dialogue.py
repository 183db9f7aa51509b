"""What an event means in its conversation: an answer to the pending question, or something new."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from . import gate
from .approvals import HELD
from .arguments import accept, verify
from .builtins.approving import ANSWERS
from .calls import Call, Gap, Outcome
from .conversations import Question
from .events import MAX_TEXT, Answer, Calls, Text
from .phrasing import Phrasing
from .questions import abandon, ask, ask_again, first_gap
from .reading.readings import Reading
from .requests import Doubt, Request, request_of
from .settling import record, settle
from .understanding import read, read_answer

if TYPE_CHECKING:
    from .turn import Turn

LATE_SECONDS = 600
SILENCE = Outcome("unknown", "")


async def respond(turn: "Turn") -> Outcome:
    if turn.question and (turn.now > turn.question.expires or not _still_declared(turn, turn.question.request)):
        await abandon(turn, "expired")
    match turn.event.body:
        case Text(text) if len(text) > MAX_TEXT:
            if turn.question:
                await abandon(turn, "dropped")
            refusal = Outcome("error", turn.say("too_long", limit=MAX_TEXT))
            return await settle(turn, request_of(turn.event, (), text[:80]), refusal, "too long")
        case Text(text) if turn.question is None:
            return await _command(turn, text, await read(turn, text))
        case Text(text):
            assert turn.question
            reply = _at_confirm if turn.question.kind == "confirm" else _at_gap
            return await reply(turn, turn.question, text)
        case Answer() as answer:
            return await _pressed(turn, answer)
        case Calls(calls, words):
            return await _ready_made(turn, calls, words)


def _still_declared(turn: "Turn", request: Request) -> bool:
    """The app may have been changed since the question was asked."""
    tools = turn.agent.tools
    return all(
        call.tool in tools and {*call.args, *(gap.param for gap in call.gaps)} <= tools[call.tool].params.keys()
        for call in request.calls
    )


async def _command(turn: "Turn", text: str, reading: Reading | None) -> Outcome:
    """A new command takes the place of any pending question."""
    calls = reading.calls if reading else ()
    if not calls and turn.event.overheard:
        return SILENCE
    if turn.question and not (calls and calls[0].tool in ANSWERS):
        before = turn.question.request.calls
        same = len(before) == len(calls) and all(_repeats(turn, *pair) for pair in zip(calls, before, strict=True))
        await abandon(turn, "dropped", quietly=same)
    if not (reading and calls):
        return await _unknown(turn, text)
    request = request_of(turn.event, calls, text, reading.reader, _doubt(turn, reading))
    return await gate.admit(turn, replace(request, runner_up=reading.runner_up) if reading.runner_up else request)


def _repeats(turn: "Turn", call: Call, before: Call) -> bool:
    args = verify(turn.agent.tools[call.tool], call, turn.agent.catalog).args
    return call.tool == before.tool and all(args.get(name) == value for name, value in before.args.items())


async def _unknown(turn: "Turn", text: str) -> Outcome:
    words = Phrasing(turn.agent, turn.person.language)
    lead = words.say("unknown.stray" if turn.agent.reader.verdict(text) else "unknown")
    if turn.agent.catalog.unloaded:
        lead += " " + words.say("rows.some_unloaded")
    reply = f"{lead} {words.abilities(turn.person.role)}"
    return await settle(turn, request_of(turn.event, (), text), Outcome("unknown", reply))


def _doubt(turn: "Turn", reading: Reading | None = None) -> Doubt:
    event = turn.event
    if event.forwarded:
        return "forwarded"
    if event.sent_at and turn.now - event.sent_at > LATE_SECONDS:
        return "late"
    if isinstance(event.body, Text) and event.body.spoken:
        return "spoken"
    return "reading" if reading and not reading.certain else ""


def _saw(turn: "Turn", question: Question) -> bool:
    """Whether a typed answer can have been meant for this question."""
    event = turn.event
    if event.forwarded or event.reply_to not in (None, question.id):
        return False
    return int(event.sent_at or turn.now) >= int(question.asked_at) or event.reply_to == question.id


async def _at_confirm(turn: "Turn", question: Question, text: str) -> Outcome:
    match turn.agent.reader.verdict(text):
        case None:
            return await _command(turn, text, await read(turn, text))
        case _ if turn.event.overheard:
            return SILENCE
        case "no":
            return await _decline(turn, question, offer_next=True)
        case _ if _saw(turn, question):
            return await _go_on(turn, replace(question.request, confirmed=True))
        case _:
            return ask_again(turn, question, turn.say("confirm.unsure"))


async def _at_gap(turn: "Turn", question: Question, text: str) -> Outcome:
    reader, request = turn.agent.reader, question.request
    commands = isinstance(turn.event.body, Text)
    if reader.cancels(text) or reader.verdict(text) == "no":
        return SILENCE if turn.event.overheard else await _decline(turn, question)
    if request.relayed:
        return await _pass_on(turn, question, text, await read(turn, text) if commands else None)
    found = first_gap(request)
    assert found
    call, gap = found
    tokens = reader.scan(text, turn.sent).tokens
    digits = [token.text for token in tokens if token.text not in (".", "!", ")")]
    if question.kind == "ambiguous" and len(digits) == 1 and digits[0].isdecimal() and len(digits[0]) <= 2:
        return await _pick(turn, question, digits[0]) if _saw(turn, question) else ask_again(turn, question)

    answer = await read_answer(turn, call, text)
    free_text = turn.agent.tools[call.tool].params[gap.param].type == "text"
    plain = answer is not None and answer.certain and not free_text
    command = await read(turn, text, templates_only=plain) if commands else None
    if command and command.calls:
        complete = not any(verify(turn.agent.tools[c.tool], c, turn.agent.catalog).gaps for c in command.calls)
        if (complete and (command.certain or not free_text)) or (command.certain and not (plain or free_text)):
            return await _command(turn, text, command)
    if not (answer and answer.calls) or (turn.event.overheard and not plain):
        return SILENCE if turn.event.overheard else ask_again(turn, question)
    return await _fill(turn, request, call, answer.calls[0], _doubt(turn, answer), text)


async def _pass_on(turn: "Turn", question: Question, text: str, command: Reading | None) -> Outcome:
    """Only the agent that asked can read the answer. It cannot know of a doubt, so a doubtful one stays here."""
    if command and command.calls and command.certain:
        return await _command(turn, text, command)
    if turn.event.overheard:
        return SILENCE
    if _doubt(turn) or not _saw(turn, question):
        return ask_again(turn, question, turn.say("confirm.unsure"))
    return await _go_on(turn, replace(question.request, answer=text))


async def _pick(turn: "Turn", question: Question, number: str) -> Outcome:
    if question.request.relayed and question.kind == "ambiguous":
        return await _go_on(turn, replace(question.request, answer=number))
    found = first_gap(question.request)
    if not (found and number.isdecimal() and 1 <= int(number) <= len(found[1].options)):
        return ask_again(turn, question)
    call, gap = found
    picked = Call(call.tool, call.args | {gap.param: gap.options[int(number) - 1]}, call.gaps[1:])
    return await _fill(turn, question.request, call, picked, _doubt(turn), number)


async def _fill(turn: "Turn", request: Request, before: Call, after: Call, doubt: Doubt, text: str) -> Outcome:
    """Put an answered call in its place. The message's other calls share the value if they lacked it too."""
    gap, calls = before.gaps[0], []
    tools = turn.agent.tools
    for call in request.calls:
        shares = gap in call.gaps and tools[call.tool].params[gap.param] == tools[before.tool].params[gap.param]
        if call is before:
            call = after
        elif shares and gap.param in after.args:
            rest = tuple(other for other in call.gaps if other != gap)
            call = Call(call.tool, call.args | {gap.param: after.args[gap.param]}, rest)
        calls.append(call)
    said = f"{request.text}\n{text}"[:MAX_TEXT]
    return await _go_on(
        turn, replace(request, calls=tuple(calls), doubt=request.doubt or doubt, text=said, runner_up=())
    )


async def _go_on(turn: "Turn", request: Request) -> Outcome:
    """The question is answered. Its request goes through the gate again, with the role that the person has now."""
    turn.question = None
    return await gate.admit(turn, replace(request, person=turn.person, route=turn.event.route or request.route))


async def _decline(turn: "Turn", question: Question, *, offer_next: bool = False) -> Outcome:
    request, turn.question = question.request, None
    if request.relayed:
        return await _go_on(turn, replace(request, answer="no"))
    words = Phrasing(turn.agent, turn.person.language)
    cancelled = Outcome("cancelled", words.say("cancelled", call=words.calls(request.calls)), request.calls)
    tools = [turn.agent.tools.get(call.tool) for call in request.runner_up]
    if not (offer_next and tools and all(tool and tool.allows(turn.person.role) for tool in tools)):
        return await settle(turn, request, cancelled)
    record(turn, request, cancelled, "the runner-up was offered")
    return await _go_on(turn, replace(request, calls=request.runner_up, runner_up=(), doubt="reading"))


async def _pressed(turn: "Turn", answer: Answer) -> Outcome:
    question = turn.question
    if question and question.id == answer.question:
        if answer.typed:
            filling = question.kind != "confirm"
            return await _at_gap(turn, question, answer.value) if filling else ask_again(turn, question)
        if answer.value == "chat":
            turn.question = None
            asked = await ask(turn, replace(question.request, background=True))
            await turn.inform(question.request, asked.reply, asked.buttons)
            return asked
        if answer.value == "no":
            return await _decline(turn, question, offer_next=True)
        if question.kind == "confirm" and answer.value == "yes":
            return await _go_on(turn, replace(question.request, confirmed=True))
        return await _pick(turn, question, answer.value)
    code, _, nonce = answer.question.partition(".")
    held = await HELD.get(turn.store, code) if nonce else None
    if held and held.nonce == nonce and (tool := f"bela.{answer.value}") in ANSWERS:
        return await gate.admit(turn, request_of(turn.event, (Call(tool, {"code": code}),), f"{answer.value} {code}"))
    return await settle(turn, request_of(turn.event, ()), Outcome("unknown", turn.say("question.closed")), "old button")


async def _ready_made(turn: "Turn", given: tuple[Call, ...], words: dict[str, str]) -> Outcome:
    agent, event = turn.agent, turn.event
    tools = [agent.tools.get(call.tool) for call in given]
    if not tools or (event.source != "timer" and any(t and t.built_in and not t.utterances for t in tools)):
        return await _unknown(turn, "")

    def accepted() -> tuple[Call, ...]:
        pairs = zip(tools, given, strict=True)
        return tuple(accept(t, call.args, agent.catalog, turn.app.timezone) if t else call for t, call in pairs)

    calls = accepted()
    missed = {t.params[gap.param].entity for t, c in zip(tools, calls, strict=True) if t for gap in c.gaps} - {""}
    if missed and await agent.catalog.refresh(missed):
        calls = accepted()
    if event.source == "timer":
        return await gate.admit(turn, replace(request_of(event, calls), background=True))
    if turn.question:
        await abandon(turn, "dropped")
    first, doubt = calls[0], _doubt(turn)
    for name, said in words.items():
        answer = await read_answer(turn, replace(first, gaps=(Gap(name), *first.gaps)), said)
        if answer and answer.calls:
            first, doubt = answer.calls[0], doubt or _doubt(turn, answer)
        else:
            row = bool(agent.tools[first.tool].params[name].entity)
            first = replace(first, gaps=(*first.gaps, Gap(name, "unknown" if row else "invalid", said)))
    return await gate.admit(turn, request_of(event, (first, *calls[1:]), doubt=doubt))
