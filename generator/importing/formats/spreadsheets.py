"""Excel workbooks, a table a sheet."""

import datetime
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Any

import openpyxl
from openpyxl.utils.escape import unescape
from openpyxl.utils.exceptions import InvalidFileException

from generator.errors import InputError
from generator.importing.formats.archives import DAMAGED_ARCHIVE
from generator.importing.formats.files import Export
from generator.importing.formats.table import ROWS_ABOVE_HEADER, Rows, Table, find_header, keyed_rows, sampled


def read_workbook(export: Export, named: Iterable[str]) -> Iterator[Table]:
    # It warns of styles and extensions, which hold no reviews.
    warnings.filterwarnings("ignore", module="openpyxl")
    with _undamaged(export):
        workbook = openpyxl.load_workbook(export.location, read_only=True, data_only=True)
    sheets = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
    for sheet in sheets:
        sheet.reset_dimensions()  # Some programs record a wrong size.
        first = islice(_records(export, sheet), ROWS_ABOVE_HEADER)
        head = [["" if value is None else str(value) for value in cells] for _, cells in first]
        if any(map(any, head)):
            index, name = find_header(head, named)[1], sheet.title if len(sheets) > 1 else ""
            table = sampled(export.path / name, partial(_rows, export / name, sheet, index, head[index]))
            yield replace(table, headers=table.headers or tuple(head[index]), sheet=name)


def _rows(export: Export, sheet: Any, index: int, header: list[str]) -> Rows:
    # Cells to the right of the header are someone's notes.
    records = islice(_records(export, sheet), index + 1, None)
    return keyed_rows(export.path, header, ((line, cells[: len(header)]) for line, cells in records))


def _records(export: Export, sheet: Any) -> Iterator[tuple[int, list[object]]]:
    with _undamaged(export):
        for line, cells in enumerate(sheet.iter_rows(), 1):
            yield line, [_value(cell) for cell in cells]


@contextmanager
def _undamaged(export: Export) -> Iterator[None]:
    try:
        yield
    except (*DAMAGED_ARCHIVE, InvalidFileException, LookupError, SyntaxError, TypeError):
        raise InputError("is not an Excel workbook, or is damaged. Save it again.", export.path) from None


def _value(cell: Any) -> object:
    value = cell.value
    if isinstance(value, str):
        return unescape(value).replace("\r\n", "\n").replace("\r", "\n")
    if isinstance(value, datetime.datetime):
        return value.date()
    if isinstance(value, int | float) and "%" in cell.number_format:
        return f"{100 * value:g}%"
    return value
