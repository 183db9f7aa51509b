"""Which words are the free text of a call, once its other values are placed."""

from bela.engine.reading.lexicon import grammar
from bela.engine.reading.message import Value

from ..words.knowledge import FAINT
from ..words.profiles import Profile
from ..words.vocabulary import Term
from .mentions import TEXT, Mention, bits
from .sentence import Sentence

TRAILING = frozenset({"polite", "before", "joiner", "article", "numbering", "request"})
LEADING = TRAILING | {"after", "doing", "possessive", "final"}
IDLE_VERBS = frozenset({"want", "send", "add", "create", "record"})
TELLING = frozenset({"message", "notify", "announce"})
WORTH = 0.8
EACH_BREAK = 0.5


def free_text(sentence: Sentence, profile: Profile, terms: list[Term], taken: int) -> Mention | None:
    """The stretches between the values, less the words of the command itself."""
    runs: list[list[Term]] = [[]]
    for term in terms:
        if taken >> term.start & 1:
            runs.append([])
        else:
            runs[-1].append(term)
    sifter = _Sifter(sentence, profile, [term for run in runs for term in run])
    runs = [sifter.trimmed(run) for run in runs]
    pieces = list(filter(sifter.says, map(sifter.without_command, runs))) or list(filter(sifter.says, runs))
    if not pieces:
        return None
    said = " ".join(sentence.message.raw(piece[0].start, piece[-1].end) for piece in pieces)
    value = Value(pieces[0][0].start, pieces[-1][-1].end, said, sure=len(pieces) == 1)
    mask = sum(bits(piece[0].start, piece[-1].end) for piece in pieces)
    return Mention(TEXT, value, mask, WORTH - EACH_BREAK * (len(pieces) - 1))


class _Sifter:
    def __init__(self, sentence: Sentence, profile: Profile, terms: list[Term]) -> None:
        self.sentence, self.profile = sentence, profile
        links = ((term, sentence.link(term, profile)) for term in terms if term.word.acts)
        self.verb = next((t for t, link in links if link and t.word.senses.keys() & TELLING & profile.meanings), None)
        """After a verb of telling, a loose synonym is part of what is said: "tell Ana call back"."""

    def commands(self, term: Term) -> bool:
        """Whether a term is a word of the command, as opposed to a description of the matter."""
        link, word = self.sentence.link(term, self.profile), term.word
        return (
            link is not None
            and link.strength > FAINT
            and "symptom" not in word.senses
            and (word.sure or not term.start)
        )

    def says(self, run: list[Term]) -> bool:
        """Whether a run has any word of substance."""
        for term in run:
            word = term.word
            idle = word.empty or word.is_any("doing", "mild") or word.text == "?" or word.meanings & IDLE_VERBS
            if not (idle or self.sentence.meanings[term.start].entities or self.commands(term)):
                return True
        return False

    def trimmed(self, run: list[Term]) -> list[Term]:
        start, end, meanings = 0, len(run), self.sentence.meanings
        while end and (
            run[end - 1].word.kinds & TRAILING or meanings[run[end - 1].start].entities & self.profile.entities
        ):
            end -= 1
        while start < end and run[start].word.kinds & LEADING and "negation" not in run[start].word.kinds:
            start += 1
        return run[start:end]

    def without_command(self, run: list[Term]) -> list[Term]:
        """What is left of a run after the command at its start, and before one that is added at its end."""
        rest = self.trimmed(run[self._command_end(run) :])
        while rest and rest[0].word.text in grammar("introducing"):
            rest = rest[1:]
        for at in range(1, len(rest)):
            apart = (
                rest[at].start > rest[at - 1].end
                or rest[at].word.is_any("polite", "joiner")
                or rest[-1].word.is_any("doing")
            )
            if apart and not self.says(rest[at:]) and any(map(self.commands, rest[at:])):
                return rest[:at]
        return rest

    def _command_end(self, run: list[Term]) -> int:
        end = 0
        for at, term in enumerate(run):
            if self.commands(term) and (link := self.sentence.link(term, self.profile)):
                between, said = run[end:at], self.verb and self.verb.start < term.start and term.word.acts
                if said and not link.sure and not term.word.kinds:
                    break
                if self.says([t for t in between if not t.word.kinds]) and (len(between) > 1 or not link.sure):
                    break
                end = at + 1
        return end
