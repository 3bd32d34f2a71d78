import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.text.addresses import holds_address, without_addresses
from generator.text.cleaning import clean_text
from generator.text.marks import read_marks
from generator.text.sentences import split_sentences


def cut(text, spans):
    return [text[start:end] for start, end in spans]


@pytest.mark.parametrize(
    "marked",
    [
        ">!She sinks it.!<",
        "&gt;!She sinks it.!&lt;",
        ">! She sinks it. !<",
        "||She sinks it.||",
        "|| She sinks it. ||",
        "~!She sinks it.!~",
        "[spoiler]She sinks it.[/spoiler]",
        "[SPOILER=The end] She sinks it. [/SPOILER]",
        "[spoiler]She [spoiler]sinks[/spoiler] it.[/spoiler]",
        "<spoiler>She ||sinks|| it.</spoiler>",
        '<span class="md-spoiler-text">She <span>sinks</span> it.</span>',
        "<details><summary>The end</summary>She sinks it.</details>",
        "(view spoiler)[She sinks it. (hide spoiler)]",
        "{{< spoiler >}}She sinks it.{{< /spoiler >}}",
        "[She sinks it.](/spoiler)",
        '[The end](#s "She sinks it.")',
    ],
)
def test_spoiler_marks_become_spans(marked):
    read = read_marks(f"Fine music. {marked} Go and see it.")
    assert read.text == "Fine music. She sinks it. Go and see it."
    assert cut(read.text, read.spoilers) == ["She sinks it."]


@pytest.mark.parametrize(
    ("raw", "hidden"),
    [
        ("Fine. <spoiler>She sinks it.\n\nHe drowns.", ["She sinks it.\n\nHe drowns."]),
        ("Fine. >!She sinks it.\n\nGo.", ["She sinks it."]),
        ("When ||she|| sinks ||it||, I wept.", ["she", "it"]),
        ("I wept when || she sinks it ||.", ["she sinks it"]),
    ],
)
def test_unclosed_and_partial_spoilers(raw, hidden):
    read = read_marks(raw)
    assert cut(read.text, read.spoilers) == hidden


@pytest.mark.parametrize(
    "text", ["Acting 8 || Story 5 || Music 7", "[SPOILERS] She sinks it.", "So good <grin>! Go!", "a || b"]
)
def test_what_only_looks_like_a_mark_stays(text):
    assert (read_marks(text).text, read_marks(text).spoilers) == (text, ())


def test_no_sentence_crosses_the_edge_of_a_quotation():
    read = read_marks('As the poster says, <BLOCKQUOTE cite="x">the best<br>film</blockquote> and it is not.')
    assert cut(read.text, read.quotations) == ["the best\nfilm"]
    assert cut(read.text, split_sentences(read.text))[1:3] == ["the best", "film"]


PIECES = [">!", "!<", "||", "<spoiler>", "</spoiler>", "[spoiler]", "[/spoiler]", " ", "\n\n", "word", "\x01"]


@given(st.lists(st.sampled_from([*PIECES, "<blockquote>", "</blockquote>"])))
def test_any_marks_lose_no_word_and_leave_clean_text(pieces):
    read = read_marks("".join(pieces))
    assert read.text.count("word") == pieces.count("word")
    assert read.text == clean_text(read.text)
    for part in cut(read.text, read.spoilers + read.quotations):
        assert part == part.strip() != ""


@pytest.mark.parametrize(
    "address",
    [
        "ann.lee+films@mail.example.org",
        "a@b.co",
        "ANN@EXAMPLE.ORG",
        "mailto:ann@example.org",
        "zoë@exämple.de",
        "ann [at] example [dot] org",
        "ann(at)example.org",
        "ann AT example DOT org",
    ],
)
def test_addresses_are_removed(address):
    assert read_marks(f"Write to {address}. Thanks.").text == "Write to [address removed]. Thanks."


@pytest.mark.parametrize(
    "text", ["Pure cr@p.the end", "It is cr@ppy.Then", "Seen @ home. ok", "@ann on x.com"]
)
def test_other_at_signs_stay(text):
    assert without_addresses(text) == text


def test_an_address_in_a_link_is_found():
    assert holds_address("https://example.org/r?mail=ann%2540example.org")
    assert not holds_address("https://example.org/@ann.lee/1")
