"""Signs that a value which fits its parameter was meant as something else. A write that has one is read back."""

from functools import cache

from ..tools import Param, Tool
from .lexicon import Phrases, Words, grammar, markers, small_words, stems
from .message import Filled, Message, Value
from .patterns import counters, name_parts
from .phrases import first_words

MOST_TRAILING = 20
"""After a thing, a larger number is as likely its price as its count."""
SHORT_TEXT = 5


def is_doubtful(tool: Tool, filled: Filled, message: Message, *, own_wording: bool) -> bool:
    """In the tool's own wording, a value's place says what it is."""
    if tool.read_only:
        return False
    for param, value in filled:
        if param.type == "text":
            doubt = _says_nothing(message.words[value.start : value.end]) or _takes_over(value, filled, message)
        elif param.type == "choice":
            doubt = not own_wording and not value.why and _is_not_so_now(value, message)
        elif param.type == "number":
            doubt = _is_price(tool, param, value, filled, message, own_wording)
        elif param.entity and not value.why:
            doubt = _is_no_name(tool, param, value, message) or (
                not own_wording and _counts_rows(param, value, message)
            )
        else:
            doubt = False
        if doubt:
            return True
    return not own_wording and any(signs("no_order").find(message.words))


@cache
def signs(name: str) -> Phrases:
    return grammar(name, table="doubts")


def _is_price(tool: Tool, param: Param, number: Value, filled: Filled, message: Message, own_wording: bool) -> bool:
    """Whether a count may be a price or a weight, or a total may be a rate."""
    words = message.words
    before, said, after = words[number.start - 1] if number.start else "", words[number.start : number.end], ""
    if number.end < len(words):
        after = words[number.end]
    if own_wording and len(said) == 1 and after not in grammar("measure"):
        return False
    if (
        not own_wording
        and before in signs("rate")
        and signs("rate").words.isdisjoint(" ".join(tool.utterances).split())
    ):
        return True
    if not own_wording and before in signs("total") and not signs("each").words.isdisjoint(name_parts(param.name)):
        return True
    counted = [name for name, count in counters(tool).items() if count.name == param.name]
    thing = next((pair for pair in filled if pair[0].name in counted), None)
    if thing is None or thing[1].why or number.why:
        return False
    if any(word in signs("money") for word in (*said, after)):
        return True
    if number.start < thing[1].start:
        is_size = after in grammar("measure") and message.names.index(thing[0]).has_word(thing[1].value, after)
        return is_size or after in signs("worth")
    if own_wording or any(
        word in grammar("times", "unit", "measure") for word in (before, *said, after, *stems(after))
    ):
        return False
    return bool(number.value > MOST_TRAILING or number.value % 1)


def _counts_rows(param: Param, value: Value, message: Message) -> bool:
    """As in "4 bays are full", where the number says how many and not which."""
    words, own = message.words, message.names.own_words
    if value.end == len(words) or len(message.raw(value.start, value.end)) > 2 or not message.names.index(param).coded:
        return False
    after, nouns = words[value.end], {*name_parts(param.name), *name_parts(param.entity)}
    if value.start and words[value.start - 1] in nouns:
        return False
    if after in signs("plural_copula") or not nouns.isdisjoint([after, *stems(after)]):
        return True
    return after not in own and any(stem in own and not _is_row(stem, message) for stem in stems(after))


def _is_row(word: str, message: Message) -> bool:
    return any(index.plain(word) for index in message.names.indexes.values())


def _is_no_name(tool: Tool, param: Param, value: Value, message: Message) -> bool:
    """Whether a part of a name is an ordinary noun here, or ends the name of another kind of row."""
    if not value.start:
        return False
    word, before = message.words[value.start], message.words[value.start - 1]
    if message.names.index(param).coded:
        return before in signs("total") and word in first_words("number")  # "for two" says for how many
    if value.start > 1 and signs("visiting").end(message.words, value.start - 2) == value.start:
        return True
    if not value.inexact:
        return False
    if before in signs("title") or _is_bound_or_month(message, value):
        return True
    typed = message.raw(value.start, value.end).removesuffix("'s").removesuffix("’s")
    if before in signs("determiner") and typed in (word, word.removesuffix("s")):
        return param.name not in counters(tool) and message.names.index(param).begins(value.value, typed)
    others = (index for entity, index in message.names.indexes.items() if entity != param.entity)
    return any(row.end >= value.end for index in others for row in message.rows(index, value.start - 1))


def _is_not_so_now(choice: Value, message: Message) -> bool:
    """Whether a state is only wanted or under way, or an activity is over."""
    words = message.words
    if words[0] in signs("bringing_about") or (choice.start and words[choice.start - 1] in signs("unfinished")):
        return True
    if signs("unfinished").end(words, choice.end) > choice.end:
        return True
    over = grammar("done").end(words, choice.end) > choice.end or words[choice.end - 1].endswith(_endings("finished"))
    return over and choice.value.endswith(_endings("activity"))


def _endings(name: str) -> tuple[str, ...]:
    return tuple(signs(name).words)


def _is_bound_or_month(message: Message, name: Value) -> bool:
    """As in "2 ropes max" and "in june"."""
    word, before = message.words[name.start], message.words[name.start - 1]
    if name.end > name.start + 1 or not message.raw(name.start, name.end).islower():
        return False
    if word in first_words("month"):
        verb = signs("taking_in").end(message.words, max(0, name.start - 2)) == name.start
        return before in signs("during") and not verb
    return word in signs("bound") and before not in small_words() and bool(message.spans("number"))


@cache
def _idle() -> Phrases:
    classes = grammar("no", "closing", "doing", "done", "polite", "mild")
    return Phrases([*classes.all, *signs("about_a_record").all, *small_words().all, *markers().all])


def _says_nothing(words: Words) -> bool:
    """Whether free text only negates, asks about or handles what the rest of the message names."""
    if any(signs("second_thought").find(words)):
        return True
    if len(words) > SHORT_TEXT:
        return False
    if words[0] in grammar("question") or words[-1] in grammar("question") or any(signs("all_clear").find(words)):
        return True
    idle = {at for phrase in _idle().find(words) for at in phrase}
    return all(at in idle or not word.isalnum() for at, word in enumerate(words))


def _takes_over(text: Value, filled: Filled, message: Message) -> bool:
    """Whether free text starts with the end of the value before it: "Ana's brother to call", "20 litres of oil"."""
    for param, value in filled:
        if value.end == text.start and param.type == "number":
            first = message.words[text.start]
            return any(
                word in grammar("unit", "measure") or word in first_words("unit") for word in (first, *stems(first))
            )
        if value.end == text.start and param.entity and not message.names.index(param).coded:
            return message.raw(value.start, value.end).endswith(("'s", "’s"))
    return False
