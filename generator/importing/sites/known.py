"""Tell which of the sites of sites.toml a table comes from."""

import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from generator.importing.formats.table import Table
from generator.importing.headers import headers_for, plain


@dataclass(frozen=True, slots=True)
class Site:
    """An entry of sites.toml, which explains the fields."""

    name: str = ""
    links: str = "(?!)"
    scales: Sequence[int] = ()
    zero: bool = False
    markdown: bool = False
    slugs: bool = False
    numbers: str = ""
    films: Sequence[str] = ()
    headers: Sequence[str] = ()
    columns: Mapping[str, str] = field(default_factory=dict)
    diary: bool = False
    critics: bool = False
    private: bool = False


_ENTRIES = tomllib.loads(Path(__file__).with_name("sites.toml").read_text(encoding="utf-8"))
_LAYOUTS = [(name, layout) for name, entry in _ENTRIES.items() for layout in entry.pop("layouts")]
SITES = {name: Site(name, **entry) for name, entry in _ENTRIES.items()}


def site_of(table: Table) -> Site:
    """By its headers, or else by its sources, its links or its name. An unknown site has no name."""
    headers = set(map(plain, table.headers))
    for name, layout in _LAYOUTS:
        if any(headers.issuperset(needed.split()) for needed in layout["headers"]):
            return Site(name, **_ENTRIES[name] | layout)
    telling = [name for role in ("source", "url", "film-link") for name in headers_for(role, table.headers)]
    clues = [*filter(None, (table.values(header)[:20] for header in telling)), [table.file_name]]
    return next((site for values in clues if (site := site_named(values)).name), Site())


def site_of_films(table: Table) -> Site:
    """Of a table with a row a film."""
    headers = set(map(plain, table.headers))
    return next((site for site in SITES.values() if headers.intersection(site.films)), None) or site_of(table)


def site_named(texts: Sequence[str]) -> Site:
    fitting = (site for site in SITES.values() if all(re.search(site.links, text, re.I) for text in texts))
    return next(fitting, Site())
