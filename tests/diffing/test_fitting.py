from hypothesis import given
from hypothesis import strategies as st

from generator.diffing.fitting import Group, Section, fit, share_out

GROUPS = st.lists(st.lists(st.integers(1, 900), max_size=9), max_size=9)


@given(st.lists(st.tuples(GROUPS, st.integers(1, 8)), max_size=5))
def test_it_never_passes_the_limit_in_bytes(shapes):
    sections = [
        Section("title\n", [Group("film\n", ["侍" * n for n in sizes]) for sizes in groups], share, "end\n")
        for groups, share in shapes
    ]
    assert len(fit(sections, 5000).encode()) <= 5000


def test_every_film_gets_a_turn_and_the_rest_is_counted():
    groups = [Group(f"{film}\n", [f"- {film} {n} {'.' * 90}\n" for n in range(50)]) for film in "abc"]
    text = fit([Section("long\n", groups, 1, "end\n"), Section("short\n", [Group("", ["- z\n"])], 9)], 1000)
    assert all(f"- {film} 1 " in text for film in "abc")
    assert f"and {150 - text.count('.' * 90)} more" in text
    assert text.endswith("end\nshort\n- z\n")


def test_room_that_one_does_not_want_goes_to_the_others():
    assert share_out([30, 1, 30, 4], 24) == [9, 1, 10, 4]
    assert share_out([2, 3], 24) == [2, 3]
