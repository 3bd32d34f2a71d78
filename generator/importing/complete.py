"""Complete the films of a content folder from a source other than a file, by import's own merging."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.files import write_whole
from generator.importing.films.catalogue import Catalogue
from generator.importing.films.credits import in_order
from generator.importing.films.movie_file import movie_file, read_entry, updated_bytes
from generator.importing.merge.staging import locked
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
    with locked(content):
        for slug, film in found.items():
            entry = read_entry(folder := content / "movies" / slug)
            ids = (FilmId("imdb", film.imdb_id), FilmId("wikidata", film.wikidata))
            name = FilmName(
                film.title, film.year, tuple(i for i in ids if i.value), people=in_order(film.people)
            )
            if Catalogue([entry]).complete(entry, name).state != entry.stored:
                changed.append(slug)
                if not dry_run:
                    write_whole(movie_file(folder), updated_bytes(folder, entry))
    return changed
