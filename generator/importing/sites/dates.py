"""Read a table's dates."""

import datetime
import re
from functools import lru_cache

from generator.content.dates import AmbiguousDateError, day_comes_first, is_future, parse_date
from generator.content.fields import quoted
from generator.errors import InputError
from generator.importing.formats.table import Table, cell
from generator.importing.headers import Columns
from generator.importing.report import TableReport

_EXCEL_EPOCH = datetime.date(1899, 12, 30)


class DateReader:
    def __init__(self, table: Table, columns: Columns, day_first: bool | None, report: TableReport) -> None:
        self._table, self._day_first, self._report = table, day_first, report
        self._headers = [columns.get("date"), columns.get("watched")]

    def read(self, text: str, line: int) -> str | None:
        try:
            return read_date(text[:100], self._day_first)
        except AmbiguousDateError:
            dates = {cell(row, header) for _, row in self._table.rows() for header in self._headers}
            if self._day_first is None and (day_first := day_comes_first(dates)) is not None:
                self._day_first = day_first  # Another row shows the order.
                return self.read(text, line)
            problem = f"cannot tell whether the date {quoted(text)} has its day or its month first."
            remedy = "Add --dates dmy or --dates mdy."
            raise InputError(f"{problem} {remedy}", self._table.path, line or None) from None
        except ValueError:
            self._report.notice("unreadable date or one in the future, left out", line, text[:100])
            return None


@lru_cache(maxsize=1 << 15)
def read_date(text: str, day_first: bool | None) -> str | None:
    if re.fullmatch(r"[345]\d{4}(?:\.\d+)?", text):  # A spreadsheet's count of days.
        return str(_EXCEL_EPOCH + datetime.timedelta(days=int(float(text))))
    # A day's reviews differ in their time alone, and reading a date anew is slow.
    if found := re.match(r"\d{4}-\d\d-\d\d(?=[T ])", text):
        return read_date(found[0], day_first)
    date = parse_date(re.sub(r"^(?:Reviewed|Posted|Watched)(?: in .+)? on ", "", text), day_first)
    if date and is_future(date):
        raise ValueError(text)
    return str(date) if date else None
