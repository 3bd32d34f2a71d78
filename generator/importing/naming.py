"""Give each group of reviews its film: one that is there, or a new one."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from generator.content.fields import quoted
from generator.errors import InputError
from generator.importing.batches import Batch
from generator.importing.catalogue import Catalogue, Entry, name_in_link
from generator.importing.options import Options
from generator.importing.titles import FilmId, FilmName, exact_key, rough_key

SharesReviews = Callable[[Entry, "array[int]"], bool]


@dataclass(frozen=True, slots=True)
class Group:
    name: FilmName
    places: "array[int]"
    batch: Batch


def place_groups(
    batches: Sequence[Batch], catalogue: Catalogue, options: Options, shares_reviews: SharesReviews
) -> list[tuple[Group, Entry]]:
    groups = list(_named_by_flags(batches, catalogue, options))
    _refuse_namesakes(groups)
    years: dict[str, set[int | None]] = defaultdict(set)
    for group in groups:
        years[rough_key(group.name.title)] |= {group.name.year} - {None}
    placed = {}
    # The fullest names go first, so that the order of rows and files never matters.
    for n, group in sorted(enumerate(groups), key=lambda numbered: _fullness(numbered[1].name)):
        if not group.name.label:
            group.batch.report.skip("no film named", count=len(group.places))
            continue
        has_namesakes = len(years[rough_key(group.name.title)]) > 1
        entry = _find(group, catalogue, has_namesakes, shares_reviews) or catalogue.add(Entry())
        if not entry.is_new and entry.year and not group.name.year and not catalogue.with_id(group.name.ids):
            group.batch.report.yearless.append(entry.name.label)
        placed[n] = group, name_film(entry, group.name, catalogue)
    for _, (group, entry) in sorted(placed.items()):
        (catalogue.with_id(group.name.ids) or entry).incoming.append(group.places)
    return list(placed.values())


def name_film(entry: Entry, name: FilmName, catalogue: Catalogue) -> Entry:
    """A film known by its id alone may, once named, prove to be one that is there."""
    if name.title and not entry.title and entry.ids and not (entry.people or entry.is_edited):
        same = catalogue.with_title(replace(name, ids=(*name.ids, *entry.ids)))
        if len(same) == 1:
            catalogue.absorb(same[0], entry)
            entry = same[0]
    catalogue.complete(entry, name)
    return entry


def settle_nameless(placed: Sequence[tuple[Group, Entry]], catalogue: Catalogue) -> None:
    """Title new films by their links. Of the rest, only those with an IMDb id can wait for a name."""
    linked = [(name_in_link(entry.ids), entry) for entry in catalogue.entries if not entry.title]
    for name, entry in sorted(linked, key=lambda pair: _fullness(pair[0])):
        name_film(entry, name, catalogue)
    unnamed = {entry for entry in catalogue.entries if not entry.title and not entry.id_of("imdb")}
    lost: dict[int, list[Group]] = defaultdict(list)
    for group, entry in placed:
        if entry in unnamed:
            lost[id(group.batch)].append(group)
    for groups in lost.values():
        batch, ids = groups[0].batch, sorted({group.name.label for group in groups})
        shown = ", ".join(map(quoted, ids[:5])) + (f" and {len(ids) - 5:,} more" if len(ids) > 5 else "")
        remedy = f'--movie "{ids[0]}=Title (Year)"'
        if len(groups) == len(batch.groups) and len(unnamed) == len({entry for _, entry in placed}):
            problem = f"knows its films only by id: {shown}. Name each once, with {remedy},"
            raise InputError(f"{problem} or import a file of titles with it.", batch.path)
        reason = f"film known only by id ({shown}); name each with {remedy}"
        batch.report.skip(reason, count=sum(len(group.places) for group in groups))
    for entry in unnamed:
        catalogue.remove(entry)


def flagged(name: FilmName, options: Options) -> FilmName | None:
    return next((options.movies[key] for key in _keys(name) if key in options.movies), None)


def unused_flags(batches: Sequence[Batch], options: Options) -> set[str]:
    keys = {key for batch in batches for name in batch.groups for key in _keys(name)}
    files = {name.casefold() for b in batches for name in (b.path.name, b.path.stem, str(b.path))}
    return set(options.movies) - keys - files


def _named_by_flags(batches: Sequence[Batch], catalogue: Catalogue, options: Options) -> Iterator[Group]:
    def lacks_title(name: FilmName) -> bool:
        known = catalogue.with_id(name.ids)
        return not (name.title or flagged(name, options) or (known and known.title))

    # Among several files, a plain --movie is for those that cannot name their film.
    needy = [batch for batch in batches if any(map(lacks_title, batch.groups))]
    served = {id(batch) for batch in needy or batches} if options.movie else set()
    for batch in batches:
        open_names = {
            name for name in batch.groups if (lacks_title(name) if needy else not flagged(name, options))
        }
        if id(batch) in served and len({name.label for name in open_names}) > 1:
            example = min(name.label for name in open_names if name.label)
            problem = "holds several films, and --movie does not say which it names."
            raise InputError(f'{problem} Write it like --movie "{example}=Title (Year)".', batch.path)
        for name, places in batch.groups.items():
            given = options.movie if id(batch) in served and name in open_names else flagged(name, options)
            if given:
                same_title = rough_key(given.title) == rough_key(name.title)
                # A number that this make of export gave another film before must not outweigh the flag.
                ids = [known for known in name.ids if not _is_stale(known, given, catalogue)]
                name = FilmName(given.title, given.year or (name.year if same_title else None), tuple(ids))
            yield Group(name, places, batch)
        _describe_film(batch, options.movie if id(batch) in served else None)


def _is_stale(known: FilmId, given: FilmName, catalogue: Catalogue) -> bool:
    holder = catalogue.with_id([known])
    return known.kind.startswith("export-") and bool(holder) and holder not in catalogue.with_title(given)


def _describe_film(batch: Batch, given: FilmName | None) -> None:
    understood = batch.report.understood
    if given:
        understood["film"] = f"{given.label}, from --movie"
    elif "film" not in understood and len(batch.groups) == 1:
        understood["film"] = next(iter(batch.groups)).label


def _keys(name: FilmName) -> list[str]:
    """What --movie may call it."""
    ids = [form for known in name.ids for form in (known.value, known.value.lstrip("0"))]
    return [key.casefold() for key in (*ids, name.number, name.label, name.title) if key]


def _fullness(name: FilmName) -> tuple[bool, bool, bool, bool, str, str]:
    in_one_case = name.title.isupper() or name.title.islower()
    return not name.title, not name.year, name.rough, in_one_case, name.label, str(name.ids)


def _refuse_namesakes(groups: list[Group]) -> None:
    """One title under two numbers, each with several reviews, and no year to tell the films apart."""
    numbers: dict[tuple[int, str], str] = {}
    for group in groups:
        name = group.name
        if name.number and not name.year and len(group.places) > 1:
            other = numbers.setdefault((id(group.batch), exact_key(name.title)), name.number)
            if other != name.number:
                problem = (
                    f"has two films called {quoted(name.title)}, with the ids {other} and {name.number}."
                )
                remedy = f'Give each its year: --movie "{other}={name.title} (Year)".'
                raise InputError(f"{problem} {remedy}", group.batch.path)


def _was(entry: Entry, group: Group, shares_reviews: SharesReviews) -> bool:
    """A folder named after a title and a year leaves no doubt; one named after a title alone does."""
    return entry.slug.endswith(f"-{group.name.year}") or shares_reviews(entry, group.places)


def _find(
    group: Group, catalogue: Catalogue, has_namesakes: bool, shares_reviews: SharesReviews
) -> Entry | None:
    name = group.name
    if (entry := catalogue.with_id(name.ids)) or not name.title:
        return entry
    if not (candidates := catalogue.with_title(name)):
        return next((entry for entry in catalogue.retitled(name) if _was(entry, group, shares_reviews)), None)
    # With two Dunes in the export, the one without a year in the content may be either.
    doubtful = bool(name.year) and has_namesakes and not any(entry.year for entry in candidates)
    if len(candidates) <= 1 and not doubtful:
        return next(iter(candidates), None)
    holders = [entry for entry in candidates if shares_reviews(entry, group.places)]
    holders = holders or [entry for entry in candidates if not entry.year and not name.year]
    if len(holders) == 1 or doubtful:
        return next(iter(holders), None)
    films = " or ".join(sorted(entry.name.label for entry in candidates))
    remedy = f'Say which, with --movie "{name.label}={min(entry.name.label for entry in candidates)}".'
    raise InputError(f"cannot tell whether {quoted(name.label)} is {films}. {remedy}", group.batch.path)
