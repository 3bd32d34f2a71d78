from generator.build import messages
from generator.build.report import BuildReport, MovieNotes
from generator.summary.ratings import Contradiction, Contradictions
from tests.build.project import JAWS

SPANISH = (
    "La película es muy larga y los actores no saben qué hacer con un guion que no tiene ni pies ni cabeza."
)


def remarks(tmp_path, size=0, **films):
    notes = {slug: MovieNotes(1, 0, 0, 0, (), found.to_json(), 0) for slug, found in films.items()}
    return list(messages.remarks(BuildReport(notes, 0, (), (), size), tmp_path))


def test_every_build_tells_what_was_left_out_and_which_corrections_match_nothing(built):
    built.add_review("jaws", id="r1", text=JAWS[0])
    built.add_review("jaws", id="z-copy", text=JAWS[2])
    built.add_review("jaws", text=SPANISH)
    rulings = "corrections:\n- {review: r2, hide: true}\n- {review: r4, quote: not there, hide: true}"
    built.edit("content/movies/jaws/movie.md", "year: 1975", rulings)
    first, again = built.build().stderr.splitlines(), built.build().stderr.splitlines()
    assert first[:-1] == again[:-1]
    assert again[0].startswith(f"warning: {built.content / 'movies/jaws/movie.md'}:5: ")
    assert again[1:] == [
        "Not in English, so shown but counted by rating alone: 1 review.",
        "Not counted: 2 duplicates, 1 review hidden by corrections.",
        f"Built {built.site}: 2 films, 11 reviews (0 mined, 11 reused), 0 files written, 0 removed.",
    ]


def test_a_rating_that_its_text_contradicts_is_listed(tmp_path):
    found = Contradictions((Contradiction("r1", 1, 0.99),), 50, 1, 25, 26)
    assert remarks(tmp_path, jaws=found) == [
        'note: jaws: review "r1" is rated 1/10, but its text reads as praise.'
    ]


def test_slipped_columns_get_one_warning_for_a_film_or_for_many_small_ones(tmp_path):
    (warning,) = remarks(tmp_path, jaws=Contradictions((Contradiction("r1", 1, 0.99),), 40, 20, 20, 20))
    assert warning.startswith(f"warning: {tmp_path / 'movies/jaws'}: 20 of 40 ratings contradict")
    (warning,) = remarks(
        tmp_path, **{f"f{n}": Contradictions((), 1, n % 2, n % 4 // 2, n // 10) for n in range(20)}
    )
    assert warning.startswith(f"warning: {tmp_path}: 10 of 20 ratings contradict")


def test_a_site_near_the_limit_of_pages_gets_a_warning(built, monkeypatch):
    size = sum(path.stat().st_size for path in built.site.rglob("*") if path.is_file())
    monkeypatch.setattr(messages, "PAGES_MOST_BYTES", size * 1.44)
    assert "GitHub Pages" not in built.build().stderr
    monkeypatch.setattr(messages, "PAGES_MOST_BYTES", size * 1.42)
    assert "GitHub Pages" in built.build().stderr


def test_a_rating_without_text_is_neither_mined_nor_reused(built):
    built.add_review("alien", rating=8)
    assert "10 reviews (0 mined, 9 reused, 1 without text)" in built.build().stderr
