"""What holds for a whole export: its site, its rating scale and its order of day and month."""

import re
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

from generator.content.dates import AmbiguousDateError, day_comes_first, parse_date
from generator.content.fields import quoted
from generator.content.ratings import plain_number
from generator.errors import InputError
from generator.importing.headers import Columns, plain
from generator.importing.options import Scale
from generator.importing.table import Row, Table, cell, written

# Headers that only this site's exports have, and what its links and its files' names hold.
_SITES = {
    "Letterboxd": ("letterboxduri", r"letterboxd|boxd\.it"),
    "Amazon": ("(?:parent)?asin|marketplace|helpfulnessnumerator", "amazon"),
    "Rotten Tomatoes": ("rottentomatoeslink|issuperreviewer|istopcritic", "rotten.?tomatoes"),
    "Metacritic": ("metacriticurl|individualmetascore|reviewedproducttitle", "metacritic"),
    "TMDB": ("authordetailsrating", "tmdb|themoviedb"),
    "IMDb": ("spoilertag", r"imdb|(?<![a-z])tt\d{7}"),
}
_FIVE_STARS = ("Letterboxd", "Amazon", "Rotten Tomatoes")
_TOP_IN_HEADER = re.compile(r"(?<![\d.])([4-7]|10|20|100)\D*$")
_ENOUGH_TO_TELL = 10


def site_of(table: Table, columns: Columns) -> str:
    for site, (header, _) in _SITES.items():
        if any(re.fullmatch(header, plain(name)) for name in table.headers):
            return site
    clues = [table.values(columns[role])[:20] for role in ("source", "url", "film-link") if role in columns]
    for values in [*filter(None, clues), [table.file_name]]:
        for site, (_, mark) in _SITES.items():
            if all(re.search(mark, value, re.I) for value in values):
                return site
    return ""


def scale_of(table: Table, columns: Columns, site: str) -> Scale | None:
    """What the plain numbers among the ratings are out of; None if there is no need or no way to know."""
    header = columns["rating"]

    def ratings(rows: Iterable[Row]) -> Counter[str]:
        return Counter(written(row, header) for row in rows if cell(row, columns["text"]))

    if in_header := _TOP_IN_HEADER.search(header):
        return Scale(int(in_header[1]), has_zero=bool(re.search(r"(?<!\d)0 ?(?:-|–|to)", header)))
    if "scale" in columns and table.values(columns["scale"]):
        return None
    with suppress(_UndecidedError):
        if scale := _scale(ratings(table.sample), header, site, is_whole=False):
            return scale
    try:
        return _scale(ratings(row for _, row in table.rows()), header, site, is_whole=True)
    except _UndecidedError as error:
        problem = f"cannot tell what the ratings in {quoted(header)} are out of: they run from {error}."
        remedy = 'Add --scale 5, --scale 10 or another top mark, or leave them out with --column "rating=".'
        raise InputError(f"{problem} {remedy}", table.path) from None


def rates_out_of_five(table: Table, columns: Columns, source: str) -> bool:
    """A file that gathers several sites may have left each one's marks as they were."""
    if _TOP_IN_HEADER.search(columns["rating"]):
        return False
    if not any(re.search(_SITES[site][1], source, re.I) for site in _FIVE_STARS):
        return False
    rows = (row for row in table.sample if cell(row, columns["source"]) == source)
    return all((plain_number(cell(row, columns["rating"])) or 0) <= 5 for row in rows)


def day_first_in(table: Table, header: str) -> bool | None:
    """Settled by the first rows, or else by all of them."""
    dates: Iterable[str] = table.values(header)
    if (order := day_comes_first(dates)) is None and any(map(_is_ambiguous, dates)):
        order = day_comes_first({cell(row, header) for _, row in table.rows()})
    return order


class _UndecidedError(Exception):
    def __init__(self, numbers: list[float]) -> None:
        super().__init__(f"{min(numbers):g} to {max(numbers):g}")


def _scale(ratings: Counter[str], header: str, site: str, is_whole: bool) -> Scale | None:
    numbers = [n for text, count in ratings.items() if (n := plain_number(text)) for _ in range(count)]
    fractions = [found[1] for text in ratings.elements() if (found := re.search(r"/ ?([1-9]\d*)$", text))]
    zeros = any(plain_number(text) == 0 for text in ratings)
    if not numbers:
        return None
    if len(fractions) > len(numbers) and len(set(fractions)) > 1:
        return None  # Critics each have their own scale, so a stray plain number cannot be read.
    # Where missing ratings are left blank, a zero is meant.
    blanks = any(not cell({header: text}, header) for text in ratings)
    has_zero = site == "Metacritic" or (zeros and blanks and not site)
    highest = max(numbers)
    if 2 * sum(number > 10 for number in numbers) > len(numbers) and highest > 20:
        if 10 * sum(number < 10 for number in numbers) > len(numbers):
            raise _UndecidedError(numbers)  # Critics' marks out of 100, it seems, among viewers' out of 10.
        return Scale(100, has_zero=True)
    if 50 * sum(5 < number <= 10 for number in numbers) >= len(numbers):
        return Scale(10, has_zero)
    if len(set(fractions)) == 1 and highest <= int(fractions[0]):
        return Scale(int(fractions[0]))
    fits_five = 50 * sum(number > 5 for number in numbers) < len(numbers)
    has_halves = any(number % 1 for number in numbers) and not any(number % 0.5 for number in numbers)
    many = len(numbers) >= _ENOUGH_TO_TELL
    if fits_five and (site in _FIVE_STARS or (has_halves and many and highest > 4)):
        return Scale(5)
    if fits_five and is_whole and not site and "star" in plain(header) and highest == 5 and many:
        return Scale(5)
    if highest <= 10 and is_whole and site in ("IMDb", "TMDB") and not many:
        return Scale(10)
    raise _UndecidedError(numbers)


def _is_ambiguous(date: str) -> bool:
    try:
        parse_date(date)
    except ValueError as error:
        return isinstance(error, AmbiguousDateError)
    return False
