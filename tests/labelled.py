"""Small data sets for the tests of training and evaluation."""

import gzip
import json
from itertools import product

from tests.helpers import write_file

PRAISE, BLAME = ("superb", "wonderful", "moving"), ("dull", "awful", "clumsy")
THINGS = {"music": "MS", "plot": "ST", "acting": "PAC", "film": "OA"}
PLOTS = [
    f"a {who} flees to the {where} ."
    for who in ("widow", "thief", "king", "spy")
    for where in ("sea", "city", "hills")
]


def write_rows(path, rows):
    data = "".join(json.dumps(row) + "\n" for row in rows).encode()
    return write_file(path, gzip.compress(data) if path.suffix == ".gz" else data)


def labelled(review_id, *sentences, people=()):
    """A sentence is its text, or a tuple of text, class, polarity, feature, opinion and maybe person."""
    text, spans, pairs = "", [], []
    for index, sentence in enumerate(sentences):
        words, *label = (sentence,) if isinstance(sentence, str) else sentence
        start, text = len(text), text + words + " "
        spans.append([start, start + len(words)])
        if label:
            pair = dict(zip(("class", "polarity", "feature", "opinion", "person"), label, strict=False))
            for key in ("feature", "opinion"):
                pair[key] = pair[key] and [at := start + words.index(pair[key]), at + len(pair[key])]
            pairs.append(pair | {"sentence": index})
    movie = {"title": "Tides", "people": list(people)}
    return {
        "id": review_id,
        "film": "tides",
        "movie": movie,
        "text": text,
        "sentences": spans,
        "pairs": pairs,
    }


def judgements():
    """Each of `THINGS` with each word of praise and of blame: (thing, word, liked)."""
    return [(thing, word, word in PRAISE) for thing, word in product(THINGS, PRAISE + BLAME)]


def write_subjectivity(path):
    opinions = [
        {"text": f"the {thing} is {word} .", "label": "subjective"} for thing, word, _ in judgements()
    ]
    return write_rows(path, opinions + [{"text": plot, "label": "objective"} for plot in PLOTS * 2])


def write_rated(folder):
    rows = [
        {
            "id": str(n),
            "imdb_id": f"tt{n % 5}",
            "rating": 9 if liked else 2,
            "text": f"The {thing} is so {word}.",
        }
        for n, (thing, word, liked) in enumerate(judgements() * 3)
    ]
    write_rows(folder / "train.jsonl", rows)
    # One in four is rated against its text, so no classifier can be right on more than three quarters.
    write_rows(folder / "test.jsonl", [*rows[:6], *(row | {"rating": 2} for row in rows[:2])])
    write_rows(folder / "titles.jsonl", [{"imdb_id": "tt0", "title": "Tides"}])
    return folder
