"""Letterboxd's export, whose reviews, diary and ratings overlap, as one table."""

from collections.abc import Mapping

from generator.importing.formats.delimited import read_delimited
from generator.importing.formats.files import Export
from generator.importing.formats.table import Row, Rows, Table, cell, sampled
from generator.importing.headers import plain


def read_letterboxd(files: Mapping[str, Export]) -> Table | None:
    """None if a folder, given as its files by name in lower case, is no such export."""
    named = ("reviews.csv", "diary.csv", "ratings.csv")
    parts = {name: read_delimited(files[name], ()) for name in named if name in files}
    is_whole = "reviews.csv" in files and ("watched.csv" in files or "profile.csv" in files)
    if not is_whole and not any(part.header("letterboxduri") for part in parts.values()):
        return None
    spelt = {plain(header): header for part in reversed(parts.values()) for header in part.headers}
    # The member's names are read only to keep them out.
    profile = read_delimited(files["profile.csv"], ()).sample[:1] if "profile.csv" in files else ()
    member = {h: row[h] for row in profile for h in row if plain(h).endswith("name")}

    def cells(row: Row, *names: str) -> tuple[str, ...]:
        return tuple(cell(row, spelt.get(name)) for name in names)

    def rows() -> Rows:
        seen: set[tuple[str, ...]] = set()
        for name, part in parts.items():
            earlier = set(seen)
            for line, as_written in part.rows():
                row = {spelt.get(plain(header), header): value for header, value in as_written.items()}
                film, viewing = cells(row, "name", "year"), cells(row, "name", "year", "watcheddate")
                if (film if name == "ratings.csv" else viewing) not in earlier:
                    yield line, row | member
                seen |= {viewing, film} if any(cells(row, "rating")) else {viewing}

    return sampled(next(iter(parts.values())).path, rows)
