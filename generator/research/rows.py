"""Read a JSON Lines file of data to train or measure on."""

import gzip
import json
import zlib
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from generator.errors import InputError

Record = TypeVar("Record")


def read_rows(path: Path, record: Callable[[Any], Record], what: str, manual: str) -> list[Record]:
    """A `record` for each line of a file, gzipped or not. Errors call a line `what` and cite `manual`."""
    records = []
    number = None
    try:
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8-sig") as lines:
            for number, line in enumerate(lines, 1):  # noqa: B007
                if line.strip():
                    records.append(record(json.loads(line)))
    except OSError as error:
        raise InputError(f"cannot be read: {error.strerror or error}.", path) from error
    except (ValueError, LookupError, TypeError, AttributeError, EOFError, zlib.error) as error:
        problem = f"not a {what} ({type(error).__name__}: {error}). See {manual}."
        raise InputError(problem, path, number) from error
    if not records:
        raise InputError(f"holds no {what}s.", path)
    return records
