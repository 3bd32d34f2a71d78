"""What a column of ratings is out of, and each of its marks out of 10."""

import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache

from generator.content.fields import quoted
from generator.content.ratings import parse_rating, plain_number
from generator.errors import InputError
from generator.importing.formats.table import Table, cell, written
from generator.importing.headers import Columns, plain
from generator.importing.options import Scale
from generator.importing.sites.known import Site, site_named
from generator.text.mojibake import repair_encoding

_OFF_SCALE = "rating above the top mark, left out"
_TOP_IN_HEADER = re.compile(r"(?<![\d.])([4-7]|10|20|100)\D*$")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct")
_ENOUGH_TO_TELL = 10


class RatingReader:
    def __init__(self, table: Table, columns: Columns, site: Site, scale: Scale | None) -> None:
        """`scale` is the user's."""
        self._table, self._columns, self._rated, self._off_scale = table, columns, 0, 0
        self.scale = scale or (_scale_of(table, columns, site) if "rating" in columns else None)
        may_be_mixed = not scale and self.scale and self.scale.top > 5
        self._five_stars = _five_star_sources(table, columns) if may_be_mixed else set()

    def read(self, text: str, cells: Mapping[str, str]) -> tuple[float | None, str]:
        """The rating out of 10, and what the user should know of it. `cells` are its row's, by role."""
        scale, remark = self.scale, ""
        if not scale and (top := plain_number(cells.get("scale", ""))):
            scale = Scale(top)
        elif text and cells.get("source") in self._five_stars:
            scale, remark = Scale(5), "rating taken out of 5, as its source has it"
        rating, problem = _read_rating(text, scale)
        self._rated += rating is not None
        self._off_scale += problem == _OFF_SCALE
        return rating, problem or remark

    def check_scale(self) -> None:
        """The scale was chosen on the first rows, and the later ones must bear it out."""
        if self.scale and self._off_scale > max(1, self._rated / 20):
            marks = f"{self._off_scale:,} ratings in {quoted(self._columns['rating'])}"
            problem = f"{marks} are above {self.scale.top:g}. Name the top mark with --scale."
            raise InputError(problem, self._table.path)


def _scale_of(table: Table, columns: Columns, site: Site) -> Scale | None:
    """What the plain numbers among the ratings are out of; None if there is no need or no way to know."""
    header = columns["rating"]
    if in_header := _TOP_IN_HEADER.search(header):
        return Scale(int(in_header[1]), has_zero=bool(re.search(r"(?<!\d)0 ?(?:-|–|to)", header)))
    if table.values(columns.get("scale", "")):
        return None
    is_settled = any((plain_number(mark) or 0) > 5 for mark in table.values(header))
    tops = Counter(found[1] for mark in table.values(header) if (found := re.search(r"/ ?([1-9]\d*)$", mark)))
    rows = table.sample if is_settled or tops else (row for _, row in table.rows())
    marks = Counter(written(row, header) for row in rows if site.diary or cell(row, columns.get("text")))
    numbers = [n for mark, count in marks.items() if (n := plain_number(mark)) for _ in range(count)]
    if tops.total() > len(numbers):  # Where each critic has a scale, a stray plain number cannot be read.
        return Scale(int(min(tops))) if len(tops) == 1 else None
    if not numbers:
        return None
    if not (top := _top(numbers, site, are_stars="star" in plain(header))):
        problem = f"cannot tell what the ratings in {quoted(header)} are out of: they run from"
        remedy = 'Add --scale 5, --scale 10 or another top mark, or leave them out with --column "rating=".'
        raise InputError(f"{problem} {min(numbers):g} to {max(numbers):g}. {remedy}", table.path)
    # Where missing ratings are left blank, a zero is meant.
    has_blanks = any(not cell({header: mark}, header) for mark in marks)
    return Scale(top, has_zero=site.zero or top == 100 or (has_blanks and not site.name))


def _five_star_sources(table: Table, columns: Columns) -> set[str]:
    """A file that gathers several sites may have left each one's marks as they were."""
    source, rating = columns.get("source", ""), columns["rating"]
    higher = {cell(row, source) for row in table.sample if (plain_number(cell(row, rating)) or 0) > 5}
    others = () if _TOP_IN_HEADER.search(rating) else set(table.values(source)) - higher
    return {name for name in others if 5 in site_named([name]).scales}


@lru_cache(maxsize=4096)
def _read_rating(text: str, scale: Scale | None) -> tuple[float | None, str]:
    """The rating out of 10, or else why there is none."""
    number = plain_number(text)
    if number == 0 and not (scale and scale.has_zero):
        return None, f"0 taken for no rating (if it is a mark, add --scale 0-{scale.top if scale else 10:g})"
    if number is not None and (not scale or number > scale.top):
        return None, _OFF_SCALE if scale else "rating on an unknown scale, left out (--scale names one)"
    try:
        rating = parse_rating(_unmangled(text), scale.top if scale else 10)
    except ValueError:
        return None, "unreadable rating, left out"
    return (int(rating) if rating is not None and rating % 1 == 0 else rating), ""


def _top(numbers: list[float], site: Site, are_stars: bool) -> int | None:
    def share_above(mark: float) -> float:
        return sum(number > mark for number in numbers) / len(numbers)

    highest, many = max(numbers), len(numbers) >= _ENOUGH_TO_TELL
    if top := next((top for top in site.scales if share_above(top) < 0.02), None):
        return None if many and highest <= top / 2 and top > 5 else top
    if share_above(10) > 0.5 and highest > 20:
        return 100 if share_above(9.9) >= 0.9 else None  # Else critics' marks among viewers', it seems.
    if share_above(5) - share_above(10) >= 0.02:
        return 10
    has_halves = any(number % 1 for number in numbers) and not any(number % 0.5 for number in numbers)
    # Nobody's diary holds ten films and none above 5 out of 10.
    is_five = (has_halves and highest > 4) or (are_stars and highest == 5) or (site.diary and highest >= 4)
    return 5 if many and is_five and share_above(5) < 0.02 else None


def _unmangled(text: str) -> str:
    """The rating that a scraper took from a page's markup, or that a spreadsheet took for a date."""
    text = re.sub(r"^rating:? ", "", repair_encoding(text).lower())
    if found := re.fullmatch(r"rated-(\d\d?)", text):
        return f"{found[1]}/10"
    if found := re.fullmatch(r"star_(\d)(?:_(5))?", text):
        return f"{found[1]}.{found[2] or 0}/5"
    # 8/10 becomes 10 August or 8 October, as the country has it; the top mark is the greater either way.
    if (found := re.fullmatch(r"(\d\d?)-([a-z]{3})", text)) and found[2] in _MONTHS:
        mark, top = sorted((int(found[1]), _MONTHS.index(found[2]) + 1))
        return f"{mark}/{top}" if top in (4, 5, 10) else text
    if found := re.fullmatch(r"20\d\d-(\d\d)-(\d\d)", text):
        mark, top = sorted(map(int, found.groups()))
        return f"{mark}/10" if top == 10 else text  # In much of Europe, 3 May was typed as 3.5.
    return text
