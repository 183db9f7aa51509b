import io
import itertools
import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bela.neural.learner import IntentModel, SlotTagger, chain, intents

CORPORA = Path(__file__).parents[2] / "benchmarks" / "corpora.py"
PATTERNS = {
    "move": ["move <Place>/B-old to <Place>/B-new", "transfer to <Place>/B-new from <Place>/B-old"],
    "swap": ["exchange <Place>/B-new with <Place>/B-old", "barter {} <Place>/B-new {} <Place>/B-old"],
    "note": ["write down {}/B-text {}/I-text today", "remember {}/B-text today"],
    "greet": ["hello there", "good morning"],
}
WORDS = ["red", "lamp", "seven", "quiet", "door", "wet", "paint", "old", "key", "tall"]


def example(intent, pattern):
    parts = [word.partition("/") for word in pattern.split()]
    return [word for word, _, _ in parts], intent, [tag or "O" for _, _, tag in parts]


EXAMPLES = [
    example(intent, pattern.format(*pair))
    for intent, patterns in PATTERNS.items()
    for pattern in patterns
    for pair in itertools.pairwise(WORDS)
]
LABELLED = [(tokens, intent) for tokens, intent, _ in EXAMPLES]


@pytest.fixture(scope="module")
def model():
    return IntentModel.train(LABELLED)


@pytest.fixture(scope="module")
def tagger():
    return SlotTagger.train(EXAMPLES)


def best(model, text):
    return model.labels[model.probabilities(text.split()).argmax()]


def saved_and_loaded(trained):
    file = io.BytesIO()
    np.savez(file, **trained.arrays())
    file.seek(0)
    return type(trained).from_arrays(np.load(file, allow_pickle=False))


@pytest.mark.parametrize(
    ("text", "intent"), [("please trasnfer it", "move"), ("REMEMBER milk", "note"), ("helo", "greet")]
)
def test_intents_survive_typos_case_and_new_words(model, text, intent):
    assert best(model, text) == intent


def test_strange_words_lower_certainty(model):
    assert model.probabilities(["hello", "there"]).max() > 0.95
    assert model.probabilities(["zzz", "jjj"]).max() < 0.4


def test_a_value_type_is_read_whole(model):
    assert model.probabilities(["<hello>"]) == pytest.approx([0.25] * 4)


def test_the_rarest_features_give_way_to_the_memory_limit(monkeypatch):
    monkeypatch.setattr(intents, "MAX_WEIGHTS", 1200)
    small = IntentModel.train(LABELLED)
    assert small.arrays()["weights"].shape == (301, 4)
    assert all(best(small, " ".join(tokens)) == intent for tokens, intent in LABELLED)


@pytest.mark.parametrize(
    ("intent", "pattern"),
    [
        ("move", "from <Place>/B-old to <Place>/B-new"),
        ("swap", "barter one two <Place>/B-new three four <Place>/B-old five six"),
        ("swap", "exchange <Place>/B-new <Place>/B-old"),
        ("note", "write down fresh/B-text milk/I-text today"),
        ("greet", "move <Place> to <Place>"),
        ("never seen", "move <Place> to <Place>"),
    ],
)
def test_tags_follow_context_and_intent(tagger, intent, pattern):
    tokens, _, tags = example(intent, pattern)
    assert tagger.tag(tokens, intent) == tags
    assert [tagger.tags[i] for i in tagger.scores(tokens, intent).argmax(1)] == tags


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.text() | st.sampled_from([*WORDS, "<Place>", "today"]), max_size=12), st.sampled_from([1, 100]))
def test_any_tokens_get_probabilities_and_only_the_intents_own_tags(model, tagger, tokens, repeats):
    tokens = tokens * repeats
    assert model.probabilities(tokens).sum() == pytest.approx(1, abs=1e-4)
    chances = np.exp(tagger.scores(tokens, "note"))
    assert chances.sum(1) == pytest.approx(np.ones(len(tokens)), abs=1e-4)
    assert not chances[:, tagger.tags.index("B-new")].any()
    tags = tagger.tag(tokens, "note")
    assert len(tags) == len(tokens)
    assert ("O", "I-text") not in itertools.pairwise(["O", *tags])


