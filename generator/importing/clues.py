"""What a column's values give away about its role."""

from collections import Counter, defaultdict
from collections.abc import Collection

from generator.content.ratings import plain_number
from generator.importing.headers import FILM_ID_ROLES, Columns, plain
from generator.importing.table import Table, cell, written
from generator.importing.titles import read_title

_FIRST_YEAR_ONLINE = "1998"


def rates_the_film(table: Table, columns: Columns) -> bool:
    """A film's average, copied onto each of its reviews, is nobody's rating."""
    groups = by_film(table, columns, columns["rating"])
    if any(len(set(ratings)) > 1 for ratings in groups):
        return False
    is_average = any((plain_number(ratings[0]) or 0) % 0.5 for ratings in groups if len(ratings) > 1)
    return is_average or plain(columns["rating"]).startswith(("movie", "film"))


def dates_the_review(table: Table, columns: Columns) -> bool:
    """Taken for the film's, it would make a remake of every year's reviews."""
    groups = by_film(table, columns, columns["year"])
    varied = sum(len(set(years)) > 2 and min(years) >= _FIRST_YEAR_ONLINE for years in groups)
    return plain(columns["year"]) == "year" and 2 * varied > len(groups)


def by_film(table: Table, columns: Columns, header: str) -> list[list[str]]:
    film = next((columns[role] for role in ("film", *FILM_ID_ROLES) if columns.get(role)), None)
    groups = defaultdict(list)
    for row in table.sample:
        if value := cell(row, header):
            groups[cell(row, film)].append(value)
    return list(groups.values())


def names_film(columns: Columns) -> bool:
    return any(columns.get(role) for role in ("film", *FILM_ID_ROLES))


def is_one_a_review(table: Table, columns: Columns, header: str) -> bool:
    rows = {(cell(row, header), cell(row, columns["text"])) for row in table.sample if cell(row, header)}
    return len({value for value, _ in rows}) > 0.6 * len(rows)


def is_prose(values: list[str]) -> bool:
    return 2 * sum(value.count(" ") >= 4 for value in values) > len(values)


def are_row_numbers(values: list[str]) -> bool:
    """Also after the rows were sorted or filtered."""
    numbers = _whole_numbers(values)
    return bool(numbers) and min(numbers) <= len(values) and 2 * len(numbers) > len(values)


def count_up(values: list[str]) -> bool:
    """A site's own ids have wide gaps. Numbers that have none may be given out anew by each export."""
    numbers = _whole_numbers(values)
    return len(numbers) > 1 and max(numbers) - min(numbers) < 2 * len(numbers)


def are_film_numbers(values: Collection[str]) -> bool:
    """True of 19995, and not of a few films such as 1941 and 300."""
    numbers = _whole_numbers(values)
    return len(numbers) > 4 or max(numbers, default=0) > 9999


def may_be_one_film(table: Table, columns: Columns) -> bool:
    return len(table.sample) > 3 and len(set(table.values(columns["year"]))) == 1


def tells_release_year(table: Table, columns: Columns) -> bool:
    """Whether there is a year that cannot be the review's own: reviews on the web are younger."""
    if not (header := columns.get("year")):
        return False
    years = table.values(header)
    return (
        plain(header) != "year" or "date" in columns or any(year[:4] < _FIRST_YEAR_ONLINE for year in years)
    )


def reads_as_films(table: Table, columns: Columns, header: str) -> bool:
    """Headlines repeat now and then; films' titles do so as a rule, or come with a year."""
    reviews = {(cell(row, header), cell(row, columns["text"])): None for row in table.sample}
    values = [title for title, _ in reviews if title]
    repeated = sum(count for count in Counter(values).values() if count > 1)
    return have_years(values) or (3 * len(set(values)) <= 2 * len(values) and repeated >= 0.6 * len(values))


def have_years(titles: list[str]) -> bool:
    return 2 * sum(read_title(title[:300]).year is not None for title in titles[:100]) > len(titles[:100])


def repeats_film(table: Table, columns: Columns, header: str) -> bool:
    return all(written(row, header) == written(row, columns.get("film")) for row in table.sample)


def _whole_numbers(values: Collection[str]) -> set[int]:
    """None of them, unless all are."""
    return set(map(int, values)) if all(v.isdecimal() and len(v) < 10 for v in values) else set()
