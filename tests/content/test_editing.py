"""Editing front matter leaves alone what it does not change."""

import pytest

from generator.content.editing import FrontMatterEditor
from generator.content.frontmatter import read_front_matter
from tests.helpers import write_file

TYPED = """\
---
# Checked twice
Title:   1941   # not 1942
id: 007
people:
- { name: Ann, role: actor }
-   name: Bob
    aliases: [a,
       b]

corrections:
    - {review: 007, hide: true}
last: ~
---
Our words.
"""


@pytest.mark.parametrize("saved", [str, lambda text: "\ufeff" + text.replace("\n", "\r\n")])
def test_only_the_changed_lines_change_and_can_be_changed_back(tmp_path, saved):
    path = write_file(tmp_path / "movie.md", saved(TYPED))
    editor = FrontMatterEditor(path)
    editor.append("corrections", {"review": "08", "hide": True})
    path.write_bytes(editor.result())
    assert (
        path.read_bytes() == saved(TYPED.replace("last:", '    - {review: "08", hide: true}\nlast:')).encode()
    )
    editor = FrontMatterEditor(path)
    editor.remove("corrections", 1)
    assert editor.result() == saved(TYPED).encode()


@pytest.mark.parametrize("text", ["No", "null", "1941", 'a, "b": #c', "é\u2028'"])
def test_any_text_is_read_back_as_it_was_set(tmp_path, text):
    editor = FrontMatterEditor(path := write_file(tmp_path / "movie.md", TYPED))
    editor.set("title", text)
    path.write_bytes(editor.result())
    assert read_front_matter(path)[0].get("title") == text
