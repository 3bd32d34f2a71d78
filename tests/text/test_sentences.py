import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.text.cleaning import clean_text
from generator.text.sentences import MOST_WORDS, split_sentences, split_words


def sentences(text):
    return [text[start:end] for start, end in split_sentences(text)]


@pytest.mark.parametrize(
    "expected",
    [
        ["Mr. Marsh is good.", "J. K. Vance is not."],
        ["loved it.", "the songs are great."],
        ["It came out in '75.", "Also, it is dull."],
        ["(It is bad.)", "The end is worse."],
        ["Good vs. evil, etc. and so on."],
        ["It gets 7.5 at example.com today."],
    ],
)
def test_sentences_are_found(expected):
    assert sentences(" ".join(expected)) == expected


def test_glued_paragraphs_are_parted():
    assert sentences("One to forget.The songs!They grate.") == ["One to forget.", "The songs!", "They grate."]


def test_a_run_on_is_cut_at_its_pauses():
    pieces = sentences("we sat down and the lights went out, " * 40 + "but the music is superb")
    assert len(pieces) > 2
    assert all(piece.endswith(",") for piece in pieces[:-1])
    assert pieces[-1].endswith("the music is superb")


@given(st.text() | st.text(".!? \nabT'\"(", max_size=900) | st.integers(1, 3000).map(lambda n: "x" * n * 9))
def test_nothing_is_lost_and_nothing_is_too_long(raw):
    text = clean_text(raw)
    assert "".join("".join(sentences(text)).split()) == "".join(text.split())
    assert all(0 < len(split_words(text, span)) <= MOST_WORDS for span in split_sentences(text))
    assert not any("\n" in sentence for sentence in sentences(text))
