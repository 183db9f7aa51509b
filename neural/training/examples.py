"""Sentences made from an app's own declaration and the general language files."""

import random
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime

from msgspec import Struct

from bela.engine.calls import Json, RowId
from bela.engine.languages import DEFAULT, languages
from bela.engine.reading.patterns import Pattern, Slot, patterns_of
from bela.engine.tools import Param

from ..model import NO_TOOL
from ..words.knowledge import Knowledge
from ..words.profiles import Profile
from ..words.thesaurus import MARKERS, thesaurus

NOW = datetime(2027, 1, 6, 9)
"""Examples are read at a fixed time, so that training gives the same model on any day."""
Rows = Mapping[str, Sequence[tuple[RowId, tuple[str, ...]]]]


class Piece(Struct, frozen=True):
    text: str
    param: str = ""
    value: Json = None
    """None for a date, a time or free text, which are judged by their words."""


class Example(Struct, frozen=True):
    tool: str
    pieces: tuple[Piece, ...]

    @property
    def text(self) -> str:
        return " ".join(piece.text for piece in self.pieces)

    @property
    def phrasing(self) -> tuple[str, ...]:
        """What is left when the values are taken out."""
        return tuple(f"{{{piece.param}}}" if piece.param else piece.text for piece in self.pieces)

    def places(self) -> Iterator[tuple[Piece, range]]:
        """Each value, with the characters of `text` that it takes."""
        at = 0
        for piece in self.pieces:
            if piece.param:
                yield piece, range(at, at + len(piece.text))
            at += len(piece.text) + 1


def _entries(code: str, table: str, name: str) -> list[str]:
    entry: str = languages()[code].get(table, {}).get(name, "")
    return [phrase for phrase in map(str.strip, entry.split(",")) if phrase]


class Writer:
    """Rewords utterances the way people do: synonyms, shorthand, slips, words dropped or moved, other languages."""

    def __init__(self, knowledge: Knowledge, rows: Rows, seed: int) -> None:
        self.knowledge, self.rows = knowledge, rows
        self.random = random.Random(seed)
        self._patterns = {name: list(patterns_of(profile.tool)) for name, profile in knowledge.profiles.items()}

    def examples(self, profile: Profile, count: int) -> Iterator[Example]:
        patterns = self._patterns[profile.name]
        for number in range(count if patterns and profile.is_free else 0):
            code = DEFAULT if self._chance(0.75) else self.random.choice(list(languages()))
            yield Example(profile.name, self._reword(profile, patterns[number % len(patterns)], code))

    def chatter(self, count: int) -> Iterator[Example]:
        """Talk that no tool serves."""
        words = [
            word for code in languages() for word in languages()[code].get("vocabulary", {}).get("common", "").split()
        ]
        small = [
            word
            for code in languages()
            for name in ("pronoun", "before", "after")
            for word in _entries(code, "grammar", name)
        ]
        for _ in range(count):
            picked = [
                self.random.choice(words if self._chance(0.6) else small) for _ in range(self.random.randint(1, 6))
            ]
            yield Example(NO_TOOL, tuple(map(Piece, picked)))

    def _chance(self, odds: float) -> bool:
        return self.random.random() < odds

    def _pick(self, code: str, table: str, name: str) -> str:
        return self.random.choice(_entries(code, table, name) or _entries(DEFAULT, table, name))

    def _reword(self, profile: Profile, pattern: Pattern, code: str) -> tuple[Piece, ...]:
        chunks: list[list[Piece]] = []
        run: list[str] = []
        last_counts = False
        for part in (*pattern.parts, None):
            if isinstance(part, str):
                run.append(part)
                continue
            if run:
                chunks.append(self._literal(profile, run, code))
            if part and (part.param.required or self._chance(0.7)):
                chunks += [] if last_counts and not run else [[]]
                chunks[-1] += self._slot(profile, part, code)
                last_counts = any(role.counts for role in profile.roles if role.param is part.param)
            else:
                last_counts = False
            run = []
        movable = len(profile.kinds) == len(profile.roles) and not profile.text
        if movable and len(chunks) > 1 and self._chance(0.3):
            chunks.append(chunks.pop(0)) if self._chance(0.5) else chunks.insert(0, chunks.pop())
        if self._chance(0.3):
            chunks.insert(0, [Piece(self._pick(code, "samples", "opening"))])
        if self._chance(0.2) and not profile.text:
            chunks.append([Piece(self._pick(code, "samples", "closing"))])
        return tuple(piece for chunk in chunks for piece in chunk)

    def _literal(self, profile: Profile, words: list[str], code: str) -> list[Piece]:
        pieces = []
        for word in profile.words(" ".join(words)):
            text = word.text
            if self._chance(0.4) and word.form == "plain" and word.kinds.isdisjoint(MARKERS):
                text = self._synonym(profile, sorted(word.meanings), code) or text
            elif self._chance(0.08) and len(text) > 5 and text.isalpha():
                at = self.random.randrange(1, len(text) - 2)
                text = text[:at] + text[at + 1] + text[at] + text[at + 2 :]
            pieces.append(Piece(text))
        return pieces

    def _synonym(self, profile: Profile, meanings: list[str], code: str) -> str | None:
        """Another word for one of the meanings, unless it is some other tool's word more than this one's."""
        members = thesaurus().members[self.random.choice(meanings)] if meanings else []
        if not (texts := [text for language, text in members if language == code]):
            return None
        text = self.random.choice(texts)
        meaning = self.knowledge.meaning(self.knowledge.vocabulary.word(tuple(text.split())))
        ours = meaning.links.get(profile.name)
        fair = ours and ours.sure and all(link.strength <= ours.strength for link in meaning.links.values())
        return text if fair and not meaning.options else None

    def _slot(self, profile: Profile, slot: Slot, code: str) -> list[Piece]:
        value = self._value(slot.param, code)
        before, after = slot.before, slot.after
        alone = sum(role.param.type == slot.param.type for role in profile.roles) == 1
        if before and self._chance(0.3) and not value.text.isdigit():
            before = () if alone else before
        elif len(before) > 1 and self._chance(0.4):
            before = before[:1]
        return [*map(Piece, before), value, *map(Piece, after)]

    def _value(self, param: Param, code: str) -> Piece:
        if param.type == "entity":
            row, names = self.random.choice(self.rows[param.entity])
            return Piece(self.random.choice(names), param.name, row)
        if param.type == "choice":
            option = self.random.choice(list(param.options))
            return Piece(self.random.choice([option, *param.options[option]]).replace("_", " "), param.name, option)
        if param.type == "number":
            counts = any(
                role.counts for p in self.knowledge.takers["<number>"] for role in p.roles if role.param is param
            )
            number = self.random.randint(1, 12) if counts else self.random.choice([3, 25, 450, 1500, 12000])
            number = max(0, int(min(max(number, param.min or 1), number if param.max is None else param.max)))
            return Piece(str(number), param.name, number)
        return Piece(self._pick(code, "samples", param.type), param.name)
