from tests.helpers import sitegen, write_content


def test_the_parse_and_the_pairs_are_shown():
    result = sitegen("explain", "The music is superb.")
    assert result.code == 0
    assert "nsubj of superb" in result.stdout
    assert 'Music (MS) PRO: "music" is judged "superb"' in result.stdout
    assert result.stdout.endswith("    counted\n")


def test_what_is_not_counted_has_its_reason():
    def explained(text):
        return sitegen("explain", text).stdout

    assert "not counted: said by: Critics" in explained("Critics call it a masterpiece. I saw it on Tuesday.")
    assert "not counted: about another film" in explained(
        "This is a remake. The original film was brilliant."
    )
    assert "plot" in explained("A widow flees to the sea, where she meets her brother.")
    assert "not in English" in explained("Una película muy aburrida, con actores terribles.")


def test_a_film_brings_its_credits_reviews_and_corrections(tmp_path):
    movie = {
        "people": [{"name": "Ada Marsh", "role": "actor"}],
        "corrections": [{"review": "r1", "quote": "The plot is dull", "hide": True}],
        "reviews": ["Marsh plays the cook. She is superb. The plot is dull."],
    }
    content = write_content(tmp_path, {"tides": movie})

    def explained(text):
        return sitegen("explain", text, "--movie", "tides", "--content", content).stdout

    assert "In review r1" in explained("She is superb.")
    assert "PRO, Ada Marsh" in explained("She is superb.")
    assert "not counted: a correction" in explained("The plot is dull.")


def test_bad_input(tmp_path):
    content = write_content(tmp_path, {"tides": ["Fine."]})
    assert sitegen("explain", " ").code == 2
    result = sitegen("explain", "Fine.", "--movie", "other", "--content", content)
    assert (result.code, 'no folder "other"' in result.stderr) == (2, True)
