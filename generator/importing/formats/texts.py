"""Folders with a review a file, and Stanford's aclImdb among them."""

import re
import tomllib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from generator.content.fields import Fields, plain_key
from generator.content.frontmatter import read_front_matter
from generator.errors import InputError
from generator.importing.file_names import film_in_brackets, film_of_file, likely_film
from generator.importing.formats.documents import flatten
from generator.importing.formats.files import Export
from generator.importing.formats.table import MARKDOWN, NAMED_AFTER, Row, Rows, Table, sampled
from generator.importing.formats.visibility import marked_post
from generator.importing.titles import IMDB_ID, FilmName, capitalised

MARKDOWN_SUFFIXES = (".md", ".markdown", ".mdx")
TEXT_SUFFIXES = (".txt", ".text", *MARKDOWN_SUFFIXES)
FILE_NAME = "file name"
_STANFORD_FILE = re.compile(r"(\d+)_(\d+)\.txt")
_TOML = re.compile(r"\s*\+\+\+[ \t]*\n(.*?)^\+\+\+[ \t]*$(.*)", re.S | re.M)
# Zola and Hugo keep a blog's own keys in tables of these names.
_TABLE = re.compile(r"^(?:extra|params|taxonomies)\.(?:(?:movie|film|review)\.(?!title|name))?")


def read_texts(folder: Export, names: Sequence[str], may_be_film: bool) -> Table:
    """The film is the one that the folder is named after, or else each file."""
    folder_name = folder.location.resolve().name
    film, likely = film_of_file(folder_name), likely_film(folder_name) if may_be_film else None

    def rows() -> Rows:
        for number, name in enumerate(names, 1):
            row, stem = marked_post(read_text_file(folder / name), name), name.rpartition(".")[0]
            named = film or film_in_brackets(stem) or likely or film_of_file(name) or FilmName()
            own = {NAMED_AFTER: named.spelt_out if named.is_split else named.label}
            own |= {"review id": row.get("id") or name, FILE_NAME: capitalised(stem.replace("_", " "))}
            yield number, {header: value for header, value in own.items() if value} | row

    return replace(sampled(folder.path, rows), from_file_names=True)


def read_text_file(file: Export) -> Row:
    """Its text, and the keys of its front matter in YAML or TOML."""
    with file.open() as stream:
        text = stream.read()
    if file.suffix not in MARKDOWN_SUFFIXES:
        return {"text": text}
    if found := _TOML.match(text):
        try:
            front, text = tomllib.loads(found[1]), found[2]
        except tomllib.TOMLDecodeError as error:
            raise InputError(f"broken TOML in the front matter: {error}. Mend it.", file.path) from None
    elif text.lstrip().startswith("+++"):
        raise InputError("the front matter never ends. Add a line with +++ after it.", file.path, 1)
    elif text.lstrip().startswith("---"):
        fields, text = read_front_matter(file.location)
        front = _unwrapped(fields)
    else:
        front = {}
    row = {_TABLE.sub("", plain_key(key)): value for key, value in flatten(front).items()}
    return row | {"text": text, MARKDOWN: True}


def is_stanford(folder: Export) -> bool:
    """Whether this is the pos, neg or unsup folder of aclImdb."""
    return folder.location.name in ("pos", "neg", "unsup") and _links_of(folder).location.is_file()


def read_stanford(folder: Export, names: Sequence[str]) -> Table:
    """The file 200_8.txt was rated 8, and line 200 of the list of links, counted from 0, names its film."""
    links = list((listing := _links_of(folder)).lines())
    part = "/".join(folder.location.resolve().parts[-2:])

    def rows() -> Rows:
        for name in names:
            if found := _STANFORD_FILE.fullmatch(name):
                number, rating = int(found[1]), int(found[2])
                if not (film := IMDB_ID.search(links[number] if number < len(links) else "")):
                    raise InputError(f"names no film for {name}. Unpack it again.", listing.path, number + 1)
                row = {"review id": f"{part}/{number}_{rating}", "imdb id": film[0], "source": "IMDb"}
                row["rating"] = f"{rating}/10" if rating else ""
                yield number, row | read_text_file(folder / name)

    return sampled(folder.path, rows)


def _links_of(folder: Export) -> Export:
    name = f"urls_{folder.location.name}.txt"
    return Export(folder.path.parent / name, folder.location.resolve().parent / name)


def _unwrapped(fields: Fields) -> dict[str, Any]:
    return {
        key: _unwrapped(value) if isinstance(value, Fields) else value for key, value in fields.values.items()
    }
