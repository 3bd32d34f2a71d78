"""IMDb's title.basics, title.principals and name.basics, streamed: only the rows of our films are kept."""

from collections import defaultdict
from collections.abc import Mapping, Set
from dataclasses import replace

from generator.errors import InputError
from generator.importing.films.catalogue import Catalogue
from generator.importing.films.credits import in_order, person
from generator.importing.films.facts import Facts, apply_facts
from generator.importing.formats.table import Rows, Table, cell
from generator.importing.report import Report
from generator.importing.sites.nested import list_in
from generator.importing.titles import FilmId, FilmName, read_title, rough_key, year_in

TITLES, PRINCIPALS, NAMES = "title.basics", "title.principals", "name.basics"
_HEADERS = {
    TITLES: {"tconst", "primarytitle", "startyear"},
    PRINCIPALS: {"tconst", "nconst", "category"},
    NAMES: {"nconst", "primaryname"},
}
# Where a feature, a short and an episode share a title and a year, the feature is the one reviewed.
_FEATURE = "movie"
_MATCHED_BY_TITLE = (_FEATURE, "tvMovie", "video", "tvMiniSeries", "tvSeries", "tvSpecial", "short", "")


def dump_kind(table: Table) -> str | None:
    return next((kind for kind, needed in _HEADERS.items() if all(map(table.header, needed))), None)


def apply_titles(table: Table, catalogue: Catalogue, report: Report) -> None:
    key, kind, year = map(table.header, ("tconst", "titletype", "startyear"))
    title, original = map(table.header, ("primarytitle", "originaltitle"))
    ids = {entry.id_of("imdb") for entry in catalogue.entries} - {""}
    years = {str(entry.year or "") for entry in catalogue.entries if not entry.id_of("imdb")}
    found, by_title = [], defaultdict(list)
    for _, row in table.rows() if years else _rows_of(table, key, ids):
        if row.get(key) in ids:
            found.append(Facts(_name(row[key], str(row.get(title, "")), cell(row, year))))
        elif (row.get(kind) or "") in _MATCHED_BY_TITLE and ("" in years or str(row.get(year)) in years):
            for spelling in {str(row.get(title) or ""), str(row.get(original) or "")}:
                if catalogue.titled_like(spelling):
                    name = _name(row[key], spelling, cell(row, year))
                    by_title[rough_key(spelling)].append((row.get(kind) == _FEATURE, name))
    for names in by_title.values():
        feature_years = {name.year for is_feature, name in names if is_feature}
        for is_feature, name in names:
            dated = any(entry.year == name.year for entry in catalogue.with_title(name))
            if is_feature or not feature_years or (dated and name.year not in feature_years):
                found.append(Facts(name, keys=(name.ids[0].value,)))
    report.facts.append((table.path, "titles", apply_facts(found, catalogue, report)))


def apply_credits(dumps: Mapping[str, Table], catalogue: Catalogue, report: Report) -> None:
    if PRINCIPALS not in dumps or NAMES not in dumps:
        [given] = dumps.keys() - {TITLES}
        problem = f"credits need both {PRINCIPALS}.tsv and {NAMES}.tsv. Name both in the same command."
        raise InputError(problem, dumps[given].path)
    principals, people = dumps[PRINCIPALS], dumps[NAMES]
    key, order, who, job, parts = map(principals.header, "tconst ordering nconst category characters".split())
    ids = {entry.id_of("imdb") for entry in catalogue.entries} - {""}
    credits = [row for _, row in _rows_of(principals, key, ids)]
    credits.sort(key=lambda row: cell(row, order).zfill(4))
    person_key, name = map(people.header, ("nconst", "primaryname"))
    named = _rows_of(people, person_key, {cell(row, who) for row in credits})
    names = {row[person_key]: cell(row, name) for _, row in named}
    by_film = defaultdict(list)
    for row in credits:
        character = " / ".join(map(str, list_in(cell(row, parts)) or ()))
        if someone := person(names.get(cell(row, who), ""), cell(row, job), character):
            by_film[row[key]].append(someone)
    found = [
        Facts(FilmName(ids=(FilmId("imdb", film),), people=in_order(cast))) for film, cast in by_film.items()
    ]
    report.facts.append((principals.path, "credits", apply_facts(found, catalogue, report)))
    if TITLES not in dumps and not all(entry.id_of("imdb") for entry in catalogue.entries):
        report.notes.append(f"Films without an imdb_id got no credits. Import {TITLES}.tsv too.")


def _rows_of(table: Table, key: str, wanted: Set[str]) -> Rows:
    if not wanted:
        return iter(())
    if table.rows_starting_with and table.headers[0] == key:
        return table.rows_starting_with(wanted)
    return ((line, row) for line, row in table.rows() if row.get(key) in wanted)


def _name(imdb_id: str, title: str, year: str) -> FilmName:
    return replace(read_title(title[:1000]), year=year_in(year), ids=(FilmId("imdb", imdb_id),))
