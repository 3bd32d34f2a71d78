"""site.toml."""

import re
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from pathlib import Path

from generator.content.fields import Fields, plain_key, quoted, suggestion
from generator.content.strays import SETTINGS_FILE, refuse_stray_settings
from generator.content.textfile import entries, read_text
from generator.errors import InputError
from generator.reasons import OwnReason, Reason, own_reasons, shipped_reasons
from generator.text.cleaning import clean_line
from generator.vocabulary import Method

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
    diary: bool | None = None
    """Whether the site is one writer's; None leaves that to be told from the reviews."""
    method: Method = Method.DEFAULT
    model: Path | None = None
    stanza_models: Path | None = None
    reasons: Mapping[str, Reason] = field(default_factory=shipped_reasons, hash=False)
    """By id, under the publisher's labels and without those that are hidden."""
    own_reasons: tuple[OwnReason, ...] = ()
    """From content/reasons, not from site.toml."""


_KEYS = [setting.name for setting in fields(Settings) if setting.name != "own_reasons"]


def read_settings(content: Path) -> Settings:
    listed = entries(content) if content.is_dir() else []
    path = next((path for path in listed if path.name.lower() == SETTINGS_FILE), None)
    refuse_stray_settings(content, path, _KEYS)
    given = _read_toml(path) if path else Fields((), content / SETTINGS_FILE)
    own = own_reasons(content)
    _refuse_unknown(given)
    return Settings(
        title=given.label("title") or Settings().title,
        description=given.label("description"),
        base_url=_base_url(given),
        notice=given.label("notice"),
        excerpts=_excerpts(given),
        authors=given.flag("authors"),
        diary=given.optional_flag("diary"),
        method=given.choice("method", tuple(Method)) or Method.DEFAULT,
        model=_folder(given, "model"),
        stanza_models=_folder(given, "stanza_models"),
        reasons=_reasons(given, {**shipped_reasons(), **{each.reason.id: each.reason for each in own}}),
        own_reasons=own,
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


def _refuse_unknown(given: Fields) -> None:
    """A setting gone astray may be `excerpts`, without which whole reviews go public."""
    for key, value in given.values.items():
        if isinstance(value, dict) and key != "reasons":
            raise given.error(f"settings are not read under [{key}]. Remove that line.", key)
        if key not in _KEYS:
            raise given.error(f"there is no setting {quoted(key)}. {suggestion(key, _KEYS)}", key)


def _reasons(given: Fields, known: Mapping[str, Reason]) -> Mapping[str, Reason]:
    table = given.get("reasons") or {}
    if not isinstance(table, dict):
        raise given.error(
            '"reasons" is a table. Write [reasons], and below it: slow = "Unhurried"', "reasons"
        )
    reasons = dict(known)
    ids = {plain_key(identity): identity for identity in known}
    for written, label in table.items():
        key = plain_key(written)
        if key in _KEYS and key not in ids:
            raise given.error(f"{quoted(written)} is not read under [reasons]. Move it above that line.", key)
        if key not in ids:
            raise given.error(f"there is no reason {quoted(written)}. {suggestion(written, known)}", key)
        if label is False:
            reasons.pop(ids[key], None)
        elif isinstance(label, str) and clean_line(label):
            reasons[ids[key]] = replace(known[ids[key]], label=clean_line(label))
        elif label is not True:
            raise given.error(f"give {quoted(written)} a new label in quotes, or false to hide it.", key)
    return reasons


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
