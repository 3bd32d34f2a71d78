"""Read a row into the fields of a review, and into nothing else."""

import re
from typing import Any

from generator.content.fields import is_web_link, quoted
from generator.content.limits import MOST_FIELD_CHARACTERS, MOST_REVIEW_CHARACTERS
from generator.errors import InputError
from generator.importing.drafts import Draft, IdKind, short_hash
from generator.importing.formats.markup import markdown_to_text
from generator.importing.formats.table import ENDS_EARLY, MARKDOWN, Row, Table, cell, written
from generator.importing.formats.visibility import is_unpublished
from generator.importing.headers import VALUES, Columns, headers_for, rank
from generator.importing.options import Options
from generator.importing.report import TableReport
from generator.importing.sites import boilerplate, privacy
from generator.importing.sites.dates import DateReader
from generator.importing.sites.known import Site
from generator.importing.sites.ratings import RatingReader
from generator.text.addresses import holds_address, without_addresses
from generator.text.cleaning import clean_text
from generator.text.mojibake import is_damaged, repair_encoding

_OWN_LINK = re.compile(r"boxd\.it/|\brw\d+|letterboxd\.com/[^/]+/film/|/review/[\da-f]{24}")
_LIKELY_LINK = re.compile(r"/reviews?/[^/?]*\d")  # On a club's site, it may be the page of all on a film.
# What only a program would call a review. Under a plain "id", anything else may be its writer's name.
_MADE_ID = re.compile(
    r"(?:(?!ur)[a-z]{0,2}|rev|review)[-_]?\d+|\d[\da-f]*|[\da-f-]{12,}|(?-i:R[A-Z\d]{9,})", re.I
)
_HEX_ID = re.compile(r"[\da-f-]+")  # It spells "Ada" and "Abe" by chance.
_SITE_ID = re.compile(r"[1-9]\d{5}|[\da-f-]{16}|R[A-Z\d]{9}")
_AT_SIGN = re.compile("&(?:#0*64|#x0*40|commat);", re.I)
_UNUSUAL_BREAKS = re.compile("\r\n?|[\x85\u2028\u2029]")
_LIKED = dict.fromkeys(VALUES["liked"], True) | dict.fromkeys(VALUES["disliked"], False)
_FLAG = dict.fromkeys(VALUES["yes"], True) | dict.fromkeys(VALUES["no"], False)
_SPOILER = VALUES["yes"] | VALUES["spoiler"]
_PUBLISHED = ("headline", "source", "url")
_ONE_LINE = frozenset((*_PUBLISHED, "id", "tags", "author"))
_READ = _ONE_LINE | {"text", "date", "watched", "liked", "critic", "scale", "spoiler"}


