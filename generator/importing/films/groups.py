"""A table's reviews by film, under the names that --movie gives them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.errors import InputError
from generator.importing.films.catalogue import Catalogue
from generator.importing.options import Options
from generator.importing.report import TableReport
from generator.importing.titles import FilmName, rough_key


@dataclass(frozen=True, slots=True)
class Group:
    """The reviews of one film in one table."""

    name: FilmName
    places: Sequence[int]
    """In the spool."""
    report: TableReport
    may_be_cut: bool
    """The file ends in a row of this name, without a line end."""
    exported: FilmName | None = None
    """What the rows call it, where the user has said otherwise."""


def named_groups(batches: Sequence[list[Group]], options: Options, catalogue: Catalogue) -> Iterator[Group]:
    def lacks_title(name: FilmName) -> bool:
        known = catalogue.with_id(name.ids)
        return not (name.title or flagged(name, options) or (known and known.title))

    # Among several files, a plain --movie is for those that cannot name their film.
    is_needed = any(lacks_title(group.name) for batch in batches for group in batch)
    is_open = lacks_title if is_needed else lambda name: not flagged(name, options)
    for batch in filter(None, batches):
        served = {group.name for group in batch if options.movie and is_open(group.name)}
        report = batch[0].report
        if len(labels := {name.label for name in served}) > 1:
            problem = "holds several films, and --movie does not say which it names. Write it like"
            raise InputError(f'{problem} --movie "{max(labels)}=Title (Year)".', report.path)
        for group in batch:
            given = options.movie if group.name in served else flagged(group.name, options)
            yield replace(group, name=renamed(group.name, given), exported=group.name) if given else group
        if served and options.movie:
            report.understood["film"] = f"{options.movie.label}, from --movie"
        elif len(batch) == 1:
            report.understood.setdefault("film", batch[0].name.label)


def flagged(name: FilmName, options: Options) -> FilmName | None:
    return next((options.movies[key] for key in flag_keys(name) if key in options.movies), None)


def flag_keys(name: FilmName) -> list[str]:
    """What --movie may call it."""
    ids = [form for known in name.ids for form in (known.value, known.value.lstrip("0"))]
    return [key.casefold() for key in (*ids, name.number, name.label, name.spelt_out, name.title) if key]


def renamed(name: FilmName, given: FilmName) -> FilmName:
    year = name.year if rough_key(given.title) == rough_key(name.title) else None
    return FilmName(given.title, given.year or year, name.ids, people=name.people)
