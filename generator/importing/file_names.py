"""The film that the name of a file, a folder or a link spells."""

import re
from dataclasses import replace

from generator.importing.headers import WORDS
from generator.importing.titles import IMDB_ID, SITE_NAMES, FilmId, FilmName, capitalised, read_title

_AROUND_A_TITLE = re.compile(
    rf"^(?:(?:{SITE_NAMES}|scraped?|(?:user )?reviews?(?: of| for)?) )+"
    rf"|(?: (?:{SITE_NAMES}|(?:user |critic |audience |movie |film )?reviews?"
    r"|export|scraped?|clean(?:ed)?))+$",
    re.I,
)
_SAYS_NOTHING = re.compile(rf"(?:{SITE_NAMES}|{'|'.join(WORDS['file-names']['words'])}|[\W\d_])*", re.I)
_ABOUT_REVIEWS = re.compile(rf"\b(?:{SITE_NAMES}|movies|films?|reviews?|export|data|diary|ratings)\b", re.I)


def read_slug(slug: str) -> FilmName:
    """The title that "m/1000617-the_thing_1982" or "the-thing" spells; none for "m/0814255"."""
    words = re.sub(r"^\d{6,}[-_]?", "", slug.rsplit("/", 1)[-1])
    if not re.fullmatch(r"(?:[^\W\d_]+|\d{1,4}[a-z]{0,2})(?:[-_ ]+[^\W_]+)*", words):
        return FilmName()
    return _roughly(re.sub("[-_ ]+", " ", words))


def film_of_file(name: str) -> FilmName | None:
    """The film, where a file's name leaves no doubt: it holds an IMDb id, or a title and a year."""
    if found := IMDB_ID.search(name):
        return FilmName(ids=(FilmId("imdb", found[0].lower()),))
    likely = likely_film(name)
    return likely if likely and likely.year else None


def film_in_brackets(folder: str) -> FilmName | None:
    """Many a folder that is no film has a year in its name, but hardly one in brackets."""
    return film_of_file(folder) if folder.endswith(")") else None


def likely_film(name: str) -> FilmName | None:
    """What is left of a name without words such as "imdb" and "reviews"."""
    stem = re.sub(r"(?i)(?:\.(?:[ct]sv|(?:nd)?jsonl?|xls[xm]|txt|md|markdown|gz|db|sqlite3?))+$", "", name)
    stem = re.sub(r" ?\(\d{1,2}\)$|[ _-]*\d{4}-\d\d-\d\d.*", "", stem)
    stem = re.sub(r"(?<=[a-z])(?=Reviews?$)|_" if " " in stem else r"(?<=[a-z])(?=Reviews?$)|[_-]", " ", stem)
    film = _roughly(_AROUND_A_TITLE.sub("", " ".join(stem.split())))
    title = _AROUND_A_TITLE.sub("", film.title)
    # "1917 2019" and "Fall (2022)" are films; "fall 2022" and "reviews (2022)" are not.
    is_title = film.year and (
        title.isdigit() or (title and stem.endswith(")") and not _ABOUT_REVIEWS.search(stem))
    )
    if _SAYS_NOTHING.fullmatch(title[:40]) and not is_title:
        return None
    return replace(film, title=title)


def _roughly(text: str) -> FilmName:
    name = read_title(text, bare_year=True)
    return replace(name, title=capitalised(name.title), rough=True)
