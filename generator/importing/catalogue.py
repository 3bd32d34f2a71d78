"""The films of the content folder, and which of them a name means."""

from array import array
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from generator.importing.titles import FilmId, FilmName, exact_key, read_slug, rough_key, symbols
from generator.records import Person
from generator.text.slugs import distinct_slug, slugify


@dataclass(eq=False, slots=True)
class Entry:
    """A film as the import leaves it."""

    title: str = ""
    """Empty while it is known by an id alone."""
    year: int | None = None
    ids: list[FilmId] = field(default_factory=list)
    people: list[Person] = field(default_factory=list)
    credits_taken: list[str] = field(default_factory=list)
    """Hashes of the credits imported so far, so that a person deleted by hand stays deleted."""
    slug: str = ""
    """Empty until a new film is given its folder."""
    is_new: bool = True
    is_edited: bool = False
    """Its folder holds more than an import wrote, so it must never be removed."""
    incoming: "list[array[int]]" = field(default_factory=list)
    absorbed: list["Entry"] = field(default_factory=list)
    """Folders known by an id alone that turned out to be this film."""

    @property
    def name(self) -> FilmName:
        return FilmName(self.title, self.year, tuple(self.ids))

    def id_of(self, kind: str) -> str:
        return next((known.value for known in self.ids if known.kind == kind), "")


def name_in_link(ids: Iterable[FilmId]) -> FilmName:
    return next((read_slug(known.value) for known in ids if known.kind.endswith("link")), FilmName())


class Catalogue:
    def __init__(self, entries: Iterable[Entry], taken: Iterable[str]) -> None:
        """`taken` are the names in content/movies."""
        self.entries: dict[Entry, None] = {}
        self._taken = {name.casefold() for name in taken}
        self._by_id: dict[FilmId, Entry] = {}
        self._by_title: dict[str, dict[Entry, None]] = defaultdict(dict)
        self._by_slug = {entry.slug: self.add(entry) for entry in entries}

    def add(self, entry: Entry) -> Entry:
        self.entries[entry] = None
        for known in entry.ids:
            self._by_id.setdefault(known, entry)
        if entry.title:
            self._by_title[rough_key(entry.title)][entry] = None
            if entry.year:
                self._by_title[rough_key(f"{entry.title} {entry.year}")][entry] = None
        return entry

    def remove(self, entry: Entry) -> None:
        del self.entries[entry]
        for known in entry.ids:
            if self._by_id.get(known) is entry:
                del self._by_id[known]

    def with_id(self, ids: Iterable[FilmId]) -> Entry | None:
        return next((self._by_id[known] for known in ids if known in self._by_id), None)

    def has_title_like(self, title: str) -> bool:
        return rough_key(title) in self._by_title

    def with_title(self, name: FilmName) -> list[Entry]:
        """The films that the name may mean. One with the very title and year goes before all others."""
        spellings = [name.title, *([f"{name.title} {name.year}"] if name.year else [])]
        near = {entry: None for title in spellings for entry in self._by_title.get(rough_key(title), ())}
        possible = [entry for entry in near if entry in self.entries and _may_be(entry, name)]
        same_year = [entry for entry in possible if name.year and entry.year == name.year] or possible
        return [entry for entry in same_year if exact_key(entry.title) == exact_key(name.title)] or same_year

    def retitled(self, name: FilmName) -> list[Entry]:
        """The films in the folders that this name would get, whose title or year has been changed since."""
        held = (self._by_slug[slug] for slug in _slugs(name) if slug in self._by_slug)
        return [
            entry
            for entry in held
            if entry in self.entries
            and entry.slug not in _slugs(entry.name)
            and not any(_contradicts(known, entry.id_of(known.kind)) for known in name.ids)
        ]

    def complete(self, entry: Entry, name: FilmName) -> None:
        """Fill in what the film lacks. What it has may have been typed by hand, and stays."""
        if name.title and not entry.title:
            entry.title = name.title
        if name.year and not entry.year and not entry.title.endswith(f" {name.year}"):
            entry.year = name.year
        for known in name.ids:
            if known not in self._by_id and not (known.kind == "imdb" and entry.id_of("imdb")):
                entry.ids.append(known)
        self.add(entry)

    def absorb(self, entry: Entry, nameless: Entry) -> None:
        self.remove(nameless)
        self.complete(entry, nameless.name)
        entry.incoming += nameless.incoming
        if not nameless.is_new:
            entry.absorbed.append(nameless)

    def assign_slugs(self) -> None:
        for entry in sorted((entry for entry in self.entries if entry.is_new), key=lambda e: e.name.label):
            text = f"{entry.title} {entry.year or ''}" if entry.title else entry.id_of("imdb")
            entry.slug = slugify(text)
            if entry.slug in self._taken:
                entry.slug = distinct_slug(text)
            while entry.slug in self._taken:
                entry.slug = distinct_slug(entry.slug)
            self._taken.add(entry.slug)


def _slugs(name: FilmName) -> list[str]:
    return [slugify(f"{name.title} {name.year or ''}"), slugify(name.title)]


def _may_be(entry: Entry, name: FilmName) -> bool:
    if any(_contradicts(known, entry.id_of(known.kind)) for known in name.ids):
        return False
    if rough_key(entry.title) != rough_key(name.title):  # "Dune 2021" beside "Dune (2021)"
        spelt_out = (f"{film.title} {film.year or ''}" for film in (entry, name))
        return len(set(map(rough_key, spelt_out))) == 1
    if entry.year and name.year and entry.year != name.year:
        return False
    if name.rough or exact_key(entry.title) == exact_key(name.title):
        return True
    is_spelt_roughly = entry.title.replace(" ", "").isalnum() and name_in_link(entry.ids).title == entry.title
    ignored = "!?" if entry.year and name.year else ""
    return is_spelt_roughly or symbols(entry.title).strip(ignored) == symbols(name.title).strip(ignored)


def _contradicts(known: FilmId, held: str) -> bool:
    """A film has one id on each site, but many on Amazon: one an edition."""
    is_sole = known.kind in ("imdb", "tmdb") or known.kind.endswith("-link")
    return is_sole and bool(held) and held.removeprefix("m/") != known.value.removeprefix("m/")
