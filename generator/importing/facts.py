"""Tables of titles and credits with a row a film. They complete the films that are there and create none."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from generator.content.limits import MOST_CREDITS
from generator.errors import InputError
from generator.importing.catalogue import Catalogue, Entry
from generator.importing.columns import film_columns
from generator.importing.conventions import site_of
from generator.importing.credits import CREDIT_ROLES, people_in, year_of_newest_credit
from generator.importing.drafts import short_hash
from generator.importing.film_cells import FilmReader
from generator.importing.headers import FILM_ID_ROLES, Columns, headers_for, plain
from generator.importing.naming import flagged, name_film
from generator.importing.options import Options
from generator.importing.report import Report
from generator.importing.table import Table
from generator.importing.titles import IMDB_ID, FilmId, FilmName
from generator.records import Person
from generator.text.words import fold
from generator.vocabulary import Role

_TMDB_HEADERS = {"originallanguage", "voteaverage", "posterpath"}


@dataclass(frozen=True, slots=True)
class Facts:
    name: FilmName
    people: Sequence[Person] = ()
    keys: tuple[str, ...] = ()
    """Its ids as the file writes them."""
    entered: int | None = None
    """The year in which its credits were last added to, where the file gives that away."""


def holds_facts(table: Table) -> bool:
    columns = film_columns(table)
    has_id = any(role in columns for role in FILM_ID_ROLES)
    has_credits = any(role in columns for role in CREDIT_ROLES)
    if any(headers_for(role, table.headers) for role in ("id", "headline")):
        return False
    key = next((columns[role] for role in (*FILM_ID_ROLES, "film") if role in columns), None)
    values = table.values(key) if key else []
    is_a_row_a_film = "crew" in columns or len(set(values)) > 0.8 * len(values)
    return is_a_row_a_film and (has_credits or ("film" in columns and has_id))


def has_crew(table: Table) -> bool:
    return "crew" in film_columns(table)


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
        kind = "credits" if any(role in film_columns(table) for role in CREDIT_ROLES) else "titles"
        report.facts.append((table.path, kind, apply_facts(found, catalogue, report)))
        if not found and not has_crew(table):
            report.notes.append(f'If {table.path} holds reviews, name their column: --column "text=HEADER".')
        if not found and not options.movies and not set(film_columns(table)) & {"film", "imdb-id"}:
            key = next(iter(table.values(film_columns(table).get("film-id", ""))), "ID")
            problem = f'knows its film by an id that no film here has. Add --movie "{key}=Title (Year)".'
            if len(tables) == 1 and not report.tables:
                raise InputError(problem, table.path)
            report.notes.append(f"{table.path}: {problem}")


def apply_facts(found: Sequence[Facts], catalogue: Catalogue, report: Report) -> int:
    """Gives the number of films that they cover."""
    nameless = {known.value: entry for entry in catalogue.entries if not entry.title for known in entry.ids}
    covered, by_title = set(), defaultdict(list)
    for facts in found:
        by_key = (
            nameless[key] for key in facts.keys if key in nameless and nameless[key] in catalogue.entries
        )
        if entry := catalogue.with_id(facts.name.ids) or next(by_key, None):
            covered.add(_complete(entry, facts, catalogue))
        else:
            candidates = catalogue.with_title(facts.name) if facts.name.title else []
            for entry in candidates:
                by_title[entry].append((facts, len(candidates)))
    for entry, matches in by_title.items():
        if entry in covered:
            continue
        matches = [match for match in matches if entry.year and match[0].name.year == entry.year] or matches
        facts, namesakes = matches[0]
        if namesakes > 1 or len({match.name for match, _ in matches}) > 1:
            remedy = "Give it a year or an imdb_id in its movie.md"
            if facts.keys:
                remedy += f', or say which it is: --movie "{facts.keys[0]}={entry.name.label}"'
            report.notes.append(
                f"{entry.name.label} was not completed: several films have its title. {remedy}."
            )
            continue
        if not (facts.name.year and entry.year):
            if _is_of_a_namesake(facts, entry):
                report.notes.append(f"{entry.name.label} was not completed: the credits are a namesake's.")
                continue
            report.notes.append(
                f"{entry.name.label} was matched by its title alone. Check that it is no remake."
            )
        covered.add(_complete(entry, facts, catalogue))
    return len(covered)


def _is_of_a_namesake(facts: Facts, entry: Entry) -> bool:
    """Credits that bring no year may still be too old for the film, or name another director."""
    theirs, ours = ({fold(p.name) for p in of.people if p.role == Role.DIRECTOR} for of in (facts, entry))
    is_too_old = facts.entered and entry.year and entry.year > facts.entered + 1
    return bool(is_too_old or (theirs and ours and theirs.isdisjoint(ours)))


def _relevant(table: Table, catalogue: Catalogue, options: Options) -> Iterator[Facts]:
    """Only these rows are kept in memory, and only their credits are parsed."""
    columns = film_columns(table)
    reader = FilmReader(table, columns, _site(table, columns))
    held = {known.value for entry in catalogue.entries for known in entry.ids}
    for line, row in table.rows():
        name = reader.read(row, line)
        keys = tuple(filter(None, (*(known.value for known in name.ids), name.number)))
        is_the_one = len(table.sample) == 1 and not name.title and not catalogue.with_id(name.ids)
        if given := flagged(name, options) or (options.movie if is_the_one else None):
            name = replace(given, ids=name.ids)
        if not held.isdisjoint(keys) or (name.title and catalogue.has_title_like(name.title)):
            yield Facts(name, people_in(row, columns, table, line), keys, year_of_newest_credit(row, columns))


def _site(table: Table, columns: Columns) -> str:
    is_tmdb = "crew" in columns or not _TMDB_HEADERS.isdisjoint(map(plain, table.headers))
    return "TMDB" if is_tmdb else site_of(table, columns)


def _complete(entry: Entry, facts: Facts, catalogue: Catalogue) -> Entry:
    lasting = tuple(
        known for known in facts.name.ids if known.kind in ("imdb", "tmdb", "asin") or "link" in known.kind
    )
    entry = name_film(entry, replace(facts.name, ids=lasting), catalogue)
    described = sorted(f"{someone.name}|{someone.role}" for someone in facts.people)
    digest = short_hash("\n".join(described).encode())
    if facts.people and digest not in entry.credits_taken:
        entry.credits_taken.append(digest)
        held = {(fold(name), p.role) for p in entry.people for name in (p.name, *p.aliases)}
        new = [someone for someone in facts.people if (fold(someone.name), someone.role) not in held]
        entry.people += new[: max(0, MOST_CREDITS - len(entry.people))]
    return entry
