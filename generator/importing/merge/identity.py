"""When a row and a stored review are one. In doubt they are two, since a second copy loses nothing."""

import html
import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from typing import Any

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


def compare(held: Draft, new: Draft, is_known_file: bool) -> Change | None:
    """None for different reviews. `is_known_file`: others of the row's file are stored too."""
    old, text = squeezed(held.fields["text"]), squeezed(new.fields["text"])
    is_same_text = old in (text, squeezed(new.exported.get("text", new.fields["text"])))
    writer, same_id, day = _same_writer(held, new), _same(held, new, "id"), _same_day(held, new)
    if is_same_text and not _is_short(old):
        is_anothers = writer is False or (not writer and day is False and _same(held, new, "rating") is False)
        return Change.NONE if same_id or not is_anothers else Change.COPY if _is_long(new) else None
    is_named = bool(same_id and (new.id_kind >= IdKind.SITE or writer))
    if writer is False or (day is False and not is_named) or (not writer and _has_other_id(held, new)):
        return None
    agrees = all(_same(held, new, key) is not False for key in ("rating", "liked", "headline"))
    # A writer, an id or a day alone proves nothing, but beside much the same words it does.
    is_vouched = bool(is_named or writer or (same_id and (day or is_known_file)))
    old_words, words = _words(held.fields["text"]), _words(new.fields["text"])
    # A text that was mended by hand is still known by the hash of the old one.
    if is_same_text or (text and held.fields.get("id") == hashed_id(new)):
        is_telling = len(words) >= _FEW_WORDS or (is_known_file and text)
        return Change.NONE if agrees or is_vouched or is_telling else None
    if not old or not text:  # One viewing, with its review and without.
        return (Change.EDITED if text else Change.NONE) if is_named or (day and agrees) else None
    has_clue = (same_id or day or is_known_file) and min(len(old_words), len(words)) >= _FEW_WORDS
    if change := _cut_or_extended(held, new, is_vouched or (has_clue and agrees), bool(same_id and agrees)):
        return change
    if same_id and (new.id_kind == IdKind.LINK or (writer and day)) and day is not False:
        is_edit = True
    else:
        share = LCSseq.similarity(old_words, words) / max(1, len(old_words)) if is_vouched else 0
        is_edit = share >= 0.5 if _is_long(held) else share >= 0.8 and bool(agrees or writer)
    return (Change.CUT if 2 * len(text) < len(old) else Change.EDITED) if is_edit else None


def _cut_or_extended(held: Draft, new: Draft, is_near: bool, same_id: bool) -> Change | None:
    """Where one text is part of the other. `is_near`: more than the words speaks for one review."""
    old, text = squeezed(held.fields["text"]), squeezed(new.fields["text"])
    old_stem, stem = _ENDING.sub("", old), _ENDING.sub("", text)
    old_words, words = _words(held.fields["text"]), _words(new.fields["text"])
    if old_stem.startswith(stem) and old_stem != stem:
        is_broken_off = new.ends_early and stem == text and len(words) > 2
        return Change.CUT if is_near or same_id or is_broken_off or not _is_short(text) else None
    if old_words == words and (same_id or is_near):  # A row that lacks a spoiler's marks keeps them.
        return Change.NONE if len(text) < len(old) - 2 else Change.EDITED
    is_shorter = len(old_words) - 2 > len(words) >= _FEW_WORDS
    if is_near and is_shorter and len(words) - LCSseq.similarity(old_words, words) <= 2 * _is_long(new):
        return Change.CUT
    if old == old_stem and text.startswith(old) and len(old_words) > 2:  # The stored one was cut off.
        ends_inside_a_word = old_words != words[: len(old_words)]
        is_near = is_near or same_id or ends_inside_a_word or not _is_short(old)
    return Change.EDITED if is_near and old_stem and old_stem in text else None


def is_repeat(first: Draft, second: Draft) -> bool:
    """Whether two rows of one file are one review. Neither is ever an edit of the other."""
    if squeezed(first.fields["text"]) != squeezed(second.fields["text"]):
        return False
    details = ("id", "date", "watched", "rating", "liked", "headline")
    is_alike = all(first.fields.get(key) == second.fields.get(key) for key in details)
    is_theirs = first.writer == second.writer and (is_alike or (bool(first.writer) and is_telling(second)))
    return is_theirs or _is_long(second)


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


@lru_cache(maxsize=256)
def _words(text: str) -> list[str]:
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
