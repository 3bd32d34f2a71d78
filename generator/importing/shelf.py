"""Merge incoming reviews into one film's reviews.jsonl. Only an index of them is held in memory."""

import heapq
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rapidfuzz import fuzz

from generator.content.fields import plain_key
from generator.content.frontmatter import read_front_matter
from generator.content.reviews import read_reviews, review_files
from generator.content.textfile import decode
from generator.errors import InputError
from generator.importing.drafts import FIELDS, Draft, Spool, Trust, make_draft, short_hash
from generator.importing.table import written

_ENCODER = json.JSONEncoder(ensure_ascii=False)
_NOT_YET = -1


@dataclass(eq=False, slots=True)
class _Slot:
    id: str
    fingerprint: str
    place: int
    """Of its latest draft in the spool."""
    has_own_id: bool
    stored_line: int | None = None
    """The place of its line and fields, if it was there before."""
    is_typed: bool = False
    batch: int = _NOT_YET
    """The last one that brought it."""


class Shelf:
    def __init__(self, spool: Spool, folder: Path | None) -> None:
        self._spool = spool
        self._stored: list[_Slot] = []
        self._added: list[_Slot] = []
        self._by_id: dict[str, _Slot] = {}
        self._by_text: dict[str, _Slot] = {}
        for fields, line in stored_reviews(folder) if folder else ():
            draft = make_draft(fields, Trust.NONE, _NOT_YET)
            identity, place = written(fields, "id"), spool.put((*draft, line))
            slot = _Slot(identity, draft.fingerprint, place, identity not in ("", _hashed_id(draft)), place)
            slot.is_typed = not line
            self._index(slot, draft)
            self._stored.append(slot)

    def shares(self, places: Sequence[int]) -> bool:
        """Whether it holds too many of these drafts for chance: a long one, or half of them."""
        held = [draft.is_short for draft in map(self._draft, places) if draft.fingerprint in self._by_text]
        return not all(held) or 2 * len(held) >= len(places)

    def take(self, place: int) -> int | None:
        """Add or merge a draft. If it repeats an earlier row of this import, gives that row's batch."""
        draft = self._draft(place)
        slot, is_edit = self._find(draft)
        if slot is None or (not is_edit and self._is_coincidence(slot, draft)):
            self._add(draft, place)
            return None
        held = self._draft(slot.place)
        if not slot.is_typed and (fields := _merged(held.fields, draft.fields, is_edit)) != held.fields:
            slot.place = self._spool.put(tuple(draft._replace(fields=fields)))
            if is_edit:
                slot.fingerprint = draft.fingerprint
                self._index(slot, draft)
        repeated, slot.batch = slot.batch, draft.batch
        return None if repeated == _NOT_YET else repeated

    def outcomes(self) -> Iterator[tuple[int, str]]:
        """For each review that the import brought, its batch and what came of it in the end."""
        yield from ((slot.batch, "added") for slot in self._added)
        for slot in self._stored:
            if slot.batch != _NOT_YET:
                yield slot.batch, "updated" if self._is_updated(slot) else "already there"

    def lines(self) -> Iterator[str]:
        """New lines go in by id. The others keep their order, and their bytes unless they were updated."""
        stored = (slot for slot in self._stored if not slot.is_typed)
        for slot in heapq.merge(stored, sorted(self._added, key=_id_of), key=_id_of):
            if slot.stored_line is not None and not self._is_updated(slot):
                yield self._spool.get(slot.stored_line)[-1]
            else:
                fields = self._draft(slot.place).fields | {"id": slot.id or None}
                ordered = {key: fields[key] for key in FIELDS if key in fields} | fields
                yield _ENCODER.encode({key: value for key, value in ordered.items() if value is not None})

    def _add(self, draft: Draft, place: int) -> None:
        has_own_id = bool(draft.trust) and draft.fields["id"] not in self._by_id
        identity = draft.fields["id"] if has_own_id else _hashed_id(draft)
        while identity in self._by_id:
            identity = short_hash(f"{identity} {_detailed_key(draft)}".encode(errors="replace"))
        self._added.append(_Slot(identity, draft.fingerprint, place, has_own_id, batch=draft.batch))
        self._index(self._added[-1], draft)

    def _is_coincidence(self, slot: _Slot, draft: Draft) -> bool:
        """The same few words twice in one file, under another headline or rating, are two people's."""
        in_one_file = draft.is_short and slot.batch == draft.batch
        return in_one_file and _detailed_key(self._draft(slot.place)) != _detailed_key(draft)

    def _draft(self, place: int) -> Draft:
        return Draft(*self._spool.get(place)[: len(Draft._fields)])

    def _is_updated(self, slot: _Slot) -> bool:
        if slot.stored_line is None or slot.place == slot.stored_line:
            return False
        return self._draft(slot.place).fields != self._draft(slot.stored_line).fields

    def _index(self, slot: _Slot, draft: Draft) -> None:
        if slot.id:
            self._by_id.setdefault(slot.id, slot)
        if self._by_text.setdefault(_text_key(draft), slot) is not slot and draft.is_short:
            self._by_text[_detailed_key(draft)] = slot
        self._by_text.setdefault(draft.fingerprint, slot)

    def _find(self, draft: Draft) -> tuple[_Slot | None, bool]:
        """The same review, and whether its id vouches for it, so that the draft may change its text."""
        same_id = self._by_id.get(draft.fields["id"]) if draft.trust else None
        if same_id and same_id.fingerprint == draft.fingerprint:
            return same_id, True
        same_text = self._same_text(draft)
        if same_id and (draft.is_short or not same_text) and self._is_edit(same_id, draft):
            return same_id, True
        # A review whose text was mended by hand is still known by the hash of the old one.
        hashed = None if draft.trust and not same_id else self._by_id.get(_hashed_id(draft))
        return same_text or hashed, False

    def _same_text(self, draft: Draft) -> _Slot | None:
        slot = self._by_text.get(_text_key(draft))
        if not draft.is_short:
            return slot
        slot = slot and self._by_text.get(_detailed_key(draft), slot)
        if not slot and (other := self._by_text.get(draft.fingerprint)) and other.batch != draft.batch:
            both_dated = draft.fields.get("date") and self._draft(other.place).fields.get("date")
            slot = None if both_dated else other
        if not slot or not draft.trust:
            return slot
        is_another = slot.batch == draft.batch or (slot.has_own_id and draft.trust == Trust.FULL)
        return None if is_another else slot

    def _is_edit(self, slot: _Slot, draft: Draft) -> bool:
        old, new = self._draft(slot.place).fields, draft.fields
        same_source = old.get("source") == new.get("source") or not (old.get("source") and new.get("source"))
        if draft.trust == Trust.FULL and same_source and slot.batch != draft.batch:
            return True
        return fuzz.token_set_ratio(old["text"][:2000], new["text"][:2000]) >= 75


