"""What has been learned, as it is kept in the store."""

import secrets
from collections.abc import Mapping
from hashlib import blake2b
from typing import Literal

from msgspec import Struct

from bela.engine.reading.lexicon import words_of
from bela.engine.state.store import Change, Table
from bela.engine.tools import PLACEHOLDER

MAX_LESSONS = 2000
MAX_LENGTH = 200
"""A longer message is no wording that anyone would use again."""

State = Literal["dropped", "candidate", "personal", "shared"]
WORTH: tuple[State, ...] = ("candidate", "dropped", "personal")
"""Which lessons make way first when there is no room. Shared ones never do."""


class Lesson(Struct, frozen=True, omit_defaults=True):
    """A message and the tool that it was meant for. A candidate or a dropped one has no effect."""

    text: str
    tool: str
    wording: str = ""
    """The text with placeholders for its values, unless it is unclear which value is which."""
    state: State = "candidate"
    people: tuple[str, ...] = ()
    """Who said yes to its read-back. Until someone has, it is only a guess which value goes where."""
    at: float = 0

    @property
    def key(self) -> str:
        return key_of(self.wording or self.text, self.tool)

    @property
    def correction(self) -> tuple[str, str]:
        """For training. The values are left out, or the model would take a row's name for a sign of the tool."""
        return " ".join(PLACEHOLDER.sub("", self.wording or self.text).split()), self.tool


class Alias(Struct, frozen=True):
    name: str
    entity: str
    row: str
    """Its id."""


LESSONS = Table("lessons", Lesson)
ALIASES = Table("aliases", Alias)
EDITION = Table("learning", str)
LATEST = "latest"
"""The key in `EDITION` that changes with every lesson and alias, so that one read tells whether a copy is stale."""


def key_of(text: str, tool: str = "") -> str:
    words = [word for word in words_of(text) if word.isalnum() or word in "{}"]
    return blake2b(" ".join([tool, *words]).encode(), digest_size=5).hexdigest()


def new_edition() -> Change:
    return EDITION.put(LATEST, secrets.token_hex(8))


def keep(lessons: Mapping[str, Lesson], known: Mapping[str, Lesson]) -> list[Change] | None:
    """The changes that store lessons by their keys, or `None` if no room can be made for them."""
    excess = max(0, len(known.keys() | lessons.keys()) - MAX_LESSONS)
    spare = [key for key, lesson in known.items() if lesson.state in WORTH and key not in lessons] if excess else []
    if len(spare) < excess:
        return None
    spare.sort(key=lambda key: (WORTH.index(known[key].state), known[key].at))
    puts = (LESSONS.put(key, lesson) for key, lesson in lessons.items())
    return [*puts, *map(LESSONS.delete, spare[:excess]), new_edition()]
