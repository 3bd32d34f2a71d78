"""Tell drafts, and private and deleted entries."""

from functools import lru_cache

from generator.importing.formats.table import Row, cell
from generator.importing.headers import VALUES, headers_for


def is_unpublished(row: Row) -> bool:
    """By the row's own keys: in JSON, only the last of a million records may have a "draft"."""
    for header, words, they_hide in _marks(tuple(row)):
        if (value := cell(row, header).lower()) and (value in words) == they_hide:
            return True
    return False


@lru_cache(maxsize=256)
def _marks(headers: tuple[str, ...]) -> list[tuple[str, frozenset[str], bool]]:
    """Each column that may hide a row, with the words that do, or else the only ones that do not."""
    kinds = (("public", "no", True), ("status", "unpublished", True), ("private", "no", False))
    return [(h, VALUES[words], hide) for role, words, hide in kinds for h in headers_for(role, headers)]
