"""Complete the films of a content folder from a source other than a file, by import's own merging."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.content.editing import FrontMatterEditor
from generator.importing.catalogue import Catalogue
from generator.importing.facts import Facts, _complete
from generator.importing.movie_file import movie_file, read_entry
from generator.importing.run import _locked
from generator.importing.titles import FilmId, FilmName
from generator.records import Person


@dataclass(frozen=True, slots=True)
class Found:
    """What a source knows of one film."""

    title: str = ""
    year: int | None = None
    imdb_id: str = ""
    wikidata: str = ""
    people: tuple[Person, ...] = ()
    """An actor with several characters may be listed once for each."""


def complete_films(content: Path, found: Mapping[str, Found], dry_run: bool = False) -> list[str]:
    """Fill in what each film lacks, by the name of its folder, and give the folders that changed."""
    changed = []
    with _locked(content):
        for slug, film in found.items():
            before, entry = (read_entry(content / "movies" / slug) for _ in range(2))
            ids = (FilmId("imdb", film.imdb_id),) if film.imdb_id else ()
            _complete(entry, Facts(FilmName(film.title, film.year, ids), film.people), Catalogue([entry], ()))
            editor = FrontMatterEditor(path := movie_file(content / "movies" / slug))
            if entry.title != before.title:
                editor.set("title", entry.title)
            if entry.year != before.year:
                editor.set("year", entry.year, after="title")
            if entry.ids != before.ids:
                editor.set("imdb_id", film.imdb_id, after="year")
            if film.wikidata and not editor.items("wikidata"):
                editor.set("wikidata", film.wikidata, after="imdb_id")
            for digest in entry.credits_taken[len(before.credits_taken) :]:
                editor.append("credits_imported", digest)
            for new in entry.people[len(before.people) :]:
                credit = {
                    "name": new.name,
                    "role": new.role,
                    "character": new.character,
                    "wikidata": new.wikidata,
                }
                editor.append("people", {key: value for key, value in credit.items() if value})
            if editor.result() != path.read_bytes():
                changed.append(slug)
                if not dry_run:
                    path.write_bytes(editor.result())
    return changed
