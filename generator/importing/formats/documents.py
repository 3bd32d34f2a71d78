"""JSON and JSON Lines, whatever the file is called."""

import ast
import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

from generator.errors import InputError
from generator.importing.formats.files import MOST_ROW_CHARACTERS, Export
from generator.importing.formats.table import Row, Rows, Table, sampled, unique_headers
from generator.importing.headers import VALUES, is_known, plain, rank

JSON_SUFFIXES = (".json", ".jsonl", ".ndjson")
_DECODER = json.JSONDecoder(strict=False)
_DEEPEST = 4
_CHUNK_CHARACTERS = 1 << 20


def is_json(export: Export) -> bool:
    if export.suffix in JSON_SUFFIXES:
        return True
    with export.open() as file:
        start = file.read(4096).lstrip()
    return start.startswith(("{", "[")) and (
        export.suffix not in (".csv", ".tsv", ".txt") or start[1:2] in '{"'
    )


def read_json(export: Export) -> Table:
    if _has_a_value_a_line(export):
        return sampled(export.path, lambda: _line_rows(export))
    return sampled(export.path, lambda: ((n, row) for n, value in _values(export) for row in _rows_of(value)))


def literal(text: str) -> Any:
    """JSON, or the Python literal that `str()` makes of a list or dict; None if it is neither."""
    with suppress(ValueError, RecursionError):
        return _DECODER.decode(text)
    with suppress(ValueError, SyntaxError, TypeError, MemoryError, RecursionError):
        return ast.literal_eval(text.strip())
    return None


def flatten(record: dict[Any, Any], prefix: str = "") -> Row:
    """{"author": {"name": …}} gives the column "author.name". Lists stay as they are."""
    row = {}
    for key, value in record.items():
        if isinstance(value, dict) and prefix.count(".") < _DEEPEST:
            row.update(flatten(value, f"{prefix}{key}."))
        else:
            row[f"{prefix}{key}"] = value
    return row


def _has_a_value_a_line(export: Export) -> bool:
    with export.open() as file:
        lines = list(islice((line for line in iter(lambda: file.readline(1 << 24), "") if line.strip()), 2))
    return len(lines) == 2 and lines[0].rstrip().endswith("}") and isinstance(literal(lines[0]), dict)


def _line_rows(export: Export) -> Rows:
    for number, line in enumerate(export.lines(), 1):
        if not line.isspace():
            if not isinstance(value := literal(line), dict | list):
                raise InputError("broken JSON. Each line must hold one whole record.", export.path, number)
            for row in _rows_of(value):
                yield number, row


def _values(export: Export) -> Iterator[tuple[int, Any]]:
    """Each top-level value, or each item of a top-level list, with the line that it starts on."""
    text, start, line, in_list = "", 0, 1, False
    with export.open() as file:
        while True:
            while text[start : start + 1] in ("\ufeff", " ", "\t", "\n", ",", "]" if in_list else "["):
                in_list ^= text[start] in "[]"
                line, start = line + (text[start] == "\n"), start + 1
            try:
                value, end = _DECODER.raw_decode(text, start)
            except json.JSONDecodeError as error:
                # A wrapper round all the reviews may be of any size, but it has keys all along.
                if len(text) - max(start, text.rfind('":')) > MOST_ROW_CHARACTERS:
                    problem = f"a value is over {MOST_ROW_CHARACTERS:,} characters. Remove it."
                    raise InputError(problem, export.path, line) from None
                if more := file.read(max(_CHUNK_CHARACTERS, len(text) - start)):
                    text, start = text[start:] + more, 0
                    continue
                if start == len(text) and not in_list:
                    return
                cause = "its list is cut short" if start == len(text) else error.msg.removesuffix(" at")
                line += text.count("\n", start, error.pos)
                raise InputError(f"broken JSON ({cause}). Mend it.", export.path, line) from None
            except (ValueError, RecursionError):
                problem = "the JSON is nested too deeply, or a number too long."
                raise InputError(problem, export.path, line) from None
            yield line, value
            line, start = line + text.count("\n", start, end), end


def _rows_of(value: Any, depth: int = 0, is_item: bool = True) -> Iterator[Row]:
    """The records in a value, out of the wrappers that APIs, scrapers and data frames put round them."""
    if isinstance(value, str):
        yield {"review": value}
    elif depth > _DEEPEST:
        return
    elif isinstance(value, list) and is_item and not any(isinstance(cell, dict | list) for cell in value):
        # A row of cells, any of which may be the reviewer's name.
        yield dict(zip(unique_headers([""] * len(value)), value, strict=True))
    elif isinstance(value, list):
        for item in value:
            yield from _rows_of(item, depth + 1)
    elif isinstance(value, dict) and any(isinstance(inner, dict | list) for inner in value.values()):
        yield from _unwrapped(value, depth + 1)
    elif isinstance(value, dict) and value:
        yield flatten(value)


def _unwrapped(record: dict[Any, Any], depth: int) -> Iterator[Row]:
    if isinstance(headers := record.get("columns"), list) and isinstance(record.get("data"), list):
        rows = (cells for cells in record["data"] if isinstance(cells, list))
        yield from (flatten(dict(zip(map(str, headers), cells, strict=False))) for cells in rows)
        return
    record = {key: _by_id_as_list(key, value) for key, value in record.items()}
    values = list(record.values())
    container = next((key for key in record if plain(str(key)) in VALUES["containers"]), None)
    known = [key for key in record if is_known(str(key)) and key != container]
    holds_text = any(rank(key, "text") == 0 for key in known)
    if container and isinstance(record[container], dict | list) and not holds_text:
        inner = list(_rows_of(record[container], depth, is_item=False))
        # TMDB's pages of reviews name their film only on the wrapper.
        is_reviews = any(rank(key, "text") == 0 for row in inner[:1] for key in row)
        yield from [flatten(record | {container: None, "reviews": inner})] if known and is_reviews else inner
    elif len(known) > 1 and all(_is_column(value, values[0]) for value in values):
        columns = [value.values() if isinstance(value, dict) else value for value in values]
        yield from (flatten(dict(zip(record, cells, strict=True))) for cells in zip(*columns, strict=True))
    elif not known and all(isinstance(value, list) for value in values):
        yield from ({"name": str(name), "reviews": reviews} for name, reviews in record.items())
    elif not known and all(isinstance(value, dict) for value in values):
        for key, inner in record.items():
            has_list = any(rank(name, "text") == 0 and isinstance(inner[name], list) for name in inner)
            yield flatten({"name" if has_list and "title" not in inner else "id": key} | inner)
    else:
        yield flatten(record)


def _by_id_as_list(key: Any, value: Any) -> Any:
    """{"reviews": {"17": {…}, "18": {…}}}"""
    if plain(str(key)) == "reviews" and isinstance(value, dict) and not any(is_known(str(k)) for k in value):
        records = [{"id": name} | inner for name, inner in value.items() if isinstance(inner, dict)]
        return records if len(records) == len(value) else value
    return value


def _is_column(value: Any, first: Any) -> bool:
    if isinstance(value, dict):
        return isinstance(first, dict) and list(value) == list(first)
    cells_are_plain = isinstance(value, list) and not any(isinstance(item, dict) for item in value)
    return cells_are_plain and isinstance(first, list) and len(value) == len(first)
