"""site.toml."""

import difflib
import re
import tomllib
from dataclasses import dataclass, fields
from pathlib import Path

from generator.content.fields import Fields, quoted
from generator.content.textfile import entries, read_text
from generator.errors import InputError
from generator.vocabulary import Method

SETTINGS_FILE = "site.toml"

_KEY = re.compile(r"""[ \t]*\[*["']?([\w -]+)["']?[ \t]*[=\].]""")
_PLACE = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")


@dataclass(frozen=True, slots=True)
class Settings:
    title: str = "Movie reviews"
    description: str = ""
    base_url: str = ""
    """Where the site is published, ending in a slash; empty if that is unknown."""
    notice: str = ""
    """A line shown on every page."""
    excerpts: int | None = None
    """The most evidence sentences shown of a review; None shows whole reviews."""
    authors: bool = False
    method: Method = Method.DEFAULT
    model: Path | None = None
    stanza_models: Path | None = None


def read_settings(content: Path) -> Settings:
    listed = entries(content) if content.is_dir() else []
    path = next((path for path in listed if path.name.lower() == SETTINGS_FILE), None)
    if path is None:
        return Settings()
    given = _read_toml(path)
    _refuse_misplaced(given)
    return Settings(
        title=given.label("title") or Settings().title,
        description=given.label("description"),
        base_url=_base_url(given),
        notice=given.label("notice"),
        excerpts=_excerpts(given),
        authors=given.flag("authors"),
        method=given.choice("method", tuple(Method)) or Method.DEFAULT,
        model=_folder(given, "model"),
        stanza_models=_folder(given, "stanza_models"),
    )


def _read_toml(path: Path) -> Fields:
    text = read_text(path).replace("\xa0", " ")
    lines = text.rstrip().split("\n")
    try:
        values = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = _PLACE.search(str(error))
        problem = f'broken TOML ({_PLACE.sub("", str(error))}). Write settings like: title = "My site"'
        raise InputError(problem, path, int(place[1]) if place and place[1] else len(lines)) from None
    keys = {found[1]: number for number, line in enumerate(lines, 1) if (found := _KEY.match(line))}
    return Fields(values.items(), path, lines=keys)


def _refuse_misplaced(given: Fields) -> None:
    """Other keys are ignored, but not a setting gone astray: without `excerpts`, whole reviews go public."""
    known = [field.name for field in fields(Settings)]
    for key, value in given.values.items():
        if isinstance(value, dict):
            if key == "site" or "excerpts" in map(str.lower, value):
                raise given.error(f"settings are not read under [{key}]. Move them above it.", key)
        elif key not in known and key != "author":
            for meant in difflib.get_close_matches(key, known, n=1, cutoff=0.8):
                raise given.error(f'there is no setting {quoted(key)}. Did you mean "{meant}"?', key)


def _base_url(given: Fields) -> str:
    url = given.link("base_url")
    if any(mark in url for mark in "?# "):
        raise given.error('"base_url" must be the address of a folder, without ?, # or spaces.', "base_url")
    return url and url.rstrip("/") + "/"


def _excerpts(given: Fields) -> int | None:
    if given.get("excerpts") is False:
        return None
    if given.get("excerpts") is True:
        raise given.error('"excerpts" is how many sentences of a review to show: excerpts = 3', "excerpts")
    return given.whole_number("excerpts")


def _folder(given: Fields, key: str) -> Path | None:
    if not (text := given.text(key).strip()):
        return None
    folder = given.path.parent / Path(text).expanduser()
    if not folder.is_dir():
        raise given.error(f"there is no folder {folder}. Give its path from the content folder.", key)
    return folder.resolve()
