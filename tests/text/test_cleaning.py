import pytest

from generator.text.cleaning import clean_line, clean_text


@pytest.mark.parametrize(
    ("raw", "clean"),
    [
        ("One.<br/><br/>Two.<BR>Three.", "One.\n\nTwo.\nThree."),
        ('<i>So</i> <a href="https://example.org/?a=1" rel=nofollow>good</a>', "So good"),
        ("Tom &amp; Jerry &#8212; caf&eacute;", "Tom & Jerry — café"),
        ("pros&notes", "pros&notes"),
        ("I <3 it, as a<b and c>d", "I <3 it, as a<b and c>d"),
        ("<script>alert(1)</script>", "<script>alert(1)</script>"),
        ("&lt;i&gt;typed&lt;/i&gt;", "<i>typed</i>"),
        ("One.\r\n\r\n\r\nTwo.", "One.\n\nTwo."),
        ("The music is\nwonderful.", "The music is wonderful."),
        (
            "Nobody in this long and weary film is as good as Ada\nMarsh.",
            "Nobody in this long and weary film is as good as Ada Marsh.",
        ),
        ("great songs\nweak plot", "great songs\nweak plot"),
        ("Acting: 9/10\nStory: 3/10", "Acting: 9/10\nStory: 3/10"),
        ("\ufeff  no\u200bbody\x00\xa0 \ud800", "nobody \ufffd"),
        ("cafe\u0301", "café"),
    ],
)
def test_cleaning(raw, clean):
    assert clean_text(raw) == clean


def test_a_headline_stays_on_one_line():
    assert clean_line(" Good.<br><br>Really\n") == "Good. Really"
