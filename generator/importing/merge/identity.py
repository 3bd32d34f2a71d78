"""When a row and a stored review are one. In doubt they are two, since a second copy loses nothing."""

import html
import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from rapidfuzz.distance import LCSseq

from generator.importing.drafts import Draft, IdKind, short_hash

WRITER_KEY = "import_key"

_TAG = re.compile(r"</?[a-zA-Z][a-zA-Z\d]{0,9}(?: [^<>]{0,500})?/?>")
_TYPED = {"\xa0": "", "‘": "'", "’": "'", "“": '"', "”": '"', "–": "-", "—": "-", "…": "..."}
_WORD = re.compile(r"[\u3040-\u9fff]|\w+")
_ENDING = re.compile(r"(?:\.{3}[(\[]?(?i:read|see|show)?(?i:more)[)\]]?|[(\[]\.{3}[)\]]|[.!?]{1,5})$")
_HASH = re.compile(r"[\da-f]{12}")
_SHORT_BYTES = 50
"""Below it, two people may have written the same text on different days."""
_FEW_WORDS = 5
"""Below it, they may have done so on the same day."""
_MANY_WORDS = 40
"""From here on, not even half of the words are shared by chance."""


class Change(Enum):
    NONE = auto()
    EDITED = auto()
    CUT = auto()
    COPY = auto()
    """Somebody else's repost."""


@lru_cache(maxsize=8)
def squeezed(text: str) -> str:
    """Blind to markup, spacing and typography, in which two scrapes of one review differ.

    The ids of reviews that bring none are made of it, so it must never change.
    """
    if "<" in text:
        text = _TAG.sub("", text)
    if "&" in text:
        text = html.unescape(text)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
        for typeset, typed in _TYPED.items():  # Far faster than str.translate.
            text = text.replace(typeset, typed)
    return text.encode(errors="replace").translate(None, b" \t\r\n").decode()


def hashed_id(draft: Draft) -> str:
    text = squeezed(draft.exported.get("text", draft.fields["text"]))
    date = _is_short(text) and draft.fields.get("date")
    return short_hash(f"{short_hash(text)} {date}") if date else short_hash(text)


def writer_key(writer: str, review_id: str) -> str:
    """Tells two writers of the same words apart. It is too short to name either, and differs by review."""
    return short_hash(f"{review_id} {writer}")[:4]


class _Clues(NamedTuple):
    """What a stored review and a row share besides their words. None where one of them does not say."""

    writer: bool | None
    day: bool | None
    id: bool | None
    verdict: bool
    """No rating or headline differs."""
    file: bool
    """Others of the row's file are stored too."""
    is_named: bool
    """The id is a site's, or comes with the same writer."""

    @property
    def vouch(self) -> bool:
        """A writer, an id or a day alone proves nothing, but beside much the same words it does."""
        return bool(self.is_named or self.writer or (self.id and (self.day or self.file)))


def compare(held: Draft, new: Draft, is_known_file: bool) -> Change | None:
    """None for different reviews. `is_known_file`: others of the row's file are stored too."""
    old, text = squeezed(held.fields["text"]), squeezed(new.fields["text"])
    is_same_text = old in (text, squeezed(new.exported.get("text", new.fields["text"])))
    writer, same_id = _same_writer(held, new), _same(held, new, "id")
    if is_same_text and not _is_short(old):
        return Change.NONE if same_id or writer is not False else Change.COPY if _is_long(new) else None
    day, is_named = _same_day(held, new), bool(same_id and (new.id_kind >= IdKind.SITE or writer))
    if writer is False or (day is False and not is_named) or (not writer and _has_other_id(held, new)):
        return None
    agrees = all(_same(held, new, key) is not False for key in ("rating", "liked", "headline"))
    clues = _Clues(writer, day, same_id, agrees, is_known_file, is_named)
    # A text that was mended by hand is still known by the hash of the old one.
    if is_same_text or (text and held.fields.get("id") == hashed_id(new)):
        is_telling = len(_words(new)) >= _FEW_WORDS or (is_known_file and text)
        return Change.NONE if agrees or clues.vouch or is_telling else None
    if not old or not text:  # One viewing, with its review and without.
        return (Change.EDITED if text else Change.NONE) if is_named or (day and agrees) else None
    return _cut_or_extended(held, new, clues) or _reworded(held, new, clues)


