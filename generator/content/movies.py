"""The folders of content/movies."""

import difflib
import re
import unicodedata
from dataclasses import replace
from pathlib import Path

from generator.content.corrections import read_corrections
from generator.content.fields import Fields, Warn, ignore, quoted
from generator.content.frontmatter import read_front_matter
from generator.content.limits import MOST_CREDITS, MOST_POSTER_BYTES
from generator.content.reviews import LINES_FILE, TYPED_FOLDER, read_reviews, review_files
from generator.content.starter import is_starter
from generator.content.strays import (
    PICTURE_SUFFIXES,
    is_named_like_settings,
    refuse_excerpts,
    refuse_exports,
    stray_settings,
)
from generator.content.textfile import entries, folded, reading
from generator.errors import InputError
from generator.records import Film, Movie, Person
from generator.text.missing import is_no_value
from generator.vocabulary import ROLES

MOVIE_FILE = "movie.md"
POSTER_FILES = tuple(f"poster{suffix}" for suffix in PICTURE_SUFFIXES)

_CREDIT = "{name: Robert Shaw, role: actor}"
_CORRECTION = re.compile(
    r"^ *(?:corrections?:\s*[-\[{]\s*\{?|- *\{) *(?:review|quote|hide|person) *:", re.I | re.M
)
_UNPORTABLE = re.compile(
    r'[<>:"\\|?*\x00-\x1f\ud800-\udfff]|[. ]$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)', re.I
)
_IMDB_ID = re.compile(r"\btt\d{1,10}\b", re.I)
_WIKIDATA_ID = re.compile(r"\bQ\d{1,12}\b", re.I)


def movie_folders(content: Path) -> list[Path]:
    """Every film's folder, in order of name. Content without one is refused."""
    if not content.is_dir():
        raise InputError("there is no such folder. Name your content folder, or run `sitegen init`.", content)
    movies = content / "movies"
    listed = entries(movies) if movies.is_dir() else []
    folders = [path for path in listed if path.is_dir()]
    refuse_exports([*entries(content), *listed])
    for loose in listed:
        if loose.suffix.lower() == ".md" and loose.is_file() and loose.stem.lower() != "readme":
            raise InputError(
                f"a film needs a folder of its own. Move it to {loose.stem}/{MOVIE_FILE}.", loose
            )
    for hidden in movies.glob(f".*/{MOVIE_FILE}"):
        raise InputError(
            "a film's folder cannot start with a dot, as hosts hide it. Rename it.", hidden.parent
        )
    if not folders:
        raise InputError(f"holds no films. Run `sitegen import FILE`, or add <name>/{MOVIE_FILE}.", movies)
    _check_names(folders)
    # The made-up film of a new project gives way to the first real one.
    return sorted([folder for folder in folders if not is_starter(folder)] or folders, key=slug_of)


def slug_of(folder: Path) -> str:
    """macOS may spell an accent in a file name as two characters; the URL must not depend on that."""
    return unicodedata.normalize("NFC", folder.name)


def read_movie(folder: Path, warn: Warn = ignore) -> Movie:
    return replace(describe_movie(folder)[0], reviews=read_reviews(folder, warn))


def describe_movie(folder: Path) -> tuple[Movie, Fields]:
    """The film without its reviews, and the front matter that it was read from."""
    described, poster = _own_files(folder)
    fields, introduction = read_front_matter(described)
    if not (title := fields.label("title")):
        problem = 'the film has no title. Start the file with three lines: ---, title: "Its title", ---'
        raise fields.error(problem, "title")
    refuse_excerpts(fields)
    _refuse_stray_corrections(fields, introduction)
    movie = Movie(
        slug=slug_of(folder),
        film=Film(title, _people(fields)),
        year=_year(fields),
        imdb_id=_imdb_id(fields),
        introduction=introduction.strip(),
        corrections=read_corrections(fields),
        poster=poster,
        wikidata=_wikidata(fields),
        on_wikidata=fields.label("wikidata").lower() != "none",
        reviews=(),
    )
    return movie, fields


def movie_files(folder: Path) -> list[Path]:
    """Every file that `read_movie` would read or publish."""
    return [*filter(None, _own_files(folder)), *review_files(folder)]


