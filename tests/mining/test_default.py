"""The shipped miner on the faults that Zhuang et al. list, and on others of their kind."""

import pytest

from generator.mining.miner import Miner
from generator.mining.review import mine_review
from generator.records import Film, Person
from tests.mining.films import TIDES


def pairs(text, film=TIDES):
    """Each pair with the words of its feature and its opinion."""
    mined = mine_review(Miner(), film, text)
    for pair in mined.pairs:
        sentence = text[slice(*mined.sentences[pair.sentence])]
        yield pair, pair.feature and sentence[slice(*pair.feature)], sentence[slice(*pair.opinion)]


def evidence(text, film=TIDES):
    counted = (pair for pair, _, _ in pairs(text, film) if not pair.set_aside)
    return {" ".join(filter(None, (p.feature_class, p.polarity, p.person))) for p in counted}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        # A word with two classes
        ("This is a good picture.", {"OA PRO"}),
        ("The score is haunting and beautiful.", {"MS PRO"}),
        ("My score: 2/10.", {"OA CON"}),
        # A word with two polarities
        ("The story is simple, far too simple to hold anyone for two hours.", {"ST CON"}),
        ("The story is simple and all the more moving for it.", {"ST PRO"}),
        ("The plot is predictable.", {"ST CON"}),
        # Misspellings
        ("This is a fantasic movie.", {"OA PRO"}),
        ("The acting was terible.", {"PAC CON"}),
        ("mavelous soundtrack", {"MS PRO"}),
        ("The plot is horible.", {"ST CON"}),
        ("What a borring film.", {"OA CON"}),
        ("The dialouge is aaawful.", {"ST CON"}),
        # Negation
        ("The music is not good.", {"MS CON"}),
        ("The special effects are not bad at all.", {"SE PRO"}),
        ("I never found the characters believable.", {"CH CON"}),
        ("This could have been a great film.", {"OA CON"}),
        # Mixed and middling
        ("The cinematography is gorgeous but the script is a mess.", {"VP PRO", "ST CON"}),
        ("Okafor is superb, while DiMarco is wooden.", {"PAC PRO Will Okafor", "PAC CON Leonardo DiMarco"}),
        ("The acting was just okay.", {"PAC NEU"}),
        # No feature or no opinion word
        ("Highly recommended!", {"OA PRO"}),
        ("When I watched this film, I hoped it would end as soon as possible.", {"OA CON"}),
        ("Who on earth thought this script was any good?", {"ST CON"}),
        ("Could the plot be any more predictable?", {"ST CON"}),
        # People
        ("Lindqvist's score is superb.", {"MS PRO", "PMS PRO Hans Lindqvist"}),
        ("Helen Hunt plays the nurse. She is wonderful.", {"PAC PRO Helen Hunt"}),
        ("The director did a brilliant job.", {"PDR PRO Francis Bertolli"}),
    ],
)
def test_evidence(text, expected):
    assert evidence(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "Is it a good movie?",
        "Was the acting bad?",
        "Has anyone seen the sequel, and is the acting any good?",
        "An evil king murders his beautiful wife and flees to a wonderful island.",
        "Crane, a brilliant but cruel captain, falls for the lovely Marguerite.",
        "It won three awards and was shot in Norway.",
        "I hope the next one will be great.",
    ],
)
def test_questions_plot_and_facts_are_no_evidence(text):
    assert evidence(text) == set()


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("I read the novel last year. The book is a masterpiece.", "other"),
        ("This is a remake. The original film was brilliant.", "other"),
        ("Critics call it a masterpiece. I saw it on Tuesday.", "holder"),
    ],
)
def test_other_works_and_other_voices_are_set_aside(text, reason):
    assert {pair.set_aside for pair, _, _ in pairs(text)} == {reason}


def test_each_feature_has_its_own_opinion():
    found = pairs("The songs are lovely, the sets are cheap and the dialogue is witty.")
    assert [words for _, *words in found] == [["songs", "lovely"], ["sets", "cheap"], ["dialogue", "witty"]]


def test_an_opinion_at_the_end_of_a_600_word_run_on():
    text = "so then we got on the bus and rode into town and bought some tickets and " * 38
    assert evidence(text + "the music was wonderful") == {"MS PRO"}


def test_a_director_who_acts_is_judged_in_the_right_role():
    film = Film("Dust", (Person("Clint Harrow", "actor", "Munro"), Person("Clint Harrow", "director")))
    assert evidence("Harrow gives a wooden performance as Munro.", film) == {"PAC CON Clint Harrow"}
    assert evidence("Harrow directs with great skill.", film) == {"PDR PRO Clint Harrow"}


@pytest.mark.parametrize(
    "text",
    [
        "Okafor's performance is superb.",
        "There is a superb performance by Okafor.",
        "Great acting from Okafor.",
    ],
)
def test_a_performance_is_its_owners(text):
    assert evidence(text, TIDES) == {"PAC PRO Will Okafor"}


def test_the_verdict_follows_the_text():
    liked, disliked = (
        mine_review(Miner(), TIDES, text).verdict
        for text in (
            "I expected a dull film and was wrong. I loved it.",
            "I expected a great film. I hated it.",
        )
    )
    assert disliked < 0.2 < 0.8 < liked


@pytest.mark.parametrize("text", ["", "...", "x" * 5000, "영화 and the " * 300, "[SEP] [CLS] the end"])
def test_odd_text_is_mined_without_fault(text):
    mined = mine_review(Miner(), TIDES, text)
    assert "".join(text[a:b] for a, b in mined.sentences).replace(" ", "") in (text.replace(" ", ""), "")
    assert all(0 <= p.opinion[0] < p.opinion[1] <= len(text) for p in mined.pairs)