class ReviewReader:
    def __init__(
        self, table: Table, columns: Columns, site: Site, options: Options, report: TableReport
    ) -> None:
        self._table, self._columns, self._site = table, columns, site
        self._options, self._report = options, report
        self.ratings = RatingReader(table, columns, site, options.scale)
        self._dates = DateReader(table, columns, options.day_first, report)
        self._headers = [(role, header) for role, header in columns.items() if role in _READ]
        self._writers = privacy.Writers(table, columns)
        self._are_critics = options.critics or site.critics or bool(headers_for("by-critic", table.headers))
        self._ids_are_named = "id" in options.columns or rank(columns.get("id", ""), "id") is not None
        ids = table.values(columns.get("id", ""))
        numbers = {int(found[1]) for name in ids if (found := re.fullmatch(r"\D*(\d{1,18})", name))}
        self._ids_run_on = len(numbers) > 1 and max(numbers) - min(numbers) < 2 * len(numbers)

    def read(self, row: Row, line: int, batch: int, title: str) -> Draft | None:
        """None for a row that is skipped; the report then says why. `title` is its film's."""
        if is_unpublished(row):
            self._report.skip("a draft, or private or deleted", line)
            return None
        cells = self._cells(row, line)
        text, warned, helpful = boilerplate.strip(self._repaired(cells.get("text", ""), line))
        exported = {"text": text} | {role: cells[role] for role in _PUBLISHED if role in cells}
        if self._site.markdown or MARKDOWN in row:
            text = boilerplate.strip(markdown_to_text(text))[0]
        if text and not text[0].isalnum() and not clean_text(text):
            text = ""
        fields = self._verdict(row, cells, line)
        is_entry = self._site.diary or "watched" in self._columns
        if not text and not (is_entry and fields.keys() & {"rating", "liked"}):
            self._report.skip("a placeholder, not a review" if "text" in cells else "no text", line)
            return None
        writer = self._writers.of(row)
        fields |= self._public(exported | {"text": text}, writer, title, line)
        fields |= self._details(row, cells, writer, line)
        if warned or cells.get("spoiler", "").lower() in _SPOILER:
            fields["spoiler"] = True
        if votes := row.get(self._columns.get("helpful", ""), helpful):
            fields["helpful"] = boilerplate.count_in(str(votes)[:60]) or None
        name, kind = self._identify(cells)
        is_private = "id" in cells and (writer.is_in(name) or holds_address(name))
        if kind == IdKind.LINK and not (text or fields.get("watched")):
            kind = IdKind.LABEL  # A bare rating has no page, so this is its film's.
        exported["id"], fields["id"] = name, short_hash(name) if is_private else name
        fields = {key: value for key, value in fields.items() if value not in (None, "", []) or key == "text"}
        changed = {key: value for key, value in exported.items() if value and value != fields.get(key)}
        hides_id = is_private and not self._options.authors and not _HEX_ID.fullmatch(name)
        flags = ENDS_EARLY in row, bool(self._options.source), hides_id
        return Draft(fields, batch, line, int(kind), writer.key, changed, *flags)

    def _cells(self, row: Row, line: int) -> dict[str, str]:
        """Those that say something, by role."""
        cells = {role: value for role, header in self._headers if (value := cell(row, header))}
        for role, value in cells.items():
            if len(value) > (most := MOST_REVIEW_CHARACTERS if role == "text" else MOST_FIELD_CHARACTERS):
                problem = f"{quoted(self._columns[role])} is over the limit of {most:,} characters."
                raise InputError(f"{problem} Shorten it, or remove the row.", self._table.path, line or None)
            if role in _ONE_LINE:
                cells[role] = " ".join(repair_encoding(value).split())
        return cells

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
        kept = {key: without_addresses(_AT_SIGN.sub("@", v) if "&" in v else v) for key, v in values.items()}
        for key, value in kept.items():
            if value and key in ("url", "source"):
                is_private = holds_address(values[key]) or (not self._options.authors and writer.is_in(value))
                kept[key] = "" if is_private else value
            elif value and not self._options.authors:
                kept[key] = self._writers.unnamed(value, writer, title)
        if kept != values:
            self._report.notice("a name or an e-mail address, left out (--authors keeps names)", line)
        if privacy.is_byline(headline := kept.get("headline", "")) or boilerplate.is_filler(headline):
            del kept["headline"]
        if "url" in kept and not is_web_link(kept["url"]):
            del kept["url"]
        return kept | {"source": self._options.source or kept.get("source") or self._site.name}

    def _verdict(self, row: Row, cells: dict[str, str], line: int) -> dict[str, Any]:
        text, said = written(row, self._columns.get("rating"))[:60], cells.get("liked", "").lower()
        if text.lower() in _LIKED:
            said, text = text.lower(), ""
        rating, remark = self.ratings.read(text, cells)
        if remark:
            self._report.notice(remark, line, text)
        critic = self._are_critics or said in VALUES["critics"] or _FLAG.get(cells.get("critic", "").lower())
        verdict = {"rating": rating, "liked": _LIKED.get(said, _FLAG.get(said)), "critic": critic or None}
        return {key: value for key, value in verdict.items() if value is not None}

    def _details(self, row: Row, cells: dict[str, str], writer: privacy.Writer, line: int) -> dict[str, Any]:
        details: dict[str, Any] = {
            role: self._dates.read(cells[role], line) for role in ("date", "watched") if role in cells
        }
        if "date" not in self._columns:
            details["date"] = details.get("watched")
        authors = self._options.authors
        if tags := row.get(self._columns.get("tags", "")):
            listed = tags if isinstance(tags, list) else re.split("[,;|]", cells.get("tags", ""))
            names = filter(None, (cell({"tag": tag}, "tag").strip("[]'\" ")[:100] for tag in listed))
            details["tags"] = [t for t in names if not holds_address(t) and (authors or not writer.is_in(t))]
        if authors and not holds_address(name := cells.get("author", "")):
            details["author"] = name
        return details

    def _identify(self, cells: dict[str, str]) -> tuple[str, IdKind]:
        if name := cells.get("id"):
            if self._table.from_file_names:  # A file may be named after its writer.
                return short_hash(name), IdKind.NUMBER
            kind = IdKind.NUMBER if name.isdecimal() else IdKind.LABEL
            kind = IdKind.SITE if _SITE_ID.search(name) and not self._ids_run_on else kind
            return name if self._ids_are_named or _MADE_ID.fullmatch(name) else short_hash(name), kind
        if (_OWN_LINK.search(url := cells.get("url", "")) or _LIKELY_LINK.search(url)) and is_web_link(url):
            kind = IdKind.LINK if _OWN_LINK.search(url) else IdKind.SITE
            return short_hash(re.sub(r"^https?://|/?(?:\?ref_=.*)?$", "", url)), kind
        return "", IdKind.NUMBER