def stored_reviews(folder: Path) -> Iterator[tuple[dict[str, Any], str]]:
    """The fields of each review, and its line; a review typed into a file of its own has none."""
    for path in review_files(folder):
        if path.suffix.lower() == ".md":
            front, body = read_front_matter(path)
            yield {"id": front.text("id"), "text": body.strip() or str(front.get("text"))}, ""
            continue
        with path.open("rb") as file:
            for number, raw in enumerate(file, 1):
                if line := decode(raw, path, number).strip():
                    try:
                        fields = {
                            plain_key(key): value for key, value in json.loads(line, strict=False).items()
                        }
                        fields["text"] = str(fields["text"])
                    except (ValueError, AttributeError, KeyError, RecursionError):
                        read_reviews(folder)  # Says what is wrong in the build's own words.
                        raise InputError("not a review. Mend or remove the line.", path, number) from None
                    yield fields, line


def _merged(held: dict[str, Any], new: dict[str, Any], is_edit: bool) -> dict[str, Any]:
    """Fields that the source does not speak of stay, as they may have been added by hand."""
    kept = ("id",) if is_edit else ("id", "text", *(key for key in ("source", "url") if held.get(key)))
    removed = {"rating"} if is_edit and new.get("rating", 0) is None else set()
    fields = held | {key: value for key, value in new.items() if value is not None and key not in kept}
    return {key: value for key, value in fields.items() if key not in removed or value is None}


def _text_key(draft: Draft) -> str:
    return f"{draft.fingerprint} {draft.fields.get('date') or ''}" if draft.is_short else draft.fingerprint


def _detailed_key(draft: Draft) -> str:
    return f"{_text_key(draft)} {draft.fields.get('rating')} {draft.fields.get('headline')}"


def _hashed_id(draft: Draft) -> str:
    is_dated = draft.is_short and draft.fields.get("date")
    return short_hash(_text_key(draft).encode(errors="replace")) if is_dated else draft.fingerprint


def _id_of(slot: _Slot) -> str:
    return slot.id