def _cut_or_extended(held: Draft, new: Draft, clues: _Clues) -> Change | None:
    """Where one text is part of the other."""
    old, text = squeezed(held.fields["text"]), squeezed(new.fields["text"])
    old_stem, stem = _ENDING.sub("", old), _ENDING.sub("", text)
    old_words, words = _words(held), _words(new)
    has_clue = (clues.id or clues.day or clues.file) and clues.verdict
    is_near = clues.vouch or (has_clue and min(len(old_words), len(words)) >= _FEW_WORDS)
    if old_stem.startswith(stem) and old_stem != stem:
        is_broken_off = new.ends_early and stem == text and len(words) > 2
        return Change.CUT if is_near or clues.id or is_broken_off or not _is_short(text) else None
    if old_words == words and (clues.id or is_near):  # A row that lacks a spoiler's marks keeps them.
        return Change.NONE if len(text) < len(old) - 2 else Change.EDITED
    is_shorter = len(old_words) - 2 > len(words) >= _FEW_WORDS
    if is_near and is_shorter and len(words) - LCSseq.similarity(old_words, words) <= 2 * _is_long(new):
        return Change.CUT
    if old == old_stem and text.startswith(old) and len(old_words) > 2:  # The stored one was cut off.
        ends_inside_a_word = old_words != words[: len(old_words)]
        is_near = is_near or clues.id or ends_inside_a_word or not _is_short(old)
    return Change.EDITED if is_near and old_stem and old_stem in text else None


def _reworded(held: Draft, new: Draft, clues: _Clues) -> Change | None:
    if not (clues.vouch or clues.id):
        return None
    old_words = _words(held)
    share = LCSseq.similarity(old_words, _words(new)) / max(1, len(old_words))
    is_alike = share >= 0.5 if _is_long(held) else share >= 0.8 and (clues.verdict or clues.writer)
    is_at_its_link = new.id_kind == IdKind.LINK and clues.day is not False
    if (clues.vouch and is_alike) or (clues.id and (is_at_its_link or (clues.writer and clues.day))):
        is_half = 2 * len(squeezed(new.fields["text"])) < len(squeezed(held.fields["text"]))
        return Change.CUT if is_half else Change.EDITED
    return None


def is_repeat(first: Draft, second: Draft) -> bool:
    """Whether two rows of one file are one review. Neither is ever an edit of the other."""
    text = squeezed(second.fields["text"])
    if squeezed(first.fields["text"]) != text or (first.writer != second.writer and not _is_long(second)):
        return False
    details = ("id", "date", "watched", "rating", "liked", "headline")
    return not _is_short(text) or all(first.fields.get(key) == second.fields.get(key) for key in details)


def merged(held: Draft, new: Draft, change: Change) -> dict[str, Any]:
    """A row takes nothing away but what was never to be stored: names, addresses and markup."""
    fields = dict(held.fields)
    for key, value in new.exported.items():
        if key != "id" and fields.get(key) == value:
            del fields[key]
    only_adds = change in (Change.CUT, Change.COPY)
    kept = {"url", "text"} - ({"text"} if change is Change.EDITED else set())
    kept |= set() if new.sets_source else {"source"}
    kept |= {"date", "watched"} if new.ends_early else set()  # 2024-03-1 may have been the 15th.
    may_be_cut = new.fields.keys() - {"text"} if new.ends_early else new.fields.keys() & {"headline"}
    kept |= {key for key in may_be_cut if str(fields.get(key)).startswith(str(new.fields[key]))}
    for key, value in new.fields.items():
        if key != "id" and (fields.get(key) is None or not (only_adds or key in kept)):
            fields[key] = value
    return fields


def is_telling(draft: Draft) -> bool:
    """Whether finding its text among a film's reviews cannot be chance."""
    return not _is_short(squeezed(draft.fields["text"]))


def _is_short(squeezed_text: str) -> bool:
    return len(squeezed_text) < _SHORT_BYTES and len(squeezed_text.encode()) < _SHORT_BYTES


def _is_long(draft: Draft) -> bool:
    return draft.fields["text"].count(" ") >= _MANY_WORDS


def _words(draft: Draft) -> list[str]:
    return _words_of(draft.fields["text"])


@lru_cache(maxsize=256)
def _words_of(text: str) -> list[str]:
    return _WORD.findall(_TAG.sub(" ", text).casefold())


def _same(held: Draft, new: Draft, key: str) -> bool | None:
    """None if one of them does not say."""
    old, value = held.fields.get(key), new.fields.get(key)
    return None if old is None or value is None else old in (value, new.exported.get(key))


def _same_day(held: Draft, new: Draft) -> bool | None:
    watched = _same(held, new, "watched")
    return _same(held, new, "date") if watched is None else watched


def _has_other_id(held: Draft, new: Draft) -> bool:
    """Whether both brought a lasting id, and not the same."""
    old = str(held.fields.get("id", ""))
    is_own = old != hashed_id(held) and (
        not _HASH.fullmatch(old) or _HASH.fullmatch(new.fields.get("id", ""))
    )
    return new.id_kind >= IdKind.LABEL and bool(is_own) and _same(held, new, "id") is False


def _same_writer(held: Draft, new: Draft) -> bool | None:
    if new.writer and held.writer:
        return new.writer == held.writer
    if new.writer and (key := held.fields.get(WRITER_KEY)):
        return bool(key == writer_key(new.writer, str(held.fields.get("id"))))
    return False if WRITER_KEY in new.fields and WRITER_KEY in held.fields else _same(held, new, "author")
