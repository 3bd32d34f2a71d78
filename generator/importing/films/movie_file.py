"""Read movie.md, write a new one, and add to one that is there."""

import json
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from generator.content.editing import FrontMatterEditor, needs_quotes
from generator.content.fields import plain_key
from generator.content.movies import MOVIE_FILE, describe_movie
from generator.content.reviews import LINES_FILE
from generator.content.textfile import entries, read_text
from generator.importing.films.catalogue import Entry
from generator.importing.titles import FilmId
from generator.records import Person
from generator.vocabulary import ROLES

_KEY_OF_ID = {"imdb": "imdb_id", "wikidata": "wikidata"}


def read_entry(folder: Path) -> Entry:
    movie, fields = describe_movie(folder)
    ids = [FilmId(kind, value) for kind, key in _KEY_OF_ID.items() if (value := getattr(movie, key))]
    ids += [FilmId(*text.split(":", 1)) for text in fields.labels("source_ids") if ":" in text]
    title = "" if movie.film.title == movie.imdb_id else movie.film.title
    taken = list(fields.labels("credits_imported"))
    entry = Entry(title, movie.year, ids, list(movie.film.people), taken, folder.name)
    entry.stored, entry.is_edited = entry.state, partial(_is_edited, folder)
    return entry


def _is_edited(folder: Path) -> bool:
    entry = read_entry(folder)
    holds_more = not {MOVIE_FILE, LINES_FILE}.issuperset(path.name for path in folder.iterdir())
    typed, plain = (set(text.splitlines()) for text in (read_text(movie_file(folder)), new_text(entry)))
    return holds_more or typed != plain or bool(entry.people and not entry.credits_taken)


def movie_file(folder: Path) -> Path:
    return next(path for path in entries(folder) if path.name.lower() == MOVIE_FILE)


def new_text(entry: Entry) -> str:
    """Written directly: an editor of YAML takes a hundred times as long, and there may be thousands."""
    lines = [f"{key}: {_written(value)}" for key, value in _values(entry).items() if value]
    for key, items in _lists(entry).items():
        lines += [f"{key}:", *(f"  - {_written(item)}" for item in items)] if items else []
    return "\n".join(["---", *lines, "---\n"])


def updated_bytes(folder: Path, after: Entry) -> bytes:
    before, editor, above = read_entry(folder), FrontMatterEditor(movie_file(folder)), ""
    for key, value in _values(after).items():
        if value != _values(before)[key]:
            editor.set(key, value, after=above)
        above = key if value else above
    credits = describe_movie(folder)[1].mappings("people", "")
    typed = [(credit.label("name"), credit.choice("role", ROLES)) for credit in credits]
    for old, new in zip(before.people, after.people, strict=False):
        if changes := {key: value for key, value in _credit(new).items() if value != getattr(old, key)}:
            editor.update("people", typed.index((old.name, old.role)), changes)
    for index, correction in reversed(list(enumerate(corrections_in(folder)))):
        if name := after.corrected_ids.get(str(correction.get("review"))):
            editor.update("corrections", index, {"review": name})
        elif name is not None:
            editor.remove("corrections", index)
    for key, items in _lists(after).items():
        held = _lists(before)[key]
        for item in items[len(held) :] if key == "people" else [item for item in items if item not in held]:
            editor.append(key, item)
    for stale in set(_lists(before)["source_ids"]) - set(_lists(after)["source_ids"]):
        editor.remove("source_ids", editor.items("source_ids").index(stale))
    return editor.result()


def corrections_in(folder: Path) -> list[dict[str, object]]:
    corrections = FrontMatterEditor(movie_file(folder)).items("corrections")
    return [{plain_key(key): value for key, value in entry.items() if value} for entry in corrections]


def _values(entry: Entry) -> dict[str, object]:
    ids = {key: entry.id_of(kind) for kind, key in _KEY_OF_ID.items()}
    return {"title": entry.title or entry.id_of("imdb"), "year": entry.year, **ids}


def _lists(entry: Entry) -> dict[str, list[object]]:
    return {
        "source_ids": [":".join(known) for known in entry.ids if known.kind not in _KEY_OF_ID],
        "credits_imported": [*entry.credits_taken],
        "people": [*map(_credit, entry.people)],
        "corrections": [*entry.corrections],
    }


def _credit(person: Person) -> dict[str, str]:
    fields = {key: str(getattr(person, key)) for key in ("name", "role", "character", "wikidata")}
    return {key: value for key, value in fields.items() if value}


def _written(value: object) -> str:
    if isinstance(value, Mapping):
        return f"{{{', '.join(f'{key}: {_written(inner)}' for key, inner in value.items())}}}"
    if isinstance(value, int) or (isinstance(value, str) and not needs_quotes(value)):
        return str(value)
    return "".join(
        c if c.isprintable() else f"\\U{ord(c):08x}" for c in json.dumps(value, ensure_ascii=False)
    )
