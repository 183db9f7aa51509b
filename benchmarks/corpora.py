"""Train Bela's learner on one corpus of real sentences and predict another.

    python benchmarks/corpora.py TRAIN TEST --predictions OUT

Each line of a corpus is {"text", "intent", "slots": [{"name", "start", "end"}]}. A null intent means out of scope:
such rows are neither learned nor scored. TEST needs only "text".
"""

import argparse
import json
import random
import re
import time
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from bela.neural.learner import IntentModel, SlotTagger

VARIANTS = 4  # of each sentence, with other slot values
PASSES = 20  # of an intent model over its examples
OUTLINE_SAY = 0.75  # the weight of a sentence's outline beside its words
UNSPACED = ("THAI", "LAO", "KHMER", "MYANMAR")


class Slot(NamedTuple):
    name: str
    start: int
    end: int


class Row(NamedTuple):
    text: str
    intent: str | None
    slots: Sequence[Slot]


def read(path: Path) -> list[Row]:
    rows = []
    for number, line in enumerate(path.read_bytes().splitlines(), 1):
        if not line.strip():
            continue
        try:
            row = dict(json.loads(line))
            slots = [Slot(slot["name"], slot["start"], slot["end"]) for slot in row.get("slots") or ()]
            rows.append(Row(row["text"], row.get("intent"), slots))
        except (ValueError, KeyError, TypeError) as error:
            raise ValueError(f"{path}, line {number}: not a JSON object of text, intent and slots: {error}") from None
    if not rows:
        raise ValueError(f"{path} has no rows")
    return rows


def token_spans(text: str) -> list[tuple[int, int]]:
    """Runs of letters, runs of digits and single signs. In scripts without spaces, each character is a token."""
    return [match.span() for match in re.finditer(r"a[am]*|0+|\Sm*", "".join(map(_class_of, text)))]


def _class_of(character: str) -> str:
    if character.isspace():
        return " "
    if unicodedata.east_asian_width(character) == "W" or unicodedata.name(character, "").startswith(UNSPACED):
        return "."
    return {"L": "a", "M": "m", "N": "0"}.get(unicodedata.category(character)[0], ".")


def tokens_of(text: str) -> list[str]:
    return [text[start:end] for start, end in token_spans(text)]


def words_of(text: str) -> list[str]:
    return [token for token in tokens_of(text) if not unicodedata.category(token[0]).startswith("P")]


def tags_of(row: Row) -> list[str]:
    spans = token_spans(row.text)
    tags = ["O"] * len(spans)
    for slot in row.slots:
        inside = [i for i, (start, end) in enumerate(spans) if start < slot.end and end > slot.start]
        if all(tags[i] == "O" for i in inside):
            for i in inside:
                tags[i] = f"{'B' if i == inside[0] else 'I'}-{slot.name}"
    return tags


def slots_of(text: str, tags: Sequence[str]) -> list[Slot]:
    slots: list[Slot] = []
    for (start, end), tag, previous in zip(token_spans(text), tags, ["O", *tags], strict=False):
        if tag.startswith("I-") and previous[2:] == tag[2:]:
            slots[-1] = slots[-1]._replace(end=end)
        elif tag != "O":
            slots.append(Slot(tag[2:], start, end))
    return slots


def variants(rows: Sequence[Row]) -> Iterator[Row]:
    """The rows again with their slot values swapped about, as Bela fills an app's utterances with its rows."""
    values = defaultdict(list)
    for row in rows:
        for slot in row.slots:
            values[slot.name].append(row.text[slot.start : slot.end])
    rng = random.Random(0)
    for row in list(rows) * VARIANTS:
        text, slots, done = "", [], 0
        for slot in slots_of(row.text, tags_of(row)):
            text += row.text[done : slot.start]
            value = rng.choice(values[slot.name])
            slots.append(Slot(slot.name, len(text), len(text) + len(value)))
            text, done = text + value, slot.end
        yield Row(text + row.text[done:], row.intent, slots)


def outline_of(text: str, slots: Sequence[Slot]) -> list[str]:
    """The words, with a value type in place of each slot's value."""
    words, done = [], 0
    for slot in sorted(slots, key=lambda slot: slot.start):
        words += [*words_of(text[done : slot.start]), f"<{slot.name}>"]
        done = slot.end
    return words + words_of(text[done:])


def votes(examples: Sequence[tuple[list[str], str]], sentences: Sequence[list[str]]) -> np.ndarray:
    """Sentences x sorted labels. Small data is noisy, so there three models vote."""
    seeds = range(3 if len(examples) < 5000 else 1)
    models = (IntentModel.train(examples, seed, passes=PASSES) for seed in seeds)
    return sum(np.log([model.probabilities(words) for words in sentences]) for model in models) / len(seeds)


def predict(train: Sequence[Row], texts: Sequence[str]) -> list[Row]:
    rows = [row for row in train if row.intent is not None]
    labels = sorted({row.intent for row in rows})
    # An intent's name is one more example of it, as a tool's name is in Bela.
    names = [(words_of(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", label)), label) for label in labels]
    scores = votes([(words_of(row.text), row.intent) for row in rows] + names, [words_of(text) for text in texts])
    if not any(row.slots for row in rows):
        return [Row(text, labels[best], []) for text, best in zip(texts, scores.argmax(1), strict=True)]

    # As in Bela, values are found first, so that the words inside a value do not decide the intent.
    tagged = [(tokens_of(row.text), row.intent, tags_of(row)) for row in [*rows, *variants(rows)]]
    finder = SlotTagger.train([(tokens, "", tags) for tokens, _, tags in tagged])
    outlines = [outline_of(text, slots_of(text, finder.tag(tokens_of(text), ""))) for text in texts]
    scores += OUTLINE_SAY * votes([(outline_of(row.text, row.slots), row.intent) for row in rows], outlines)

    tagger = SlotTagger.train(tagged)
    return [
        Row(text, labels[best], slots_of(text, tagger.tag(tokens_of(text), labels[best])))
        for text, best in zip(texts, scores.argmax(1), strict=True)
    ]


def figures(test: Sequence[Row], guesses: Sequence[Row]) -> str:
    """Intent accuracy and the F1 of exact spans, over the rows that are in scope."""
    pairs = [(row, guess) for row, guess in zip(test, guesses, strict=True) if row.intent is not None]
    if not pairs:
        return "no labels to score"
    right = sum(row.intent == guess.intent for row, guess in pairs)
    report = f"intents {right / len(pairs):.2%} ({right}/{len(pairs)})"
    if any(row.slots for row, _ in pairs):
        matched = sum(len(set(row.slots) & set(guess.slots)) for row, guess in pairs)
        report += f", slot F1 {200 * matched / sum(len(row.slots) + len(guess.slots) for row, guess in pairs):.1f}"
    return report


def corpora_parser(description: str) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("train", type=Path)
    parser.add_argument("test", type=Path)
    return parser


def main() -> None:
    parser = corpora_parser(__doc__)
    parser.add_argument("--predictions", type=Path, help='write one {"intent", "slots"} line per test row here')
    arguments = parser.parse_args()
    try:
        train, test = read(arguments.train), read(arguments.test)
        started = time.process_time()
        guesses = predict(train, [row.text for row in test])
        print(f"{figures(test, guesses)}, {time.process_time() - started:.1f} s of CPU")
        if arguments.predictions:
            lines = ({"intent": row.intent, "slots": [slot._asdict() for slot in row.slots]} for row in guesses)
            arguments.predictions.write_text("".join(json.dumps(line) + "\n" for line in lines))
    except (OSError, ValueError) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
