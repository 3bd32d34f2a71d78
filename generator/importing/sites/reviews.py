"""Read a row into the fields of a review, and into nothing else."""

import datetime
import re
from functools import lru_cache
from typing import Any

from generator.content.dates import AmbiguousDateError, day_comes_first, parse_date
from generator.content.fields import is_web_link, quoted
from generator.content.limits import MOST_FIELD_CHARACTERS, MOST_REVIEW_CHARACTERS
from generator.content.ratings import plain_number
from generator.errors import InputError
from generator.importing.drafts import Draft, IdKind, short_hash
from generator.importing.formats.markup import markdown_to_text
from generator.importing.formats.table import ENDS_EARLY, MARKDOWN, Row, Table, cell, written
from generator.importing.headers import VALUES, Columns, headers_for, rank
from generator.importing.options import Options, Scale
from generator.importing.report import TableReport
from generator.importing.sites import boilerplate, privacy, ratings
from generator.importing.sites.known import Site
from generator.text.addresses import holds_address, without_addresses
from generator.text.cleaning import clean_text
from generator.text.mojibake import is_damaged, repair_encoding

_REVIEW_LINK = re.compile(r"boxd\.it/|/reviews?/[^/?]*\d|\brw\d+|letterboxd\.com/[^/]+/film/")
# What only a program would call a review. Under a plain "id", anything else may be its writer's name.
_MADE_ID = re.compile(
    r"(?:(?!ur)[a-z]{0,2}|rev|review)[-_]?\d+|\d[\da-f]*|[\da-f-]{12,}|(?-i:R[A-Z\d]{9,})", re.I
)
_SITE_ID = re.compile(r"[1-9]\d{5}|[\da-f-]{16}|R[A-Z\d]{9}")
_UNUSUAL_BREAKS = re.compile("\r\n?|[\x85\u2028\u2029]")
_LIKED = dict.fromkeys(VALUES["liked"], True) | dict.fromkeys(VALUES["disliked"], False)
_FLAG = dict.fromkeys(VALUES["yes"], True) | dict.fromkeys(VALUES["no"], False)
_EXCEL_EPOCH = datetime.date(1899, 12, 30)


