"""A tool, with starter utterances, from an operation."""

import copy
import itertools
import re

from bela.engine.calls import Json

from .document import Field, Operation, Unmappable, words
from .entities import PAGING, Collection, list_in, singular
from .params import Slot, slot_of

VERBS = {"GET": "show", "POST": "add", "PUT": "replace", "PATCH": "change", "DELETE": "delete"}
VIEW_ACTION = re.compile(r"(.+?) (list|create|retrieve|read|partial update|update|destroy|delete)")
"""Django REST framework names operations as nobody would say them: `orders_partial_update`."""
PAGING_FIELDS = {*PAGING, "limit", "size", "page_size", "per_page", "cursor", "page_token"}
OWN_HEADERS = ("idempotency-key", "x-bela-user", "x-bela-role", "x-bela-via")
STARTS, ENDS = {"start", "from", "in", "arrival", "begin"}, {"end", "to", "out", "departure", "until"}
MAX_OPTIONAL = 5


def tool_of(
    operation: Operation, collections: list[Collection], phrases: set[str], unmapped: list[str]
) -> tuple[str, dict[str, Json]]:
    """`phrases` holds the openings of the other tools' utterances, and gets this one's."""
    http: dict[str, Json] = {"method": operation.method} | copy.deepcopy(operation.http)
    params: dict[str, Json] = {}
    holes: dict[str, str] = {}
    for field, slot in _slots(operation, collections, unmapped):
        name, keys = slot.name, slot.keys | ({} if field.required else {"optional": True})
        while name in params and slot.part != "end":
            name = f"new_{name}"
        params[name] = keys
        hole = f"{{{name}.{slot.part}}}" if slot.part else f"{{{name}}}"
        if field.place == "path":
            holes[field.path[0]] = hole
        else:
            node = http.setdefault("headers" if field.place == "header" else field.place, {})
            for step in field.path[:-1]:
                node = node.setdefault(step, {})
            node[field.path[-1]] = hole
    try:
        http["url"] = re.sub(r"(?<!\$)\{([^{}]*)\}", lambda found: holes[found[1]], http["url"])
    except KeyError as name:
        raise Unmappable(f"its path has {name}, which it does not describe") from None
    if operation.method == "GET" and (listed := list_in(operation)) and listed[0]:
        http["result"] = listed[0]
    phrase = _phrase(operation, phrases)
    tool: dict[str, Json] = {"description": " ".join(operation.summary.split()) or operation.label}
    tool |= {"params": params} if params else {}
    tool |= {"utterances": _utterances(phrase, params), "read_only" if operation.method == "GET" else "confirm": True}
    return phrase.replace(" ", "_"), tool | {"http": http}


def _slots(operation: Operation, collections: list[Collection], unmapped: list[str]) -> list[tuple[Field, Slot]]:
    if operation.method == "GET" and any(field.place == "body" for field in operation.fields):
        raise Unmappable("it is a GET with a body")
    slots, notes = [], []
    for field in operation.fields:
        paging = field.place == "query" and "_".join(words(field.path[0])) in PAGING_FIELDS and not field.required
        if paging or (field.place == "header" and (field.path[0].lower() in OWN_HEADERS or not field.required)):
            continue
        try:
            slots.append((field, slot_of(field, operation, collections)))
        except Unmappable as reason:
            if field.required:
                raise Unmappable(f"it needs {'.'.join(field.path)}, which is {reason}") from None
            notes.append(f"{operation.label}: the optional {'.'.join(field.path)}, which is {reason}")
    unmapped += notes
    days = [(field, slot) for field, slot in slots if slot.part == "day" and field.required]
    starts, ends = ([day for day in days if marks & set(words(day[1].name))] for marks in (STARTS, ENDS))
    if len(days) == 2 and len(starts) == len(ends) == 1 and starts != ends:
        span = [(day[0], Slot("dates", day[1].keys, part)) for day, part in ((starts[0], "start"), (ends[0], "end"))]
        return [pair for pair in slots if pair not in days] + span
    return slots


def _phrase(operation: Operation, phrases: set[str]) -> str:
    nouns = words(re.sub(r"\{[^{}]*\}|\b(api|v\d+)\b", " ", operation.path))
    own = " ".join(words(operation.summary)[:6])[:80].strip()
    if operation.summary == "_".join(words(operation.summary)) and (view := VIEW_ACTION.fullmatch(own)):
        things = view[1].removeprefix("api ")
        own = f"list {things}" if view[2] == "list" else f"{VERBS[operation.method]} {singular(things)}"
    plain = " ".join([VERBS[operation.method], *nouns[-3:]])[:80].strip()
    choices = itertools.chain([own or plain, plain], (f"{plain} {'x' * number}" for number in itertools.count(1)))
    phrase = next(choice for choice in choices if choice not in phrases)
    phrases.add(phrase)
    return phrase


def _utterances(phrase: str, params: dict[str, Json]) -> list[str]:
    """The phrase and each required value after its name; then the same with each optional one."""

    def said(names: list[str]) -> str:
        text = phrase
        for name in sorted(names, key=lambda name: params[name]["type"] == "text"):  # free text reads best last
            label = " ".join(word for word in words(name) if word != "id")
            unnamed = name == "dates" or not label or (text == phrase and label in phrase)
            text += f" {{{name}}}" if unnamed else f" {label} {{{name}}}"
        return text

    required = [name for name, keys in params.items() if not keys.get("optional")]
    optional = [name for name in params if name not in required][:MAX_OPTIONAL]
    extras = [[], *([name] for name in optional), optional]
    return list(dict.fromkeys(said(required + extra) for extra in extras))
