import pytest

from generator.content.pages import Page, read_pages
from generator.errors import InputError
from tests.helpers import write_file


def test_a_title_comes_from_front_matter_a_heading_or_the_name(tmp_path):
    write_file(tmp_path / "about.md", "---\ntitle: Who we are\n---\nTwo friends.\n")
    write_file(tmp_path / "Our Rules.md", "\n# House rules\n\nBe kind.\n")
    write_file(tmp_path / "contact-us.md", "Write.")
    write_file(tmp_path / "index.md", "Welcome.")
    write_file(tmp_path / "README.md", "Notes for ourselves.")
    assert read_pages(tmp_path) == (
        Page("about", "Who we are", "Two friends."),
        Page("contact-us", "Contact us", "Write."),
        Page("index", "", "Welcome."),
        Page("our-rules", "House rules", "Be kind."),
    )


def test_two_pages_cannot_share_an_address(tmp_path):
    write_file(tmp_path / "our rules.md", "One.")
    write_file(tmp_path / "our-rules.md", "Two.")
    with pytest.raises(InputError, match="also has the address"):
        read_pages(tmp_path)