class ReviewReader:
    def __init__(
        self, table: Table, columns: Columns, site: Site, options: Options, report: TableReport
    ) -> None:
        self._table, self._columns, self._site = table, columns, site
        self._options, self._report = options, report
        self.scale, self._five_stars = options.scale, set()
        if "rating" in columns and not self.scale:
            self.scale = ratings.scale_of(table, columns, site)
            if self.scale and self.scale.top > 5:
                self._five_stars = ratings.five_star_sources(table, columns)
        self._day_first, self._has_read_all_dates = options.day_first, options.day_first is not None
        self._writers, self._visibility = privacy.Writers(table, columns), privacy.Visibility(table)
        self._are_critics = options.critics or site.critics or bool(headers_for("by-critic", table.headers))
        self._ids_are_named = "id" in options.columns or rank(columns.get("id", ""), "id") is not None
        self._rated = self._off_scale = 0

    def read(self, row: Row, line: int, batch: int, title: str) -> Draft | None:
        """None for a row that is skipped; the report then says why. `title` is its film's."""
        if self._visibility.hides(row):
            self._report.skip("a draft, or private or deleted", line)
            return None
        raw = self._cell(row, "text", line, MOST_REVIEW_CHARACTERS)
        text, warned, helpful = boilerplate.strip(self._repaired(raw, line))
        exported = {"text": text} | {
            role: self._line(row, role, line) for role in ("headline", "source", "url")
        }
        if self._site.markdown or MARKDOWN in row:
            text = boilerplate.strip(markdown_to_text(text))[0]
        if text and not text[0].isalnum() and not clean_text(text):
            text = ""
        fields = self._verdict(row, line)
        is_entry = self._site.diary or "watched" in self._columns
        if not text and not (is_entry and fields.keys() & {"rating", "liked"}):
            self._report.skip("a placeholder, not a review" if raw else "no text", line)
            return None
        writer = self._writers.of(row)
        fields |= self._public(exported | {"text": text}, writer, title, line) | self._details(row, line)
        if warned or cell(row, self._columns.get("spoiler")).lower() in VALUES["yes"] | VALUES["spoiler"]:
            fields["spoiler"] = True
        if votes := row.get(self._columns.get("helpful", ""), helpful):
            fields["helpful"] = boilerplate.count_in(str(votes)[:60]) or None
        exported["id"], kind = self._identify(row, exported["url"], line)
        is_private = (
            exported["id"]
            and (writer.is_in(exported["id"]) or holds_address(exported["id"]))
            and kind != IdKind.LINK
        )
        if kind == IdKind.LINK and not (text or fields.get("watched")):
            kind = IdKind.LABEL  # A bare rating has no page, so this is its film's.
        fields["id"] = short_hash(exported["id"]) if is_private else exported["id"]
        if "tags" in fields and not self._options.authors:
            fields["tags"] = [tag for tag in fields["tags"] if not writer.is_in(tag)]
        fields = {key: value for key, value in fields.items() if value not in (None, "", []) or key == "text"}
        changed = {key: value for key, value in exported.items() if value and value != fields.get(key)}
        return Draft(
            fields, batch, line, int(kind), writer.key, changed, ENDS_EARLY in row, bool(self._options.source)
        )

    def check_scale(self) -> None:
        """The scale was chosen on the first rows, and the later ones must bear it out."""
        if self.scale and self._off_scale > max(1, self._rated / 20):
            problem = f"{self._off_scale:,} ratings in {quoted(self._columns['rating'])} are above"
            raise InputError(
                f"{problem} {self.scale.top:g}. Name the top mark with --scale.", self._table.path
            )

    def _cell(self, row: Row, role: str, line: int, most: int = MOST_FIELD_CHARACTERS) -> str:
        if len(value := cell(row, self._columns.get(role))) > most:
            problem = f"{quoted(self._columns[role])} is over the limit of {most:,} characters."
            raise InputError(f"{problem} Shorten it, or remove the row.", self._table.path, line or None)
        return value

    def _line(self, row: Row, role: str, line: int) -> str:
        return " ".join(repair_encoding(self._cell(row, role, line)).split()) if role in self._columns else ""

    def _repaired(self, raw: str, line: int) -> str:
        if "\r" not in raw and raw.isascii():
            return raw
        if (repaired := repair_encoding(raw)) != raw:
            self._report.notice("garbled characters (mojibake) repaired", line)
        if is_damaged(repaired):
            self._report.notice("garbled characters (mojibake) beyond repair, kept as they are", line)
        return _UNUSUAL_BREAKS.sub("\n", repaired).strip()

    def _public(
        self, values: dict[str, str], writer: privacy.Writer, title: str, line: int
    ) -> dict[str, str]:
        """The text, the headline, the source and the link, as far as they may be published."""
        kept = {key: value and without_addresses(value) for key, value in values.items()}
        for key, value in kept.items():
            if value and key in ("url", "source"):
                is_private = holds_address(values[key]) or (not self._options.authors and writer.is_in(value))
                kept[key] = "" if is_private else value
            elif value and not self._options.authors:
                kept[key] = self._writers.unnamed(value, writer, title)
        if kept != values:
            self._report.notice(
                "a reviewer's name or an e-mail address, left out (--authors keeps names)", line
            )
        if kept["headline"] and (
            privacy.is_byline(kept["headline"]) or boilerplate.is_filler(kept["headline"])
        ):
            kept["headline"] = ""
        kept["source"] = self._options.source or kept["source"] or self._site.name
        return kept if kept["url"] and is_web_link(kept["url"]) else kept | {"url": ""}

    def _verdict(self, row: Row, line: int) -> dict[str, Any]:
        text, scale = written(row, self._columns.get("rating"))[:60], self.scale
        said = cell(row, self._columns.get("liked")).lower()
        if text.lower() in _LIKED:
            said, text = text.lower(), ""
        if not scale and (top := plain_number(cell(row, self._columns.get("scale")))):
            scale = Scale(top)
        elif text and cell(row, self._columns.get("source")) in self._five_stars:
            self._report.notice("rating taken out of 5, as its source has it", line, text)
            scale = Scale(5)
        rating, problem = ratings.read_rating(text, scale)
        self._rated += rating is not None
        self._off_scale += problem == ratings.OFF_SCALE
        if problem:
            self._report.notice(problem, line, text)
        is_critic = self._are_critics or said in VALUES["critics"]
        critic = is_critic or _FLAG.get(cell(row, self._columns.get("critic")).lower()) or None
        verdict = {"rating": rating, "liked": _LIKED.get(said, _FLAG.get(said)), "critic": critic}
        return {key: value for key, value in verdict.items() if value is not None}

    def _details(self, row: Row, line: int) -> dict[str, Any]:
        details: dict[str, Any] = {
            role: self._date(text[:100], line)
            for role in ("date", "watched")
            if (text := cell(row, self._columns.get(role)))
        }
        if "date" not in self._columns:
            details["date"] = details.get("watched")
        if tags := row.get(self._columns.get("tags", "")):
            listed = tags if isinstance(tags, list) else re.split("[,;|]", self._line(row, "tags", line))
            names = (cell({"tag": tag}, "tag").strip("[]'\" ")[:100] for tag in listed)
            details["tags"] = [name for name in names if name and not holds_address(name)]
        if self._options.authors and not holds_address(name := self._line(row, "author", line)):
            details["author"] = name
        return details

    def _date(self, text: str, line: int) -> str | None:
        try:
            return _read_date(text, self._day_first)
        except AmbiguousDateError:
            if not self._has_read_all_dates:  # Another row may show the order.
                headers = [self._columns.get("date"), self._columns.get("watched")]
                dates = {cell(row, header) for _, row in self._table.rows() for header in headers}
                self._day_first, self._has_read_all_dates = day_comes_first(dates), True
                return self._date(text, line)
            problem = f"cannot tell whether the date {quoted(text)} has its day or its month first."
            raise InputError(
                f"{problem} Add --dates dmy or --dates mdy.", self._table.path, line or None
            ) from None
        except ValueError:
            self._report.notice("unreadable date, left out", line, text)
            return None

    def _identify(self, row: Row, url: str, line: int) -> tuple[str, IdKind]:
        if identity := self._line(row, "id", line):
            if self._table.from_file_names:  # A file may be named after its writer.
                return short_hash(identity), IdKind.NUMBER
            kind = IdKind.NUMBER if identity.isdecimal() else IdKind.LABEL
            is_plain = self._ids_are_named or _MADE_ID.fullmatch(identity)
            return identity if is_plain else short_hash(identity), IdKind.SITE if _SITE_ID.search(
                identity
            ) else kind
        if url and _REVIEW_LINK.search(url) and is_web_link(url):
            return short_hash(re.sub(r"^https?://|/?(?:\?ref_=.*)?$", "", url)), IdKind.LINK
        return "", IdKind.NONE


@lru_cache(maxsize=1 << 15)
def _read_date(text: str, day_first: bool | None) -> str | None:
    if re.fullmatch(r"[345]\d{4}(?:\.\d+)?", text):  # A spreadsheet's count of days.
        return str(_EXCEL_EPOCH + datetime.timedelta(days=int(float(text))))
    # A day's reviews differ in their time alone, and reading a date anew is slow.
    if found := re.match(r"\d{4}-\d\d-\d\d(?=[T ])", text):
        return _read_date(found[0], day_first)
    date = parse_date(re.sub(r"^(?:Reviewed|Posted|Watched)(?: in .+)? on ", "", text), day_first)
    return str(date) if date else None
