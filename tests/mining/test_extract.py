from itertools import combinations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.mining.extract import DECAYS, Association, minimum_cut, opinion_extract, subjectivity
from generator.text.sentences import split_sentences

PLOT = (
    "A young widow returns to the village where her father was murdered. "
    "There she meets a fisherman who offers to help her find the killer. "
    "Together they discover that the mayor has been hiding a secret for years."
)


def test_plot_is_dropped_and_opinions_stay():
    text = f"I loved this film.\n\n{PLOT}\n\nThe acting is superb and the ending left me in tears."
    assert opinion_extract(text, split_sentences(text)) == (0, 4)


def test_subjectivity_is_a_probability_whatever_the_case():
    opinion, shouted, plot, nothing = subjectivity(["What a dull film.", "WHAT A DULL FILM.", PLOT, ""])
    assert opinion == shouted > 0.9
    assert plot < 0.1
    assert nothing == 0.5


@pytest.mark.parametrize(
    ("chances", "gaps", "kept"),
    [
        ([0.9, 0.4, 0.9], [1, 1], [True, True, True]),
        ([0.9, 0.4, 0.9], [0, 0], [True, False, True]),
        ([0.1, 0.6, 0.1], [1, 1], [False, False, False]),
        ([0.9, 0.01, 0.9], [1, 1], [True, False, True]),
        ([], [], []),
    ],
)
def test_neighbours_sway_a_doubtful_sentence(chances, gaps, kept):
    assert minimum_cut(chances, gaps, Association(1, 0.2, "1")).tolist() == kept


@given(
    st.lists(st.tuples(st.floats(0, 1), st.sampled_from([0, 0.5, 1])), min_size=1, max_size=7),
    st.builds(Association, st.integers(1, 3), st.floats(0, 1), st.sampled_from(list(DECAYS))),
)
def test_no_division_is_cheaper_than_the_cut(sentences, association):
    chances, gaps = zip(*sentences, strict=True)

    def cost(kept):
        alone = sum(1 - chance if keep else chance for chance, keep in zip(chances, kept, strict=True))
        return alone + sum(
            association.strength * DECAYS[association.decay](b - a) * min(gaps[a:b])
            for a, b in combinations(range(len(kept)), 2)
            if kept[a] != kept[b] and b - a <= association.reach
        )

    cheapest = min(map(cost, product([True, False], repeat=len(chances))))
    assert cost(minimum_cut(chances, gaps[:-1], association)) == pytest.approx(cheapest, abs=0.02)
