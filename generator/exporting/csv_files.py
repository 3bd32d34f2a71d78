"""Write tables as CSV files that a spreadsheet opens as they are."""

import codecs
import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from generator.errors import InputError
from generator.exporting.rows import EvidenceRow, FilmRow, ReasonRow, ReviewRow, TopicRow
from generator.files import replace_file

COLUMNS = {
    "films": FilmRow._fields,
    "reviews": ReviewRow._fields,
    "evidence": EvidenceRow._fields,
    "reasons": ReasonRow._fields,
    "topics": TopicRow._fields,
}

_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")
_LONGEST_CELL = 32_767
"""Excel's, in UTF-16 units. It spills a longer one into new rows, and reads those afresh."""


class Lines(NamedTuple):
    """Some rows of one file."""

    rows: int
    data: bytes


def as_lines(tables: object) -> dict[str, Lines]:
    """Of a `Tables`, by the table's name."""
    return {name: Lines(len(rows), _encoded(rows)) for name, rows in vars(tables).items()}


def write_tables(parts: Iterable[Mapping[str, Lines]], out: Path) -> dict[str, int]:
    """The files appear once all are whole. Gives their row counts."""
    nearest = next(place for place in (out, *out.resolve().parents) if place.exists())
    if not nearest.is_dir():
        raise InputError("is a file. Give --out a folder.", nearest)
    _refuse_foreign(out)
    written = dict.fromkeys(COLUMNS, 0)
    # Beside the files, so that moving them into place is a rename.
    with TemporaryDirectory(prefix=".sitegen-", dir=nearest) as unfinished:
        with ExitStack() as stack:
            files = {name: stack.enter_context(Path(unfinished, name).open("wb")) for name in COLUMNS}
            for name, file in files.items():
                file.write(_heading(name))
            for part in parts:
                for name, lines in part.items():
                    files[name].write(lines.data)
                    written[name] += lines.rows
        out.mkdir(parents=True, exist_ok=True)
        for name in COLUMNS:
            try:
                replace_file(Path(unfinished, name), out / f"{name}.csv")
            except PermissionError:
                problem = "cannot be replaced. If a spreadsheet has it open, close it and export again."
                raise InputError(problem, out / f"{name}.csv") from None
    return written


def _heading(name: str) -> bytes:
    """Without the byte order mark, Excel reads UTF-8 as the system's own code page."""
    return codecs.BOM_UTF8 + _encoded([COLUMNS[name]])


def _encoded(rows: Iterable[Sequence[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(
        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
    )
    return text.getvalue().encode()


def _as_text(cell: str) -> str:
    if cell.lstrip().startswith(_STARTS_A_FORMULA):
        cell = "'" + cell
    if len(cell) > _LONGEST_CELL // 2 and len(units := cell.encode("utf-16-le")) > 2 * _LONGEST_CELL:
        return units[: 2 * (_LONGEST_CELL - 1)].decode("utf-16-le", errors="ignore") + "…"
    return cell


def _refuse_foreign(out: Path) -> None:
    """Someone's own pile of reviews may well be called reviews.csv."""
    for name in COLUMNS:
        path, heading = out / f"{name}.csv", _heading(name)
        if path.exists():
            with path.open("rb") as file:
                # Git may have changed the line ends.
                if file.readline(len(heading)).rstrip() != heading.rstrip():
                    problem = "is not a table as sitegen wrote it. Move it, or give --out another folder."
                    raise InputError(problem, path)
