import pytest

from generator.build.reading import mined_movies
from generator.errors import InputError


def test_results_come_from_the_site_and_only_the_rest_is_mined(built):
    built.add_review("alien", id="new", text="The acting is great.")
    built.add_review("alien", id="rated", rating=8)
    before, totals = built.state(), []
    films = list(mined_movies(built.content, built.site, progress=lambda done, total: totals.append(total)))
    assert (totals, built.state()) == ([1], before)
    assert films == list(mined_movies(built.content, None))


def test_films_can_be_chosen(built):
    assert [movie.slug for movie, _ in mined_movies(built.content, built.site, slugs=["jaws"])] == ["jaws"]
    with pytest.raises(InputError, match='Did you mean "jaws"'):
        next(mined_movies(built.content, built.site, slugs=["jaw"]))


def test_a_quotation_has_no_say_in_the_verdict(built):
    blame = "This is the worst film ever made. The acting is terrible. A dull and lifeless mess."
    built.add_review("alien", id="plain", text=f"{blame}\n\nI loved every minute of it.")
    built.build()
    built.add_review(
        "alien", id="quoting", text=f"<blockquote>{blame}</blockquote>I loved every minute of it."
    )
    assert "(1 mined" in built.build().stderr
    ((_, mined),) = mined_movies(built.content, built.site, slugs=["alien"])
    assert mined["plain"].verdict < 0.5 < mined["quoting"].verdict
