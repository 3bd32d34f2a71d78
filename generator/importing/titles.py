"""How exports name a film: by title and year, or by id."""

import datetime
import re
import unicodedata
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from generator.importing.headers import WORDS
from generator.records import Person
from generator.text.cleaning import clean_line
from generator.text.mojibake import repair_encoding
from generator.text.words import fold

IMDB_ID = re.compile(r"(?<![a-z\d])tt\d{7,10}(?!\d)", re.I)
_YEAR = r"(18[89]\d|19\d\d|20[0-3]\d)"
_BRACKETED_YEAR = re.compile(
    rf"(?:\([IVX]+\) ?)?[(\[] ?(?:TV [\w -]+ |Video )?{_YEAR}(?:/[IVX]+| ?[-–] ?\d*| [A-Za-z ]+)? ?[)\]]$"
)
_BARE_YEAR = re.compile(rf"(.*?\S)[,\s-]*\s{_YEAR}")
_YEAR_BELONGS_TO_TITLE = re.compile(r"(?:.*\b(?:of|in|year|since|circa|anno)|.*:)\W*\d{4}", re.I)
_ARTICLE_LAST = re.compile(r"(.+), (The|An?)")
SITE_NAMES = "|".join(WORDS["file-names"]["sites"])
_EDITION = r"blu[- ]?ray|dvd|vhs|4k|uhd|(?:wide|full) ?screen|edition|region \d|\bimport\b"
# A shop's name for a disc, and the rest of a web page's title.
_AFTER_A_TITLE = re.compile(
    rf" ?[(\[](?=[^()\[\]]*(?:{_EDITION}))[^()\[\]]*[)\]]| [-|•] (?:user reviews|{SITE_NAMES})(?=$| [-|•] )",
    re.I,
)
_SMALL_WORDS = frozenset(("a", "an", "and", "at", "by", "for", "in", "of", "on", "or", "the", "to", "with"))
_ROMAN = re.compile("ii|iii|iv|vi{1,3}|ix")
_MARKS = str.maketrans("’‘´`“”–—", "''''\"\"--")


class FilmId(NamedTuple):
    kind: str
    """Who gave it: "imdb", "tmdb", "asin", "link" and so on."""
    value: str


@dataclass(frozen=True, slots=True)
class FilmName:
    title: str = ""
    year: int | None = None
    ids: tuple[FilmId, ...] = ()
    rough: bool = False
    """The title comes from a file name or a link, and so may have lost its punctuation."""
    number: str = ""
    """The film's number in one file, which means nothing in another."""
    people: tuple[Person, ...] = field(default=(), hash=False)
    is_split: bool = field(default=False, compare=False)
    """Its year stood without brackets, and so may be part of the title."""

    @property
    def spelt_out(self) -> str:
        return f"{self.title} {self.year}" if self.year else self.title

    @property
    def label(self) -> str:
        if not self.title:
            return self.ids[0].value if self.ids else ""
        return f"{self.title} ({self.year})" if self.year else self.title


def as_read_back(text: str) -> str:
    """What movie.md holds is cleaned on reading, and must stay the same: "&amp;amp;" takes two rounds."""
    while text != (cleaned := clean_line(text)):
        text = cleaned
    return text


def read_title(text: str, bare_year: bool = False) -> FilmName:
    """Split "Jaws (1975)", and with `bare_year` "Jaws 1975" too."""
    title, year, is_split = as_read_back(repair_encoding(text)), None, False
    title = _AFTER_A_TITLE.sub("", title).strip() or title
    title = re.sub(r"\([\d ]{5,9}\)$", lambda spaced: spaced[0].replace(" ", ""), title)
    if (found := _BRACKETED_YEAR.search(title)) and found.start():
        title, year = title[: found.start()].strip(), int(found[1])
    elif bare_year and ends_in_year(title) and (found := _BARE_YEAR.fullmatch(title)):
        title, year, is_split = found[1], int(found[2]), True
    if found := _ARTICLE_LAST.fullmatch(title):
        title = f"{found[2]} {found[1]}"
    return FilmName(title, year, is_split=is_split)


def ends_in_year(title: str) -> bool:
    """True of "Dune 2021", and not of a year alone, one that follows "of", or one that is yet to come."""
    is_past = re.search(rf"\S {_YEAR}$", title) and int(title[-4:]) <= datetime.date.today().year + 1
    return bool(is_past) and not _YEAR_BELONGS_TO_TITLE.fullmatch(title)


def year_in(text: str) -> int | None:
    found = re.search(rf"(?<!\d){_YEAR}(?!\d)", text)
    return int(found[1]) if found else None


def exact_key(title: str) -> str:
    """The same for a title in any case, and with any style of quotes and dashes."""
    return unicodedata.normalize("NFC", title.translate(_MARKS).casefold())


@lru_cache(maxsize=1024)
def rough_key(title: str) -> str:
    """The same whatever the punctuation and the accents."""
    return fold(title.replace("&", "and")) or title


def symbols(title: str) -> str:
    """Sites disagree on a title's colons and commas, but Face/Off is not Face Off, nor Mother! Mother."""
    return re.sub(r"""[\w\s:;,.'"()&·-]""", "", exact_key(title))


def capitalised(title: str) -> str:
    if not title.islower():
        return title
    words = [word.upper() if _ROMAN.fullmatch(word) else word for word in title.split()]
    return " ".join(w if n and w in _SMALL_WORDS else w[:1].upper() + w[1:] for n, w in enumerate(words))
