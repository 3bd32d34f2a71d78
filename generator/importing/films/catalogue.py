"""The films of the content folder, and which of them a name means."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace

from generator.content.limits import MOST_CREDITS
from generator.importing.drafts import short_hash
from generator.importing.file_names import read_slug
from generator.importing.titles import FilmId, FilmName, exact_key, rough_key, symbols
from generator.records import Person
from generator.text.slugs import distinct_slug, slugify
from generator.text.words import fold
from generator.vocabulary import Role

_ONE_A_FILM = ("imdb", "wikidata")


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
    stored: tuple[FilmName, int] | None = None
    """Its `state` as movie.md has it. None for a new film."""
    is_edited: Callable[[], bool] = bool
    """Whether its folder holds more than an import wrote, so it must never be removed."""
    incoming: list[Sequence[int]] = field(default_factory=list)
    """Places in the spool."""
    moving_in: list[tuple["Entry", Sequence[int] | None]] = field(default_factory=list)
    """Other folders that hold its reviews: those of these rows, or all."""
    corrections: list[dict[str, object]] = field(default_factory=list)
    """Those that move in with their reviews."""
    corrected_ids: dict[str, str] = field(default_factory=dict)
    """For the reviews of its stored corrections that change: the new id, or "" if they move out."""

    @property
    def name(self) -> FilmName:
        return FilmName(self.title, self.year, tuple(self.ids), people=tuple(self.people))

    @property
    def state(self) -> tuple[FilmName, int]:
        return self.name, len(self.credits_taken)

    @property
    def is_new(self) -> bool:
        return self.stored is None

    def id_of(self, kind: str) -> str:
        return next((known.value for known in self.ids if known.kind == kind), "")

    def credit(self, people: Sequence[Person]) -> None:
        """Add those whom it lacks, and give the others the ids and the characters that they lack."""
        digest = short_hash("\n".join(sorted(f"{someone.name}|{someone.role}" for someone in people)))
        is_new, were_imported = digest not in self.credits_taken, bool(self.credits_taken)
        places = {(fold(name), p.role): n for n, p in enumerate(self.people) for name in (p.name, *p.aliases)}
        places |= {(p.wikidata, p.role): n for n, p in enumerate(self.people) if p.wikidata}
        for someone in people:
            place = places.get(
                (someone.wikidata, someone.role), places.get((fold(someone.name), someone.role))
            )
            held = None if place is None else self.people[place]
            if place is None or not held or len({held.wikidata, someone.wikidata} - {""}) > 1:
                self.people += [someone] if is_new and len(self.people) < MOST_CREDITS else []
                continue
            may_grow = is_new and (were_imported or someone.wikidata) and held.character in someone.character
            character = someone.character if may_grow else held.character
            self.people[place] = replace(
                held, character=character, wikidata=held.wikidata or someone.wikidata
            )
        self.credits_taken += [digest] if people and is_new else []


def name_in_link(ids: Iterable[FilmId]) -> FilmName:
    return next((read_slug(known.value) for known in ids if known.kind.endswith("link")), FilmName())


def same_director(one: FilmName, other: FilmName) -> bool | None:
    """By surname. None unless both name one."""
    ours, theirs = (
        {fold(p.name.split()[-1]) for p in of.people if p.role == Role.DIRECTOR} for of in (one, other)
    )
    return not ours.isdisjoint(theirs) if ours and theirs else None


def may_be_remake(entry: Entry, name: FilmName) -> bool:
    """Whether nothing but their title says that they are one film, and one of them has a year."""
    is_spelt_out = rough_key(entry.title) != rough_key(name.title)
    return bool(entry.year) != bool(name.year) and not is_spelt_out and not same_director(entry.name, name)


class Catalogue:
    def __init__(self, entries: Iterable[Entry], taken: Iterable[str] = ()) -> None:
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
        for title in (entry.title, entry.name.spelt_out) if entry.title else ():
            self._by_title[rough_key(title)][entry] = None
        return entry

    def forget(self, entry: Entry, ids: Iterable[FilmId]) -> None:
        for known in ids:
            if self._by_id.get(known) is entry:
                del self._by_id[known]
                entry.ids.remove(known)

    def with_id(self, ids: Iterable[FilmId]) -> Entry | None:
        return next((self._by_id[known] for known in ids if known in self._by_id), None)

    def titled_like(self, title: str) -> list[Entry]:
        return [entry for entry in self._by_title.get(rough_key(title), ()) if entry in self.entries]

    def with_title(self, name: FilmName) -> list[Entry]:
        """The films that the name may mean. One with the very title and year goes before all others."""
        near = dict.fromkeys(self.titled_like(name.title) + self.titled_like(name.spelt_out))
        possible = [entry for entry in near if _may_be(entry, name)]
        same_year = [entry for entry in possible if name.year and entry.year == name.year] or possible
        return [entry for entry in same_year if exact_key(entry.title) == exact_key(name.title)] or same_year

    def retitled(self, name: FilmName) -> list[Entry]:
        """The films in the folders that this name would get, whose title or year has been changed since."""
        slugs = _slugs(name) if self._by_slug else []
        held = (self._by_slug[slug] for slug in slugs if self._by_slug.get(slug) in self.entries)
        return [e for e in held if e.slug not in _slugs(e.name) and not _has_other_id(e, name)]

    def complete(self, entry: Entry, name: FilmName, is_sure: bool = False) -> Entry:
        """Fill in what the film lacks. What it has may have been typed by hand, and stays.

        A film known by its id alone may, once named, prove to be one that is there: that one is returned.
        """
        if name.title and not entry.title and entry.ids and not entry.is_edited():
            same = self.with_title(replace(name, ids=(*name.ids, *entry.ids)))
            same = [other for other in same if is_sure or not may_be_remake(other, name)]
            if len(same) == 1:
                nameless, entry = entry, same[0]
                name = replace(name, ids=(*nameless.ids, *name.ids))
                self.forget(nameless, name.ids)
                del self.entries[nameless]
                entry.credit(nameless.people)
                entry.incoming += nameless.incoming
                entry.moving_in += [] if nameless.is_new else [(nameless, None)]
        entry.title = entry.title or name.title
        if name.year and not entry.year and not entry.title.endswith(f" {name.year}"):
            entry.year = name.year
        for known in dict.fromkeys(name.ids):
            if known not in self._by_id and not (known.kind in _ONE_A_FILM and entry.id_of(known.kind)):
                entry.ids.append(known)
        entry.credit(name.people)
        return self.add(entry)

    def assign_slugs(self) -> None:
        for entry in sorted((entry for entry in self.entries if entry.is_new), key=lambda e: e.name.label):
            text = entry.name.spelt_out if entry.title else entry.id_of("imdb")
            entry.slug = slugify(text)
            if entry.slug in self._taken:
                entry.slug = distinct_slug(text)
            while entry.slug in self._taken:
                entry.slug = distinct_slug(entry.slug)
            self._taken.add(entry.slug)


def _slugs(name: FilmName) -> list[str]:
    return [slugify(name.spelt_out), slugify(name.title)]


def _may_be(entry: Entry, name: FilmName) -> bool:
    if _has_other_id(entry, name):
        return False
    if rough_key(entry.title) != rough_key(name.title):  # "Dune 2021" beside "Dune (2021)"
        whole = rough_key(name.spelt_out)
        is_its_title = name.rough and whole == rough_key(entry.title)  # A file called "Madrid 1987"
        return is_its_title or whole == rough_key(entry.name.spelt_out)
    if entry.year != name.year if entry.year and name.year else same_director(entry.name, name) is False:
        return False
    if name.rough or exact_key(entry.title) == exact_key(name.title):
        return True
    is_spelt_roughly = entry.title.replace(" ", "").isalnum() and name_in_link(entry.ids).title == entry.title
    ignored = "!?" if entry.year and name.year else ""
    return is_spelt_roughly or symbols(entry.title).strip(ignored) == symbols(name.title).strip(ignored)


def _has_other_id(entry: Entry, name: FilmName) -> bool:
    """A film has one id on each site, but many on Amazon: one an edition."""
    sole = (known for known in name.ids if known.kind in ("imdb", "tmdb") or known.kind.endswith("-link"))
    return any(
        entry.id_of(kind).removeprefix("m/") not in ("", value.removeprefix("m/")) for kind, value in sole
    )
