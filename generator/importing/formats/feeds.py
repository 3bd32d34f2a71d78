"""RSS and Atom, a row an item."""

from xml.etree import ElementTree

from generator.errors import InputError
from generator.importing.formats.files import Export
from generator.importing.formats.markup import html_to_text
from generator.importing.formats.table import Row, Table, sampled

FEED_SUFFIXES = (".xml", ".rss", ".atom")
_PREFIXES = {"https://letterboxd.com": "letterboxd:", "https://themoviedb.org": "tmdb:"}
_TEXTS = ("encoded", "content", "description", "summary")


def read_feed(export: Export) -> Table:
    with export.open() as file:
        try:
            root = ElementTree.fromstring(file.read().lstrip())
        except ElementTree.ParseError as error:
            raise InputError("broken XML. Download it again.", export.path, error.position[0]) from None
    rows = [_row(item) for item in root.iter() if _name(item) in ("item", "entry")]
    return sampled(export.path, lambda: enumerate(rows, 1))


def _row(item: ElementTree.Element) -> Row:
    # Of two with one name, such as a content and an excerpt that are both "encoded", the first counts.
    row = {_name(child): child.get("href") or "".join(child.itertext()) for child in reversed(item)}
    texts = [row.pop(name, "") for name in _TEXTS]
    return row | {"text": html_to_text(next(filter(None, texts), ""))}


def _name(element: ElementTree.Element) -> str:
    namespace, _, name = element.tag.lstrip("{").rpartition("}")
    return _PREFIXES.get(namespace, "") + name.lower()
