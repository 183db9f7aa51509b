"""Compare Bela's learner with TF-IDF, a linear SVM and a CRF, all trained on the same rows.

    python benchmarks/corpora_peers.py TRAIN TEST

Needs the bench extra, for scikit-learn and sklearn-crfsuite.
"""

import time
from collections.abc import Sequence

from corpora import Row, corpora_parser, figures, predict, read, slots_of, tags_of, tokens_of
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline, make_union
from sklearn.svm import LinearSVC
from sklearn_crfsuite import CRF


def crf_features(text: str, intent: str) -> list[dict[str, str | bool]]:
    tokens = tokens_of(text)
    padded = ["<", "<", *map(str.lower, tokens), ">", ">"]
    return [
        {f"word{distance}": padded[i + 2 + distance] for distance in range(-2, 3)}
        | {"intent": intent, "prefix": token[:3].lower(), "suffix": token[-3:].lower()}
        | {"title": token.istitle(), "upper": token.isupper(), "digits": token.isdigit()}
        for i, token in enumerate(tokens)
    ]


def predict_with_peers(train: Sequence[Row], texts: Sequence[str]) -> list[Row]:
    rows = [row for row in train if row.intent is not None]
    words = TfidfVectorizer(ngram_range=(1, 2), sublinear_tf=True)
    characters = TfidfVectorizer(analyzer="char_wb", ngram_range=(2, 5), sublinear_tf=True)
    svm = make_pipeline(make_union(words, characters), LinearSVC(random_state=0))
    intents = svm.fit([row.text for row in rows], [row.intent for row in rows]).predict(texts)
    guesses = [Row(text, intent, []) for text, intent in zip(texts, intents, strict=True)]
    if not any(row.slots for row in rows):
        return guesses
    crf = CRF(c1=0.1, c2=0.1, max_iterations=100, all_possible_transitions=True)
    crf.fit([crf_features(row.text, row.intent) for row in rows], [tags_of(row) for row in rows])
    return [
        row._replace(slots=slots_of(row.text, crf.predict_single(crf_features(row.text, row.intent))))
        for row in guesses
    ]


def main() -> None:
    arguments = corpora_parser(__doc__).parse_args()
    train, test = read(arguments.train), read(arguments.test)
    for name, method in (("Bela", predict), ("SVM and CRF", predict_with_peers)):
        started = time.process_time()
        guesses = method(train, [row.text for row in test])
        print(f"{name:12} {figures(test, guesses)}, {time.process_time() - started:.1f} s of CPU")


if __name__ == "__main__":
    main()
