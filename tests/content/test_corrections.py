from dataclasses import replace

import pytest

from generator.content.movies import read_movie
from generator.errors import InputError
from generator.rulings import Correction
from tests.helpers import write_file


def read(tmp_path, entry):
    write_file(tmp_path / "movie.md", f"---\ntitle: A\ncorrections:\n  - {entry}\n---\n")
    return replace(read_movie(tmp_path).corrections[0], line=None)


@pytest.mark.parametrize(
    ("entry", "correction"),
    [
        ("{review: a, quote: b, reasons: Slow}", Correction("a", "b", reasons=("slow",))),
        ("{review: a, quote: b, reasons: []}", Correction("a", "b", reasons=())),
        ("{review: a, quote: b, reasons: none}", Correction("a", "b", reasons=())),
        ("{review: a, quote: b, spoiler: no, pin: yes}", Correction("a", "b", spoiler=False, pin=True)),
        ("{review: a, quote: b, hide: true, spoiler: true}", Correction("a", "b", True, spoiler=True)),
        ("{review: a, Never quote: true}", Correction("a", never_quote=True)),
        ("{review: a, quote: b c, only: c, person: nobody}", Correction("a", "b c", person="", only="c")),
        ("{review: a, quote: b, person: '', polarity: con}", Correction("a", "b", polarity="CON")),
        ("{person: Bob, merge-into: Robert}", Correction("", person="Bob", merge_into="Robert")),
        ("{person: Bob, remove: true, note: a shark}", Correction("", person="Bob", remove=True)),
    ],
)
def test_entries_as_people_type_them(tmp_path, entry, correction):
    assert read(tmp_path, entry) == correction


@pytest.mark.parametrize(
    ("entry", "problem"),
    [
        ("{review: a, pin: true}", 'needs a "quote"'),
        ("{review: a, only: b, hide: true}", 'needs a "quote"'),
        ("{review: a, quote: b, only: '', hide: true}", '"only" takes words'),
        ("{review: a, quote: b, only: b, pin: true}", '"only" takes words'),
        ("{review: a, quote: b, pin: false}", "needs either"),
        ("{review: a, quote: b, hide: true, reasons: [slow]}", "needs either"),
        ("{review: a, quote: b, pin: true, never_quote: true}", "cannot be both"),
        ("{review: a, person: Bob, remove: true}", "of a person is either"),
        ("{person: Bob, remove: true, merge_into: Robert}", "of a person is either"),
        ("{merge_into: Robert}", "of a person is either"),
    ],
)
def test_an_entry_that_is_unclear_is_refused(tmp_path, entry, problem):
    with pytest.raises(InputError, match=f"movie.md:4: .*{problem}"):
        read(tmp_path, entry)
