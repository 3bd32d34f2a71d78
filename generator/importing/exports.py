"""Sort the tables of an import by what they hold, and read those of reviews."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.errors import InputError
from generator.importing.batches import Batch, read_batch
from generator.importing.catalogue import Catalogue
from generator.importing.clues import is_prose
from generator.importing.columns import list_headers, text_column, wordiest_header
from generator.importing.drafts import Spool
from generator.importing.facts import has_crew, holds_facts
from generator.importing.headers import is_known
from generator.importing.imdb_dumps import NAMES, PRINCIPALS, dump_kind
from generator.importing.nesting import nested_reviews
from generator.importing.sources import Finder
from generator.importing.table import Table


@dataclass(slots=True)
class Exports:
    batches: list[Batch] = field(default_factory=list)
    facts: list[Table] = field(default_factory=list)
    dumps: dict[str, Table] = field(default_factory=dict)
    """IMDb's, by kind."""


def read_exports(paths: Sequence[Path], finder: Finder, catalogue: Catalogue, spool: Spool) -> Exports:
    exports = Exports()
    for path in dict.fromkeys(paths):
        used, refusals = False, []
        for table in finder.tables(path):
            if _take(table, exports, finder, catalogue, spool):
                used = True
            else:
                refusals.append(_refusal(table))
        if not used:
            raise refusals[0] if refusals else InputError("holds no reviews, credits or titles.", path)
        for refusal in refusals:
            finder.note(f"{refusal.path}: left out, as no column of reviews was found in it.")
    _add_partner(exports, finder)
    return exports


def _take(table: Table, exports: Exports, finder: Finder, catalogue: Catalogue, spool: Spool) -> bool:
    if kind := dump_kind(table):
        exports.dumps[kind] = table
        return True
    options = finder.options
    nested = nested_reviews(table, options.columns.get("text"))
    reviews = nested or table
    if text := text_column(reviews, options.columns):
        number = len(exports.batches)
        exports.batches.append(read_batch(reviews, text, number, options, spool, catalogue))
    # TMDB's details of a film may bring its credits and its reviews at once.
    is_facts = (not text or (bool(nested) and has_crew(table))) and holds_facts(table)
    if is_facts:
        exports.facts.append(table)
    return bool(text) or is_facts


def _refusal(table: Table) -> InputError:
    if not table.sample:
        return InputError("holds no rows.", table.path)
    if is_prose([wordiest := wordiest_header(table)]) and not any(map(is_known, table.headers)):
        return InputError("has no header. Add a first row that names the columns: movie,review.", table.path)
    remedy = f'If one holds reviews, name it: --column "text={wordiest[:200]}".'
    return InputError(
        f"has no column that is known to hold reviews. {list_headers(table)} {remedy}", table.path
    )


def _add_partner(exports: Exports, finder: Finder) -> None:
    """Either of IMDb's two files of credits is useless alone, and they are downloaded side by side."""
    for given, missing in ((PRINCIPALS, NAMES), (NAMES, PRINCIPALS)):
        if given in exports.dumps and missing not in exports.dumps:
            beside = (exports.dumps[given].path.with_name(missing + suffix) for suffix in (".tsv", ".tsv.gz"))
            path = next((path for path in beside if path.is_file()), None)
            for table in finder.tables(path) if path else ():
                if dump_kind(table) == missing:
                    exports.dumps[missing] = table
                    finder.note(f"{path} was read too: credits need both files.")
