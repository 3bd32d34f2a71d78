"""Two sites of 600 films: a crowd's and a diarist's. The films that tests name are written out here."""

import datetime

from generator.records import Person
from tests.made_up import by_chance, diary_film, made, saying, titles, write_site, written

SIZE = 600
_KEPT_FOR_NAMED_FILMS = ("funny", "long", "scary", "moving", "fun")


def _two_camps():
    """A long list, in which every fifth review is a critic's."""
    for n in range(300):
        critic = n % 5 == 0
        source = "Gazette" if critic else "Forum" if n % 2 else "Filmclub"
        yield written(f"r{n:04}", ["beautiful"], rating=4 if critic else 8, critic=critic, source=source)


def write_crowd(folder):
    wachowskis = Person("Lana Wachowski", "director"), Person("Lilly Wachowski", "director")
    named = [
        saying("Quick Wit", 40, {"funny": 30, "long": 1, "moving": 12}, year=1994),
        saying("Slow Wit", 40, {"funny": 36, "long": 20, "moving": 20}, year=1997),
        saying("Small Wit", 5, {"funny": 4}, year=2003),
        saying("One Laugh", 40, {"funny": 2, "scary": 30}, year=1991),
        saying("The Godfather", 60, {}, rating=9.5, year=1972),
        saying("The Godfather: Part II", 20, {}, year=1974),
        saying("Mamma Mia!", 5, {}, year=2008),
        saying("Pearl Harbor", 5, {}, year=2001),
        saying("The Matrix", 5, {}, year=1999, people=wachowskis),
        saying("Perfect Once", 1, {}, rating=10),
        saying("Unrated", 6, {}, rating=None),
        made("Two Camps", _two_camps(), year=2010),
    ]
    others = (by_chance(title, 5, _KEPT_FOR_NAMED_FILMS) for title in titles(SIZE - len(named)))
    write_site(folder, [*named, *others], whole=["quick-wit", "two-camps"], base_url="https://example.org/")


def write_diary(folder):
    cast = [Person("Vera Quill", "actor")]

    def seen(key, year, rating, *reasons):
        return written(key, reasons, "Vera Quill", rating=rating, watched=datetime.date(year, 6, 9))

    named = [
        made("Old Friend", [seen("a", 2018, 9, "funny"), seen("b", 2024, 10, "convincing")], cast),
        *(made(f"Comedy {n}", [seen("a", 2017, 8, "funny", "convincing")], cast) for n in range(59)),
        saying("Club Night", 5, {}),
    ]
    others = (diary_film(title, n) for n, title in enumerate(titles(SIZE - len(named))))
    write_site(folder, [*named, *others], whole=["old-friend"])
