"""Folders with a review a file, and Stanford's aclImdb among them."""

import dataclasses
import re
from collections.abc import Sequence
from itertools import zip_longest

from generator.content.fields import Fields
from generator.content.frontmatter import read_front_matter
from generator.errors import InputError
from generator.importing.files import Export
from generator.importing.table import Row, Rows, Table, sampled
from generator.importing.titles import IMDB_ID, FilmName, capitalised, film_of_file, film_of_folder

TEXT_SUFFIXES = (".txt", ".md", ".text")
FILE_NAME = "file name"
_STANFORD_FILE = re.compile(r"(\d+)_(\d+)\.txt")


def read_texts(folder: Export, names: Sequence[str], is_subfolder: bool) -> Table:
    """The film is the one that the folder is named after, or else the one that each file is."""
    named = film_of_folder(folder.location.resolve().name, is_subfolder)

    def rows() -> Rows:
        for number, name in enumerate(names, 1):
            row = _fields(folder / name)
            own = {
                "review id": row.get("id") or name,
                FILE_NAME: capitalised(name.rpartition(".")[0].replace("_", " ")),
            }
            yield number, own | _film_columns(named or film_of_file(name)) | row

    return dataclasses.replace(sampled(folder.path, rows), from_file_names=True)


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
                yield number, row | {"rating": f"{rating}/10" if rating else ""} | _fields(folder / name)

    return sampled(folder.path, rows)


def _links_of(folder: Export) -> Export:
    name = f"urls_{folder.location.name}.txt"
    return Export(folder.path.parent / name, folder.location.resolve().parent / name)


def _fields(file: Export) -> Row:
    if file.suffix == ".md":
        front, body = read_front_matter(file.location)
        return {key: value for key, value in front.values.items() if not isinstance(value, Fields)} | {
            "text": body
        }
    with file.open() as stream:
        return {"text": stream.read()}


def _film_columns(name: FilmName | None) -> Row:
    if name is None:
        return {}
    cells = (name.title, name.year, *(known.value for known in name.ids))
    columns = zip_longest(("movie title", "year", "imdb id"), cells)
    return {header: value for header, value in columns if value}
