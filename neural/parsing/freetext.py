"""Which words are the free text of a call, once its other values are placed."""

from bela.engine.reading.lexicon import grammar
from bela.engine.reading.message import Value

from ..words.profiles import Profile
from ..words.vocabulary import Term
from .mentions import Mention, bits
from .sentence import Sentence

TRAILING = frozenset({"polite", "before", "joiner", "article", "numbering", "request"})
LEADING = TRAILING | {"after", "doing"}


def free_text(sentence: Sentence, profile: Profile, terms: list[Term], taken: int) -> Mention | None:
    """The stretches between the values, less the words of the command itself."""
    runs: list[list[Term]] = [[]]
    for term in terms:
        if taken >> term.start & 1:
            runs.append([])
        else:
            runs[-1].append(term)
    runs = [_trimmed(sentence, profile, run) for run in runs]
    pieces = [piece for run in runs if (piece := _after_command(sentence, profile, run))] or [
        run for run in runs if _says(sentence, profile, run)
    ]
    if not pieces:
        return None
    said = " ".join(sentence.message.raw(piece[0].start, piece[-1].end) for piece in pieces)
    mask = sum(bits(piece[0].start, piece[-1].end) for piece in pieces)
    value = Value(pieces[0][0].start, pieces[-1][-1].end, said, sure=len(pieces) == 1)
    return Mention("<text>", value, mask, 0.8 - 0.5 * (len(pieces) - 1))


def _commands(sentence: Sentence, profile: Profile, term: Term) -> bool:
    """Whether a term is a word of the command, as opposed to a description of the matter."""
    link = sentence.meanings[term.start].links.get(profile.name)
    return (
        link is not None
        and "symptom" not in term.word.senses
        and link.strength > 0.4
        and (term.word.sure or (link.strength > 0.7 and term.start == 0))
    )


def _says(sentence: Sentence, profile: Profile, run: list[Term]) -> bool:
    return any(
        not (
            sentence.is_empty(t)
            or t.word.kinds & {"doing", "mild"}
            or t.word.text == "?"
            or sentence.meanings[t.start].entities
        )
        and not _commands(sentence, profile, t)
        for t in run
    )


def _trimmed(sentence: Sentence, profile: Profile, run: list[Term]) -> list[Term]:
    start, end = 0, len(run)
    while end and (
        run[end - 1].word.kinds & TRAILING or sentence.meanings[run[end - 1].start].entities & profile.entities
    ):
        end -= 1
    while (
        start < end
        and (run[start].word.kinds & LEADING or run[start].word.text == "s")
        and "negation" not in run[start].word.kinds
    ):
        start += 1
    return run[start:end]


def _after_command(sentence: Sentence, profile: Profile, run: list[Term]) -> list[Term]:
    """What is left of a run after the command at its start, and before one that is added at its end."""
    start = 0
    for at, term in enumerate(run):
        link = sentence.meanings[term.start].links.get(profile.name)
        if _commands(sentence, profile, term) and link and (link.sure or not _says(sentence, profile, run[start:at])):
            if _says(sentence, profile, [t for t in run[start:at] if not t.word.kinds]) and at - start > 1:
                break
            start = at + 1
    rest = _trimmed(sentence, profile, run[start:])
    while rest and rest[0].word.text in grammar("introducing"):
        rest = rest[1:]
    for at in range(1, len(rest)):
        apart = rest[at].start > rest[at - 1].end or "polite" in rest[at].word.kinds
        if (
            apart
            and not _says(sentence, profile, rest[at:])
            and any(_commands(sentence, profile, t) for t in rest[at:])
        ):
            rest = rest[:at]
            break
    return rest if _says(sentence, profile, rest) else []
