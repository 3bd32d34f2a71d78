"""Tables of titles and credits with a row a film. They complete the films that are there and create none."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.errors import InputError
from generator.importing.films.catalogue import Catalogue, Entry, same_director
from generator.importing.films.cells import FilmReader
from generator.importing.films.credits import people_in, year_of_newest_credit
from generator.importing.films.groups import flagged
from generator.importing.formats.table import Table
from generator.importing.headers import CREDIT_ROLES, FILM_ID_ROLES, Columns, headers_for
from generator.importing.options import Options
from generator.importing.report import Report
from generator.importing.sites.columns import film_columns
from generator.importing.sites.known import site_of_films
from generator.importing.titles import IMDB_ID, FilmId, FilmName


@dataclass(frozen=True, slots=True)
class Facts:
    name: FilmName
    keys: tuple[str, ...] = ()
    """Its ids as the file writes them."""
    entered: int | None = None
    """The year in which its credits were last added to, where the file gives that away."""


def holds_facts(table: Table) -> bool:
    columns = _columns(table)
    has_id = any(role in columns for role in FILM_ID_ROLES)
    has_credits = any(role in columns for role in CREDIT_ROLES)
    if any(headers_for(role, table.headers) for role in ("id", "headline")):
        return False
    if headers_for("writer", table.headers) and not has_credits:  # Members have ids and names too.
        return False
    key = next((columns[role] for role in (*FILM_ID_ROLES, "film") if role in columns), None)
    values = table.values(key) if key else []
    is_a_row_a_film = "crew" in columns or len(set(values)) > 0.8 * len(values)
    return is_a_row_a_film and (has_credits or ("film" in columns and has_id))


def has_crew(table: Table) -> bool:
    return "crew" in _columns(table)


def apply_flags(options: Options, catalogue: Catalogue) -> None:
    """--movie "tt0073195=Jaws (1975)" completes the film that has either the id or the name."""
    for key, name in options.movies.items():
        if IMDB_ID.fullmatch(key):
            apply_facts([Facts(replace(name, ids=(FilmId("imdb", key),)))], catalogue, Report())


def apply_tables(tables: Sequence[Table], catalogue: Catalogue, options: Options, report: Report) -> None:
    """Titles go first: they may name a film, or give the year that its credits lack."""
    years: dict[str, int] = {}
    for table in sorted(tables, key=has_crew):
        found = list(_relevant(table, catalogue, options))
        years |= {key: facts.name.year for facts in found for key in facts.keys if facts.name.year}
        for n, facts in enumerate(found):
            year = facts.name.year or next((years[key] for key in facts.keys if key in years), None)
            found[n] = replace(facts, name=replace(facts.name, year=year))
        kind = "credits" if any(role in _columns(table) for role in CREDIT_ROLES) else "titles"
        report.facts.append((table.path, kind, apply_facts(found, catalogue, report)))
        if not found and not has_crew(table):
            report.notes.append(f'If {table.path} holds reviews, name their column: --column "text=HEADER".')
        if not found and not options.movies and not set(_columns(table)) & {"film", "imdb-id"}:
            key = next(iter(table.values(_columns(table).get("film-id", ""))), "ID")
            problem = f'knows its film by an id that no film here has. Add --movie "{key}=Title (Year)".'
            if len(tables) == 1 and not report.tables:
                raise InputError(problem, table.path)
            report.notes.append(f"{table.path}: {problem}")


def apply_facts(found: Sequence[Facts], catalogue: Catalogue, report: Report) -> int:
    """Gives the number of films that they cover."""
    nameless = {known.value: entry for entry in catalogue.entries if not entry.title for known in entry.ids}
    covered, by_title = set(), defaultdict(list)
    for facts in found:
        by_key = (entry for entry in map(nameless.get, facts.keys) if entry in catalogue.entries)
        if entry := catalogue.with_id(facts.name.ids) or next(by_key, None):
            covered.add(_complete(entry, facts, catalogue))
        else:
            candidates = catalogue.with_title(replace(facts.name, people=())) if facts.name.title else []
            for entry in candidates:
                by_title[entry].append((facts, len(candidates)))
    for entry, matches in by_title.items():
        if entry in covered:
            continue
        matches = [match for match in matches if entry.year and match[0].name.year == entry.year] or matches
        facts, namesakes = matches[0]
        if namesakes > 1 or len({(match.name.year, match.name.ids) for match, _ in matches}) > 1:
            remedy = "Give it a year or an imdb_id in its movie.md"
            if facts.keys:
                remedy += f', or say which it is: --movie "{facts.keys[0]}={entry.name.label}"'
            report.notes.append(
                f"{entry.name.label} was not completed: several films have its title. {remedy}."
            )
            continue
        if not (facts.name.year and entry.year):
            is_too_old = facts.entered and entry.year and entry.year > facts.entered + 1
            if is_too_old or same_director(entry.name, facts.name) is False:
                report.notes.append(f"{entry.name.label} was not completed: the credits are a namesake's.")
                continue
            report.notes.append(
                f"{entry.name.label} was matched by its title alone. Check that it is no remake."
            )
        covered.add(_complete(entry, facts, catalogue))
    return len(covered)


def _relevant(table: Table, catalogue: Catalogue, options: Options) -> Iterator[Facts]:
    """Only these rows are kept in memory, and only their credits are parsed."""
    columns = _columns(table)
    reader = FilmReader(table, columns, site_of_films(table))
    held = {known.value for entry in catalogue.entries for known in entry.ids}
    for line, row in table.rows():
        name = reader.name(row)
        keys = tuple(filter(None, (*(known.value for known in name.ids), name.number)))
        is_the_one = len(table.sample) == 1 and not name.title and not catalogue.with_id(name.ids)
        if given := flagged(name, options) or (options.movie if is_the_one else None):
            name = replace(given, ids=name.ids)
        if not held.isdisjoint(keys) or (name.title and catalogue.titled_like(name.title)):
            name = replace(name, people=people_in(row, columns, table, line))
            yield Facts(name, keys, year_of_newest_credit(row, columns))


def _columns(table: Table) -> Columns:
    return film_columns(table, site_of_films(table))


def _complete(entry: Entry, facts: Facts, catalogue: Catalogue) -> Entry:
    """An export's own numbers for its films mean nothing later."""
    lasting = (known for known in facts.name.ids if not known.kind.startswith(("export-", "id")))
    return catalogue.complete(entry, replace(facts.name, ids=tuple(lasting)))
