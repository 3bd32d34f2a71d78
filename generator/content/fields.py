"""Typed values out of a mapping from YAML, JSON or TOML, with errors that name the file and the line."""

import difflib
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import TypeVar
from urllib.parse import urlsplit

from generator.content.limits import MOST_FIELD_CHARACTERS
from generator.errors import InputError
from generator.text.cleaning import clean_line
from generator.text.missing import is_no_value

T = TypeVar("T")
Choice = TypeVar("Choice", bound=str)
Warn = Callable[[InputError], None]
"""Is told of a flaw that does not stop a build."""

_TRUE = ("true", "yes", "y", "on", "1")
_FALSE = ("false", "no", "n", "off", "0", "")
_WHOLE_NUMBER = re.compile(r"(\d{1,12}|\d{1,3}(?:[, '\xa0\u202f]\d{3}){1,3})(?:\.0{1,2})?")


class Fields:
    """Keys are matched whatever their case, and a null is the same as an absent key."""

    def __init__(
        self,
        items: Iterable[tuple[str, object]],
        path: Path,
        line: int | None = None,
        lines: Mapping[str, int] | None = None,
    ) -> None:
        """`line` is where the mapping starts, and `lines` where each key stands, if that is known."""
        self.path, self.line = path, line
        self._lines = {plain_key(key): number for key, number in (lines or {}).items()}
        self.values: dict[str, object] = {}
        for written, value in items:
            if (key := plain_key(written)) in self.values and self.values[key] != value:
                raise self.error(f'"{written}" is given twice. Remove one.', key)
            self.values[key] = value

    def get(self, key: str) -> object:
        return self.values.get(key)

    def error(self, problem: str, key: str = "") -> InputError:
        return InputError(problem, self.path, self._lines.get(key, self.line))

    def text(self, key: str, most: int = MOST_FIELD_CHARACTERS) -> str:
        """The value as it was written, or "" if there is none."""
        return self._as_text(self.get(key), key, most)

    def label(self, key: str) -> str:
        """One clean line, such as a title or a name."""
        text = self.text(key)
        return text and clean_line(text)

    def labels(self, key: str) -> tuple[str, ...]:
        """A list of labels; one alone need not be written as a list."""
        value = self.get(key)
        texts = (self._as_text(item, key) for item in (value if isinstance(value, list) else [value]))
        return tuple(filter(None, map(clean_line, filter(None, texts))))

    def whole_number(self, key: str) -> int | None:
        if is_no_value(text := self.text(key).strip()):
            return None
        if not (found := _WHOLE_NUMBER.fullmatch(text)):
            raise self.error(f'"{key}" must be a whole number, 0 or more, not {quoted(text)}.', key)
        return int(re.sub(r"\D", "", found[1]))

    def flag(self, key: str) -> bool:
        value = self.get(key)
        text = (str(value) if isinstance(value, bool) else self.text(key)).strip().lower()
        if text not in _TRUE + _FALSE and not is_no_value(text):
            raise self.error(f'"{key}" must be true or false, not {quoted(text)}.', key)
        return text in _TRUE

    def optional_flag(self, key: str) -> bool | None:
        return None if is_no_value(str(self.get(key))) else self.flag(key)

    def choice(self, key: str, choices: tuple[Choice, ...]) -> Choice | None:
        if not (text := self.text(key).strip()):
            return None
        for choice in choices:
            if choice.lower() == text.lower():
                return choice
        raise self.error(f"unknown {key} {quoted(text)}. Use one of: {', '.join(choices)}.", key)

    def link(self, key: str) -> str:
        if is_no_value(text := self.text(key).strip()):
            return ""
        if not is_web_link(text):
            raise self.error(
                f'"{key}" must be a link that starts with https:// or http://, not {quoted(text)}.', key
            )
        return text

    def parsed(self, key: str, parse: Callable[[str], T]) -> T:
        """`parse` says what is wrong by raising ValueError."""
        try:
            return parse(self.text(key))
        except ValueError as error:
            raise self.error(f"{error}.", key) from None

    def mappings(self, key: str, example: str) -> list["Fields"]:
        value = self.get(key) or []
        items = [item for item in (value if isinstance(value, list) else [value]) if item is not None]
        mappings = [item for item in items if isinstance(item, Fields)]
        if len(mappings) < len(items):
            raise self.error(f'"{key}" must be a list of entries such as: - {example}', key)
        return mappings

    def _as_text(self, value: object, key: str, most: int = MOST_FIELD_CHARACTERS) -> str:
        if value is None:
            return ""
        if isinstance(value, bool) or not isinstance(value, str | int | float):
            raise self.error(f'"{key}" must be text or a number. If it is text, put it in quotes.', key)
        # Spreadsheets and data frames turn the id 17 into 17.0.
        text = str(value).removesuffix(".0") if isinstance(value, float) else str(value)
        if len(text) > most:
            raise self.error(
                f'"{key}" has {len(text):,} characters, and the limit is {most:,}. Shorten it.', key
            )
        return text


def ignore(warning: InputError) -> None:
    """The `Warn` of those who have no use for warnings."""


@lru_cache(maxsize=1024)
def plain_key(key: str) -> str:
    return re.sub(r"[\s-]+", "_", key.strip().lower())


def suggestion(written: str, known: Collection[str]) -> str:
    """The remedy for a name that is not among those known."""
    for meant in difflib.get_close_matches(written, known, n=1, cutoff=0.7):
        return f'Did you mean "{meant}"?'
    return f"Use one of: {', '.join(islice(known, 20))}{'…' if len(known) > 20 else '.'}"


def is_web_link(text: str) -> bool:
    try:
        parts = urlsplit(text)
    except ValueError:
        return False
    starts_well = text.lower().startswith(("http://", "https://"))
    return starts_well and bool(parts.hostname) and text.isprintable()


def quoted(text: str) -> str:
    """A user's value, fit for a one-line message."""
    shown = "".join(character if character.isprintable() else " " for character in text[:60])
    return f'"{shown}…"' if len(text) > 60 else f'"{shown}"'