def test_chain_sums_agree_with_listing_every_path():
    rng = np.random.default_rng(0)
    length = chain.RESCALE_EVERY + 2
    odds, moves = rng.random((length, 2)), rng.random((2, 2))
    paths = np.array(list(itertools.product(range(2), repeat=length)))
    closed = np.pad(paths, ((0, 0), (1, 1)))
    chances = odds[np.arange(length), paths].prod(1) * moves[closed[:, :-1], closed[:, 1:]].prod(1)
    chances /= chances.sum()
    marks = np.eye(2)[paths]
    tags, counts = chain.expectations(odds[:, None], moves)
    assert tags[:, 0] == pytest.approx(np.einsum("p,pnk->nk", chances, marks))
    assert counts == pytest.approx(np.einsum("p,pna,pnb->ab", chances, marks[:, :-1], marks[:, 1:]))
    assert chain.tag_probabilities(odds, moves) == pytest.approx(tags[:, 0])
    assert chain.best_path(np.log(odds), np.log(moves)) == paths[chances.argmax()].tolist()


def test_the_seed_decides_the_weights(model, tagger):
    for trained, examples in ((model, LABELLED), (tagger, EXAMPLES)):
        same, other = (type(trained).train(examples, seed).arrays()["weights"] for seed in (0, 1))
        assert np.array_equal(trained.arrays()["weights"], same)
        assert not np.array_equal(same, other)


def test_saved_models_answer_the_same(model, tagger):
    tokens = ["move", "<Place>", "nowhere"]
    assert np.array_equal(saved_and_loaded(model).probabilities(tokens), model.probabilities(tokens))
    assert np.array_equal(saved_and_loaded(tagger).scores(tokens, "move"), tagger.scores(tokens, "move"))


def test_damaged_arrays_are_refused(model, tagger):
    for trained in (model, tagger):
        arrays = trained.arrays()
        damaged = [arrays | {"weights": arrays["weights"] * np.nan}]
        for name, array in arrays.items():
            damaged += [arrays | {name: wrong} for wrong in (array[:-1], array[None], np.zeros(array.shape, np.int8))]
            damaged.append({key: arrays[key] for key in arrays.keys() - {name}})
        for each in damaged:
            with pytest.raises(ValueError, match="Train the model again"):
                type(trained).from_arrays(each)


@pytest.mark.parametrize("tags", [["O"], ["O", "I-x"], ["B-x", "I-y"], ["O", "x"]])
def test_wrong_tags_are_refused(tags):
    with pytest.raises(ValueError, match="Give each token one tag"):
        SlotTagger.train([(["a", "b"], "intent", tags)])


@pytest.mark.parametrize("kind", [IntentModel, SlotTagger])
def test_training_needs_examples(kind):
    with pytest.raises(ValueError, match="no examples"):
        kind.train([])


def test_the_corpus_script_predicts_the_same_in_every_process(tmp_path):
    def row(before, value, after, intent):
        slot = {"name": "what", "start": len(before), "end": len(before + value)}
        return {"text": before + value + after, "intent": intent, "slots": [slot]}

    train = [row("find ", word, ", please", "find") for word in WORDS]
    train += [row("播放", word, "吧", "play") for word in WORDS] + [{"text": "hm", "intent": None, "slots": []}]
    wanted = [row("find ", "کتاب", ", please", "find"), row("播放", "jazz", "吧", "play")]
    for name, rows in (("train", train), ("test", [{"text": each["text"]} for each in wanted] + [{"text": ""}])):
        (tmp_path / name).write_text("".join(json.dumps(each) + "\n" for each in rows))
    for seed in "12":
        command = [sys.executable, CORPORA, "train", "test", "--predictions", seed]
        subprocess.run(command, cwd=tmp_path, env=os.environ | {"PYTHONHASHSEED": seed}, check=True)
    *lines, last = map(json.loads, (tmp_path / "1").read_text().splitlines())
    assert lines == [{"intent": each["intent"], "slots": each["slots"]} for each in wanted]
    assert last["slots"] == []
    assert (tmp_path / "1").read_text() == (tmp_path / "2").read_text()
