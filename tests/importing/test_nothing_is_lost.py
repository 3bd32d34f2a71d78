"""Any sequence of imports, merges of folders and moves between films keeps every review's text."""

import random

import pytest

WORDS = "sharp slow warm cold loud thin grand bleak tender hollow brisk muddy sly vast odd plain".split()
FILMS = {"Salt Road (1984)": "tt9000001", "Salt Road (2021)": "tt9000002", "Third Bell (1999)": "tt9000003"}


def new_review(chance, number):
    """Ids, writers and days come from small pools, and texts from one mould, so that all of them collide."""
    words = " ".join(chance.choices(WORDS, k=chance.choice([1, 4, 12, 50])))
    return {
        "film": chance.choice(list(FILMS)),
        "review_id": chance.choice(["1", "101", "R001", "rw1000001"]),
        "user": chance.choice(["ann", "bob"]),
        "date": f"2024-01-{number % 28 + 1:02}",
        "rating": f"{chance.randint(1, 10)}/10",
        "review": f"It is {words}, " + " ".join(f"n{number}{letter}" for letter in "abcdef") + ".",
    }


def step(project, chance, reviews):
    """Import some reviews, old, new, lengthened or cut off, and give the texts that must now be there."""
    rows = chance.sample(reviews, min(len(reviews), chance.randint(0, 3)))
    for row in rows:
        row["review"] += " Edit: still so." * (chance.random() < 0.3)
    for _ in range(chance.randint(1, 2)):
        reviews.append(new_review(chance, len(reviews)))
        rows.append(reviews[-1])
    cuts = [row | {"review": row["review"][:-12], "rating": ""} for row in reviews if chance.random() < 0.15]
    columns = ["review", *(c for c in ("review_id", "user", "date", "rating") if chance.random() < 0.6)]
    header, naming = chance.choice(
        [("film", str), ("film", str), ("imdb_id", FILMS.get), ("film", lambda film: film[:-7])]
    )
    cells = ([naming(row["film"]), *map(row.get, columns)] for row in rows + cuts)
    arguments = [project.csv("export.csv", ",".join([header, *columns]), *cells)]
    for film in chance.sample(list(FILMS), chance.randint(0, 1)):
        arguments += ["--movie", f"{FILMS[film]}={film}"]
    if header == "film" and naming is not str:
        arguments += ["--movie", f"Salt Road={chance.choice(list(FILMS))}"]
    project.imports(*arguments)
    return {row["review"] for row in rows}


@pytest.mark.parametrize("seed", range(12))
def test_no_sequence_of_imports_loses_a_text(project, seed):
    chance, reviews, imported = random.Random(seed), [], set()
    for _ in range(8):
        imported |= step(project, chance, reviews)
        stored = [text for _, text in project.reviews("text")]
        assert [text for text in imported if not any(text in kept for kept in stored)] == []
