"""Turn the catalogue's changes into files."""

from collections.abc import Mapping
from pathlib import Path

from generator.content.movies import MOVIE_FILE
from generator.content.reviews import LINES_FILE, review_files
from generator.importing.catalogue import Entry
from generator.importing.drafts import Spool, Trust, make_draft
from generator.importing.movie_file import movie_file, new_text, updated_text
from generator.importing.report import Report
from generator.importing.shelf import Shelf, stored_reviews
from generator.importing.staging import Staging

_MOVED = -2
"""The batch of reviews that come from another folder."""


def write_film(
    entry: Entry,
    before: Mapping[str, Entry],
    movies: Path,
    spool: Spool,
    stage: Staging | None,
    report: Report,
) -> None:
    """`before` holds the films as they were read, by slug. Without `stage`, only the report is filled."""
    folder = None if entry.is_new else movies / entry.slug
    if folder is None:
        report.new_films.append((entry.name.label, entry.slug))
        if stage:
            stage.write(entry.slug, MOVIE_FILE, [new_text(entry)])
    elif _described(entry) != _described(before[entry.slug]):
        report.completed_films.append((entry.name.label, entry.slug))
        text = updated_text(folder, before[entry.slug], entry)
        if stage:
            stage.write(entry.slug, movie_file(folder).name, [text])
    if not entry.incoming and not entry.absorbed:
        return
    shelf = Shelf(spool, folder)
    for other in entry.absorbed:
        for fields, _ in stored_reviews(movies / other.slug):
            shelf.take(
                spool.put(tuple(make_draft(fields, Trust.FULL if fields.get("id") else Trust.NONE, _MOVED)))
            )
        report.notes.append(f"{other.slug} is {entry.name.label}, so its reviews move to {entry.slug}.")
        if stage:
            stage.remove(other.slug)
    # In the order of the files and their rows, so that the latest wording of a review stands.
    for place in sorted(place for places in entry.incoming for place in places):
        if (batch := shelf.take(place)) is not None and batch != _MOVED:
            report.tables[batch].skip("the same review again")
    changed = False
    for batch, outcome in shelf.outcomes():
        changed |= outcome != "already there"
        if batch != _MOVED:
            report.tables[batch].outcomes[outcome] += 1
    names = [path.name for path in review_files(folder) if path.parent == folder] if folder else []
    report.starts_republishing |= changed and not names
    if stage and changed:
        stage.write(entry.slug, next(iter(names), LINES_FILE), (f"{line}\n" for line in shelf.lines()))


def _described(entry: Entry) -> tuple[object, ...]:
    return entry.name, entry.people, entry.credits_taken
