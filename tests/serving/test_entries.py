"""From clicks to movie.md and back, on pairs that are written out."""

import random
from dataclasses import replace

import pytest

from generator.content.movies import read_movie
from generator.errors import InputError
from generator.reasons import shipped_reasons
from generator.serving.drafts import Draft
from generator.serving.editor import requests
from generator.serving.editor.doubts import doubts
from generator.serving.editor.entries import edits_for
from generator.serving.editor.history import History
from generator.summary.counting import count
from generator.vocabulary import CLASSES, PEOPLE_CLASSES, POLARITIES
from tests.helpers import write_file
from tests.specimens import film, review, summary_of

PAGE = "reviews/007.html"
REVIEW = review(
    "007",
    "MS+ ST- *0.9 | The [music] is {grand}, but the [plot] is {thin}.",
    "PAC-Ann_Lee PAC-Tom_Reed *0.9 | [Lee] and [Reed] are {wooden}.",
    'VP+@0.55 *0.9 | A {thin} [mist]: "lovely" #1, <i> & all.',
    "Nothing was found here.",
    "OA+ *0.3 | {Thin}.",
)
TYPED = """corrections:
    # Mine.
    -   review: "007"
        quote: plot is thin
        polarity: neu
        note: not really blame
    - {review: "007", quote: found here, class: OA, polarity: PRO}
    - {review: "007", quote: lovely, person: Ida Voss}
"""


class Written(Draft):
    def __init__(self, folder):
        self.movie, mined = film(REVIEW, corrections=read_movie(folder).corrections)
        self.counted, self.reasons = count(self.movie, mined), shipped_reasons()

    @property
    def summary(self):
        return summary_of((self.movie, {"007": REVIEW[1]}))


class Clicks:
    def __init__(self, folder, typed=""):
        self.folder, self.history = folder, History()
        self.file = write_file(folder / "movie.md", f"---\ntitle: A\n{typed}year: 1999\n---\nText.\n")

    def __call__(self, change):
        done, edits = edits_for(Written(self.folder), change)
        return self.history.make("a", self.folder, edits, done)

    @property
    def counted(self):
        return Written(self.folder).counted.reviews[0]


@pytest.mark.parametrize("typed", ["", TYPED])
@pytest.mark.parametrize("seed", range(2))
def test_a_click_changes_its_own_opinion_and_no_other(tmp_path, typed, seed):
    def state():
        pairs = sorted(
            click.counted.mined.pairs, key=lambda pair: (pair.sentence, pair.opinion, pair.feature)
        )
        return [replace(pair, probability=1) for pair in pairs]

    chance, click = random.Random(seed), Clicks(tmp_path, typed)
    original, made = click.file.read_bytes(), 0
    for _ in range(20):
        pairs = state()
        pair = pairs[place := chance.randrange(len(pairs))]
        beside = [
            (each.opinion, each.feature)
            for each in click.counted.mined.pairs
            if each.sentence == pair.sentence
        ]
        fields = chance.choice(
            [
                {"polarity": chance.choice(POLARITIES)},
                {"feature_class": chance.choice(CLASSES)},
                {"person": chance.choice(["", "Ann Lee"])},
            ]
        )
        made += click(
            requests.ChangeOpinion(PAGE, pair.sentence, beside.index((pair.opinion, pair.feature)), **fields)
        )
        if "feature_class" in fields and pair.feature_class not in PEOPLE_CLASSES:
            # Back among people, it is about whom the miner named.
            pair = replace(pair, person=state()[place].person)
        pair = replace(pair, **fields, **({"feature_class": "PAC"} if fields.get("person") else {}))
        pairs[place] = replace(
            pair, person=(pair.person or None) if pair.feature_class in PEOPLE_CLASSES else None
        )
        assert state() == pairs
        assert Written(tmp_path).counted.unmatched == {}
    assert len(Written(tmp_path).movie.corrections) <= len(pairs) + typed.count("review:")
    for _ in range(made):
        click.history.undo()
    assert click.file.read_bytes() == original


def test_a_mark_is_taken_out_of_a_typed_entry_that_says_more(tmp_path):
    click = Clicks(
        tmp_path, "corrections:\n- {review: '007', quote: mist, polarity: CON, Pin: yes, note: mine}\n"
    )
    click(requests.Quote(PAGE, 2, None))
    assert "- {review: '007', quote: mist, polarity: CON, note: mine}\n" in click.file.read_text()


def test_a_mark_of_the_whole_review_is_overruled_but_not_taken_out(tmp_path):
    click = Clicks(tmp_path, "corrections:\n- {review: '007', spoiler: true}\n")
    with pytest.raises(InputError, match=r"Line 4 .* other sentences too"):
        click(requests.MarkSpoiler(PAGE, 0, None))
    click(requests.MarkSpoiler(PAGE, 0, False))
    assert [index for index, spoils in click.counted.spoiler_rulings if not spoils] == [0]


def test_showing_a_sentence_again_keeps_its_other_corrections(tmp_path):
    click = Clicks(tmp_path)
    click(requests.DropOpinion(PAGE, 0, 0))
    dropped = click.file.read_bytes()
    click(requests.Hide(PAGE, 0, True))
    click(requests.Hide(PAGE, 0, False))
    assert click.file.read_bytes() == dropped
    assert [pair.feature_class for pair in click.counted.mined.pairs if pair.sentence == 0] == ["ST"]


def test_undo_keeps_what_was_typed_since(tmp_path):
    click = Clicks(tmp_path, TYPED)
    original = click.file.read_text()
    click(requests.Hide(PAGE, 1, True))
    click(requests.MarkSpoiler(PAGE, 1, True))
    write_file(click.file, click.file.read_text().replace("spoiler: true", "spoiler: false") + "More.\n")
    with pytest.raises(InputError, match="changed by hand"):
        click.history.undo()
    click.history.undo()
    lines = click.file.read_text().splitlines(keepends=True)
    assert "".join(line for line in lines if "spoiler: false" not in line) == original + "More.\n"


def test_an_entry_that_a_build_would_refuse_is_not_written(tmp_path):
    click = Clicks(tmp_path)
    original = click.file.read_bytes()
    with pytest.raises(InputError, match="was left as it is"):
        click(requests.MergePerson("Ann Lee", " "))
    assert click.file.read_bytes() == original


def test_the_queue_holds_what_is_shown_and_unsure_until_it_is_corrected(tmp_path):
    def queue(page):
        return [doubt.index for doubt in doubts(Written(tmp_path), page)]

    click = Clicks(tmp_path)
    links = [f'<a href="{PAGE}#s{index}"></a>' for index in (0, 1, 2, 4)]
    assert queue("".join(links)) == [2, 4]
    assert queue(f"<details>{links[2]}</details>{links[3]}") == [4]
    click(requests.ChangeOpinion(PAGE, 2, 0, polarity="CON"))
    assert queue("".join(links)) == [4]


def test_the_queue_holds_a_quote_that_is_nearly_folded_as_a_spoiler(tmp_path, monkeypatch):
    def why():
        return [doubt.why for doubt in doubts(Written(tmp_path), f'<a href="{PAGE}#s0"></a>')]

    click = Clicks(tmp_path)
    assert why() == []
    chance = Written(tmp_path).summary.readings[0].sentences[0].spoiling
    monkeypatch.setattr("generator.serving.editor.doubts.FOLDED", 1.1 * chance)
    assert why() == [("May give the plot away",)]
    click(requests.MarkSpoiler(PAGE, 0, False))
    assert why() == []
