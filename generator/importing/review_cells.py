"""Read a row into the fields of a review, and into nothing else."""

import datetime
import re
from functools import lru_cache, partial
from typing import Any

from generator.content.dates import AmbiguousDateError, parse_date
from generator.content.fields import is_web_link, quoted
from generator.content.limits import MOST_FIELD_CHARACTERS, MOST_REVIEW_CHARACTERS
from generator.content.ratings import parse_rating, plain_number
from generator.errors import InputError
from generator.importing import clues, scraps
from generator.importing.conventions import day_first_in, rates_out_of_five, scale_of
from generator.importing.drafts import Draft, Trust, make_draft, short_hash
from generator.importing.headers import Columns, rank
from generator.importing.options import Options, Scale
from generator.importing.report import TableReport
from generator.importing.table import Row, Table, cell, written
from generator.text.cleaning import clean_text

_REVIEW_LINK = re.compile(r"boxd\.it/|/reviews?/[^/?]*\d|\brw\d+|letterboxd\.com/[^/]+/film/")
_PERSONAL = re.compile(r"@|letterboxd\.com/(?!film/)|/(?:users?|u|profile|members?)/")
# What only a program would call a review. Under a plain "id", anything else may be its writer's name.
_MADE_ID = re.compile(
    r"(?:(?!ur)[a-z]{0,2}|rev|review)[-_]?\d+|\d[\da-f]*|[\da-f-]{12,}|(?-i:R[A-Z\d]{9,})", re.I
)
_YES = ("true", "yes", "y", "1", "spoiler", "spoilers", "warning: spoilers")
_EXCEL_EPOCH = datetime.date(1899, 12, 30)
_OFF_SCALE = "rating above the top mark, left out"
_UNUSUAL_BREAKS = re.compile("\r\n?|[\x85\u2028\u2029]")


