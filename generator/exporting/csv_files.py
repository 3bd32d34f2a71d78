"""Write tables as CSV files that a spreadsheet opens as they are."""

import csv
from collections.abc import Iterable
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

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

_ENCODING = "utf-8-sig"
"""Without the byte order mark, Excel reads UTF-8 as the system's own code page."""
_STARTS_A_FORMULA = tuple("=+-@＝＋－＠")
_LONGEST_CELL = 32_767
"""Excel's, in UTF-16 units. It spills a longer one into new rows, and reads those afresh."""


def write_tables(parts: Iterable[object], out: Path) -> dict[str, int]:
    """Each part is a `Tables`. The files appear once all are whole. Gives their row counts."""
    _refuse_foreign(out)
    written = dict.fromkeys(COLUMNS, 0)
    # Beside the files, so that moving them into place is a rename.
    nearest = next(folder for folder in (out, *out.resolve().parents) if folder.is_dir())
    with TemporaryDirectory(prefix=".sitegen-", dir=nearest) as unfinished:
        with ExitStack() as files:
            writers = {}
            for name, columns in COLUMNS.items():
                file = files.enter_context(Path(unfinished, name).open("w", encoding=_ENCODING, newline=""))
                writers[name] = csv.writer(file)
                writers[name].writerow(columns)
            for part in parts:
                for name, writer in writers.items():
                    rows = getattr(part, name)
                    writer.writerows(
                        [_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows
                    )
                    written[name] += len(rows)
        out.mkdir(parents=True, exist_ok=True)
        for name in COLUMNS:
            try:
                replace_file(Path(unfinished, name), out / f"{name}.csv")
            except PermissionError:
                problem = "cannot be replaced. If a spreadsheet has it open, close it and export again."
                raise InputError(problem, out / f"{name}.csv") from None
    return written


def _as_text(cell: str) -> str:
    if cell.lstrip().startswith(_STARTS_A_FORMULA):
        cell = "'" + cell
    if len(cell) > _LONGEST_CELL // 2 and len(units := cell.encode("utf-16-le")) > 2 * _LONGEST_CELL:
        return units[: 2 * (_LONGEST_CELL - 1)].decode("utf-16-le", errors="ignore") + "…"
    return cell


def _refuse_foreign(out: Path) -> None:
    """Someone's own pile of reviews may well be called reviews.csv."""
    if out.exists() and not out.is_dir():
        raise InputError("is a file. Give --out a folder.", out)
    for name, columns in COLUMNS.items():
        path, heading = out / f"{name}.csv", f"{','.join(columns)}\r\n".encode(_ENCODING)
        if path.exists():
            with path.open("rb") as file:
                # Git may have changed the line ends.
                if file.readline(len(heading)).rstrip() != heading.rstrip():
                    problem = "is not a table as sitegen wrote it. Move it, or give --out another folder."
                    raise InputError(problem, path)