def _own_files(folder: Path) -> tuple[Path, Path | None]:
    files = {path.name.lower(): path for path in entries(folder)}
    known = (MOVIE_FILE, LINES_FILE, TYPED_FOLDER, *POSTER_FILES)
    others = [path for name, path in files.items() if name not in known]
    refuse_exports(others)
    if MOVIE_FILE not in files:
        raise InputError(
            "is missing. Add it with the film's title, or remove the folder.", folder / MOVIE_FILE
        )
    for path in others:
        if is_named_like_settings(path):
            raise stray_settings(path, folder.parent.parent)
        if path.name.lower().startswith("correction"):
            raise InputError(f"would not be read. Corrections belong in {MOVIE_FILE}.", path)
        if path.name.lower().startswith("review"):
            raise InputError(
                f"would not be read. Reviews belong in {LINES_FILE} or {TYPED_FOLDER}/*.md.", path
            )
    poster = next((files[name] for name in POSTER_FILES if name in files), None)
    if poster:
        _check_poster(poster)
    return files[MOVIE_FILE], poster


def _check_poster(poster: Path) -> None:
    # It is copied as it is, so a link could publish any file of the machine that builds.
    if poster.is_symlink() or not poster.is_file():
        raise InputError("must be an image file, not a link or a folder. Copy the image here.", poster)
    with reading(poster):
        if poster.stat().st_size > MOST_POSTER_BYTES:
            raise InputError(f"is larger than {MOST_POSTER_BYTES:,} bytes. Scale it down.", poster)


def _refuse_stray_corrections(fields: Fields, introduction: str) -> None:
    """Other keys are ignored, but a correction that is passed over publishes what it was to hide."""
    for entry in (fields, *fields.mappings("people", _CREDIT)):
        for key in entry.values:
            near = key in ("hide", "quote") or difflib.get_close_matches(key, ["corrections"], cutoff=0.8)
            if near and not (entry is fields and key == "corrections"):
                problem = (
                    f'{quoted(key)} would not be read. List corrections under "corrections:", at the margin.'
                )
                raise entry.error(problem, key)
    if _CORRECTION.search(introduction):
        raise InputError(
            "corrections below the second --- would be published. Move them above it.", fields.path
        )


def _check_names(folders: list[Path]) -> None:
    seen: dict[str, Path] = {}
    for folder in folders:
        if _UNPORTABLE.search(folder.name):
            raise InputError("Windows cannot hold a folder of this name. Rename it, like jaws-1975.", folder)
        if (other := seen.setdefault(folded(folder.name), folder)) != folder:
            raise InputError(f"is the same folder as {other.name} on macOS and Windows. Rename one.", folder)


def _people(fields: Fields) -> tuple[Person, ...]:
    credits = fields.mappings("people", _CREDIT)
    if len(credits) > MOST_CREDITS:
        raise fields.error(f"there are over {MOST_CREDITS:,} people. Keep those whom reviews name.", "people")
    return tuple(dict.fromkeys(map(read_person, credits)))


def read_person(credit: Fields) -> Person:
    if not (name := credit.label("name")):
        raise credit.error('a person has no "name". Add it.')
    if not (role := credit.choice("role", ROLES)):
        raise credit.error(f'{quoted(name)} has no "role". Use one of: {", ".join(ROLES)}.')
    return Person(
        name, role, " / ".join(credit.labels("character")), credit.labels("aliases"), _wikidata(credit)
    )


def _year(fields: Fields) -> int | None:
    year = fields.whole_number("year")
    if year is not None and not 1800 <= year <= 2200:
        raise fields.error(f"{year} is not the year of a film. Write it like 1975.", "year")
    return year


def _imdb_id(fields: Fields) -> str:
    if not (text := fields.label("imdb_id")):
        return ""
    if not (found := _IMDB_ID.search(f"tt{text.zfill(7)}" if text.isdigit() else text)):
        raise fields.error(f"{quoted(text)} is not an IMDb id. Write it like tt0073195.", "imdb_id")
    return found[0].lower()


def _wikidata(fields: Fields) -> str:
    if is_no_value(text := fields.label("wikidata")):
        return ""
    if not (found := _WIKIDATA_ID.search(text)):
        raise fields.error(f"{quoted(text)} is not a Wikidata id. Write it like Q189505.", "wikidata")
    return found[0].upper()