class ReviewReader:
    def __init__(
        self, table: Table, columns: Columns, site: str, options: Options, report: TableReport
    ) -> None:
        self._table, self._columns, self._site, self._report = table, columns, site, report
        self.scale, self._day_first = options.scale, options.day_first
        if "rating" in columns and not self.scale:
            self.scale = scale_of(table, columns, site)
        if "date" in columns and self._day_first is None:
            self._day_first = day_first_in(table, columns["date"])
        self._options = options
        self._lines = [role for role in ("headline", "source", "author") if role in columns]
        self._is_out_of_five = lru_cache(4096)(partial(rates_out_of_five, table, columns))
        self._ids_are_named = "id" in options.columns or rank(columns.get("id", ""), "id") is not None
        self._ids_count_up = clues.count_up(table.values(columns.get("id", "")))
        self._rated = self._off_scale = 0

    def read(self, row: Row, line: int, batch: int) -> Draft | None:
        """None for a row that is skipped; the report then says why."""
        columns, raw = self._columns, cell(row, self._columns["text"])
        if len(raw) > MOST_REVIEW_CHARACTERS:
            raise self._too_long("text", MOST_REVIEW_CHARACTERS, line)
        text, warned, helpful = scraps.strip_scraps(self._repaired(raw, line))
        if not text or (not text[0].isalnum() and not clean_text(text)):
            self._report.skip("a placeholder, not a review" if raw and not text else "no text", line)
            return None
        fields: dict[str, Any] = {"text": scraps.strip_emphasis(text) if self._site == "TMDB" else text}
        for role in self._lines:
            if self._may_keep(role, row) and (value := self._one_line(row, role, line)):
                fields[role] = value
        if self._site and "source" not in fields:
            fields["source"] = self._site
        if "rating" in columns:
            fields["rating"] = self._rating(row, line)
        if date := cell(row, columns.get("date")):
            fields["date"] = self._date(date, line)
        if warned or cell(row, columns.get("spoiler")).lower() in _YES:
            fields["spoiler"] = True
        if votes := row.get(columns.get("helpful", ""), helpful):
            fields["helpful"] = scraps.count_in(str(votes)[:60]) or None
        if (url := self._one_line(row, "url", line)) and is_web_link(url):
            fields["url"] = url
        trust = self._identify(row, fields, line)
        if "url" in fields and not self._options.authors and self._names_writer(row, url):
            self._report.notice("a link that holds the reviewer's name, left out (--authors keeps it)", line)
            del fields["url"]
        return make_draft(fields, trust, batch)

    def check_scale(self) -> None:
        """The scale was chosen on the first rows, and the later ones must bear it out."""
        if self.scale and self._off_scale > max(1, self._rated / 20):
            problem = f"{self._off_scale:,} ratings in {quoted(self._columns['rating'])} are above"
            problem += f" {self.scale.top:g}. Name the top mark with --scale."
            raise InputError(problem, self._table.path)

    def _repaired(self, raw: str, line: int) -> str:
        if "\r" in raw or not raw.isascii():
            if (repaired := scraps.repair_encoding(raw)) != raw:
                self._report.notice("garbled characters (mojibake) repaired", line)
            if scraps.is_damaged(repaired):
                self._report.notice("garbled characters (mojibake) beyond repair, kept as they are", line)
            return _UNUSUAL_BREAKS.sub("\n", repaired).strip()
        return raw

    def _may_keep(self, role: str, row: Row) -> bool:
        if self._options.authors or role == "headline":
            return True
        return role == "source" and not _PERSONAL.search(cell(row, self._columns[role]))

    def _one_line(self, row: Row, role: str, line: int) -> str:
        if not (value := cell(row, self._columns.get(role))):
            return ""
        if len(value) > MOST_FIELD_CHARACTERS:
            raise self._too_long(role, MOST_FIELD_CHARACTERS, line)
        is_filler = role == "headline" and scraps.is_filler_headline(value)
        return "" if is_filler else " ".join(scraps.repair_encoding(value).split())

    def _too_long(self, role: str, most: int, line: int) -> InputError:
        problem = f"{quoted(self._columns[role])} is over the limit of {most:,} characters."
        return InputError(f"{problem} Shorten it, or remove the row.", self._table.path, line)

    def _rating(self, row: Row, line: int) -> float | None:
        text, scale = written(row, self._columns["rating"])[:60], self.scale
        if not scale and (top := plain_number(cell(row, self._columns.get("scale")))):
            scale = Scale(top)
        elif scale and scale.top > 5 and not self._options.scale and self._from_five_star_site(row):
            self._report.notice("rating taken out of 5, as its source has it", line, text)
            scale = Scale(5)
        rating, problem = _read_rating(text, scale)
        self._rated += rating is not None
        self._off_scale += problem == _OFF_SCALE
        if problem:
            self._report.notice(problem, line, text)
        return rating

    def _from_five_star_site(self, row: Row) -> bool:
        return "source" in self._columns and self._is_out_of_five(cell(row, self._columns["source"]))

    def _date(self, text: str, line: int) -> str | None:
        try:
            return _read_date(text[:100], self._day_first)
        except AmbiguousDateError:
            problem = f"cannot tell whether the date {quoted(text)} has its day or its month first."
            raise InputError(f"{problem} Add --dates dmy or --dates mdy.", self._table.path, line) from None
        except ValueError:
            self._report.notice("unreadable date, left out", line, text)
            return None

    def _names_writer(self, row: Row, text: str) -> bool:
        if _PERSONAL.search(text):
            return True
        writer = cell(row, self._columns.get("author")).lower()
        return (
            len(writer) > 2
            and writer in text.lower()
            and bool(re.search(rf"(?<![a-z\d]){re.escape(writer)}(?![a-z\d])", text, re.I))
        )

    def _identify(self, row: Row, fields: dict[str, Any], line: int) -> Trust:
        if identity := self._one_line(row, "id", line):
            is_file = self._table.from_file_names  # Which may be named after its writer.
            is_plain = not is_file and (self._ids_are_named or _MADE_ID.fullmatch(identity))
            is_kept = is_plain and not self._names_writer(row, identity)
            fields["id"] = identity if is_kept else short_hash(identity.encode(errors="replace"))
            return Trust.DOUBTFUL if is_file or self._may_be_row_number(identity) else Trust.FULL
        if _REVIEW_LINK.search(url := fields.get("url", "")):
            fields["id"] = short_hash(re.sub(r"^https?://|/?(?:\?ref_=.*)?$", "", url).encode())
            return Trust.FULL
        return Trust.NONE

    def _may_be_row_number(self, identity: str) -> bool:
        if "id" in self._options.columns or not identity.isdecimal():
            return False
        return self._ids_count_up or len(identity) < (3 if self._ids_are_named else 6)


@lru_cache(maxsize=4096)
def _read_rating(text: str, scale: Scale | None) -> tuple[float | None, str]:
    """The rating out of 10, or else why there is none."""
    number = plain_number(text)
    if number == 0 and not (scale and scale.has_zero):
        return None, f"0 taken for no rating (if it is a mark, add --scale 0-{scale.top if scale else 10:g})"
    if number is not None and (not scale or number > scale.top):
        return None, _OFF_SCALE if scale else "rating on an unknown scale, left out (--scale names one)"
    try:
        rating = parse_rating(scraps.mend_rating(text), scale.top if scale else 10)
    except ValueError:
        return None, "unreadable rating, left out"
    return (int(rating) if rating is not None and rating % 1 == 0 else rating), ""


@lru_cache(maxsize=1 << 15)
def _read_date(text: str, day_first: bool | None) -> str | None:
    if re.fullmatch(r"[345]\d{4}(?:\.\d+)?", text):  # A spreadsheet's count of days.
        return str(_EXCEL_EPOCH + datetime.timedelta(days=int(float(text))))
    # A day's reviews differ in their time alone, and reading a date anew is slow.
    if found := re.match(r"\d{4}-\d\d-\d\d(?=[T ])", text):
        return _read_date(found[0], day_first)
    date = parse_date(re.sub(r"^(?:Reviewed|Posted|Watched)(?: in .+)? on ", "", text), day_first)
    return str(date) if date else None
