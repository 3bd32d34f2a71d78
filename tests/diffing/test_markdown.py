"""Checked with GitHub's own parser."""

import html
import re

import cmarkgfm
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from generator.diffing.markdown import code, name

PIECES = [*"`*_~[]()<>&#@$|\\!:.-\n ", "a", "www.", "http://", "&amp;", "<b>", "```"]
TEXTS = st.lists(st.sampled_from(PIECES), max_size=15).map("".join) | st.text(max_size=30)


@given(TEXTS, st.sampled_from([code, name]))
@example("` </details> ``", code)
def test_any_text_stays_one_piece_of_text(text, write):
    page = cmarkgfm.github_flavored_markdown_to_html(f"- {write(text)} end")
    shown = re.fullmatch(r"<ul>\n<li>(?:<code>([^<]*)</code>|([^<]*)) end</li>\n</ul>\n", page)
    assert shown
    visible = "".join(character for character in text if character.isprintable())
    assert "".join(html.unescape(shown[1] or shown[2]).split()) == "".join(visible.split())


@pytest.mark.parametrize(
    "text",
    ["Ask @octocat", "Part #2", "GH-12", "Fix deadbeef", "Jaws :shark:", "A $5 or $6 film", "1. Up", "a.com"],
)
def test_what_github_would_link_or_decorate_is_code(text):
    assert name(text) == f"`{text}`"


@pytest.mark.parametrize("text", ["Dr. No (1962)", "Alien: Covenant", "Penélope O'Toole (actor)", "七人の侍"])
def test_ordinary_names_stay_plain(text):
    assert name(text) == text
