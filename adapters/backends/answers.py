"""What a back end said, made fit for a chat and the journal."""

import re

import msgspec

from bela.engine.calls import Json

from .environment import hide

MAX_REFUSAL = 300
REFUSAL_FIELDS = ("reply", "detail", "error", "message")
NOT_PLAIN = re.compile(r"<[a-zA-Z/!?]|^[{\[]|Traceback \(|[\x00-\x08\ufffd]")


def parsed(text: str) -> Json:
    """JSON, plain text or nothing, without secrets. Raises `ValueError` for anything else, such as a web page."""
    text = hide(text).strip()
    try:
        return msgspec.json.decode(text) if text else None
    except (msgspec.DecodeError, RecursionError):
        if NOT_PLAIN.search(text):
            raise ValueError("the answer is neither JSON nor plain text") from None
        return text


def refusal_text(text: str) -> str:
    """The reason in a refusal, if it has a short and plain one."""
    try:
        said = _reason(parsed(text))
    except (ValueError, RecursionError):
        return ""
    return said if len(said) <= MAX_REFUSAL and not NOT_PLAIN.search(said) else ""


def _reason(said: Json) -> str:
    match said:
        case str():
            return said
        case {"loc": [*_, field], "msg": str(fault)}:  # FastAPI
            return f"{field}: {fault}"
        case list():
            return "; ".join(filter(None, map(_reason, said)))
        case dict() if known := [said[name] for name in REFUSAL_FIELDS if name in said]:
            return next(filter(None, map(_reason, known)), "")
        case dict() if all(isinstance(faults, list) for faults in said.values()):  # Django REST framework
            return "; ".join(f"{field}: {why}" for field, faults in said.items() if (why := _reason(faults)))
    return ""
