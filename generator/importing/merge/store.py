"""One film's reviews.jsonl, with what an import brings to it. Only an index is held in memory."""

import codecs
import heapq
import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.content.fields import plain_key
from generator.content.frontmatter import read_front_matter
from generator.content.reviews import read_reviews, review_files
from generator.content.textfile import decode, reading
from generator.errors import InputError
from generator.importing.drafts import Draft, IdKind, Spool, short_hash
from generator.importing.formats.table import written
from generator.importing.merge import identity
from generator.importing.merge.identity import WRITER_KEY, Change, hashed_id, squeezed

STORED = -1
"""The batch of the reviews that were in the content before."""
_FIELDS = (
    "id headline rating liked date watched url source author critic spoiler helpful tags import_key text"
)
_ENCODER = json.JSONEncoder(ensure_ascii=False)
_ANY_DAY = "any"
_EDGE_CHARACTERS, _MOST_COMPARED = 24, 50


@dataclass(eq=False, slots=True)
class _Slot:
    """Its numbers are places in the spool."""

    id: str
    latest: int
    stored: int | None = None
    line: int | None = None
    """Its bytes in reviews.jsonl. A review that is typed into a file of its own has none."""
    row: int = 0
    """The last row that brought it, with that row's batch and writer."""
    batch: int = STORED
    writer: str = ""


class Store:
    def __init__(self, spool: Spool, folder: Path | None) -> None:
        self._spool, self._start, self._line_end, self._tail = spool, b"", b"\n", b""
        self._stored: dict[_Slot, None] = {}
        self._added: list[_Slot] = []
        self._by_id: dict[str, _Slot] = {}
        self._by_text: dict[int, list[_Slot]] = defaultdict(list)
        self._by_part: dict[str, list[_Slot]] = defaultdict(list)
        self._batch, self._parted, self._has_released = STORED, 0, False
        for fields, line in self._read(folder) if folder else ():
            draft = Draft(fields, STORED, id_kind=IdKind.LABEL)
            place = spool.put(draft)
            slot = _Slot(str(fields.get("id") or ""), place, place, spool.put(line) if line else None)
            self._stored[self._index(slot, draft)] = None

    def drafts(self) -> Iterator[Draft]:
        return map(self._held, self._stored)

    def shares(self, places: Sequence[int], at_least: int = 1) -> bool:
        """Whether it holds too many of these drafts for chance: a long one, or half of them."""
        held = 0
        for draft in map(self._spool.draft, places if self._by_text else ()):
            if any(self._by_text.get(key) for key in _text_keys(draft)):
                if identity.is_telling(draft):
                    return True
                held += bool(draft.fields["text"] or self._match(draft, self._candidates(draft), False))
        return held >= at_least and 2 * held >= len(places)

    def take(self, place: int, is_known_file: bool) -> str:
        """Add or merge a draft. Gives the cause if it is skipped."""
        draft = self._spool.draft(place)
        if draft.batch != self._batch:
            self._index_parts(draft.batch)
        candidates = self._candidates(draft)
        for slot in candidates:
            may_repeat = slot.batch == draft.batch and (slot.writer == draft.writer or len(candidates) < 10)
            if may_repeat and identity.is_repeat(self._spool.draft(slot.row), draft):
                self._update(slot, draft, Change.NONE)
                return "the same review again"
        free = [slot for slot in [*candidates, *self._near(draft)] if slot.batch != draft.batch]
        if not (match := free and self._match(draft, free, is_known_file)):
            self._add(draft, place)
            return ""
        slot, change = match
        self._update(slot, draft, change)
        if change is Change.CUT:
            return "cut off, so the fuller review that is there stays"
        is_again = slot.batch != STORED
        slot.row, slot.batch, slot.writer = place, draft.batch, draft.writer or slot.writer
        return "the same review again" if is_again else ""

    def move_in(self, draft: Draft) -> str:
        """Take a review that another film gave up. Gives the id that it has here."""
        is_here = (slot for slot in self._candidates(draft) if identity.is_repeat(self._held(slot), draft))
        return next((slot.id for slot in is_here if slot.id), None) or self._add(
            draft, self._spool.put(draft)
        )

    def _add(self, draft: Draft, place: int) -> str:
        """Gives its id, which is its own unless another review has that."""
        name = draft.fields.get("id")
        name = name if name and name not in self._by_id else hashed_id(draft)
        while name in self._by_id:
            name = short_hash(f"{name} {draft.fields.get('rating')} {len(self._by_id)}")
        self._added.append(
            self._index(_Slot(name, place, None, None, place, draft.batch, draft.writer), draft)
        )
        return name

    def release(self, places: Sequence[int] | None) -> list[Draft]:
        """Give up the stored reviews that these drafts are, or all of them, to another film."""
        leaving = dict(self._stored) if places is None else {}
        for draft in map(self._spool.draft, places or ()):
            free = [slot for slot in self._candidates(draft) if slot in self._stored and slot not in leaving]
            if (match := self._match(draft, free, True)) and match[0].line is not None:
                leaving[match[0]] = None
        self._stored = {slot: None for slot in self._stored if slot not in leaving}
        self._has_released |= bool(leaving)
        return list(map(self._held, leaving))

    def outcomes(self) -> Iterator[tuple[int, str]]:
        """For each review that the import brought, its batch and what came of it in the end."""
        for slot in [*self._added, *self._stored]:
            if slot.batch != STORED:
                was_there = "updated" if self._is_updated(slot) else "already there"
                yield slot.batch, "added" if slot.stored is None else was_there

    @property
    def is_changed(self) -> bool:
        return bool(self._added) or self._has_released or any(map(self._is_updated, self._stored))

    @property
    def is_empty(self) -> bool:
        return not self._added and not self._stored

    def lines(self) -> Iterator[bytes]:
        """New lines go in by id. The others keep their order, and their bytes unless they were updated."""
        yield self._start
        stored = (slot for slot in self._stored if slot.line is not None)
        for slot in heapq.merge(stored, sorted(self._added, key=_id_of), key=_id_of):
            if slot.line is not None and not self._is_updated(slot):
                line = self._spool.get(slot.line)
                yield line if line.endswith((b"\n", b"\r")) else line + self._line_end
                continue
            fields = self._held(slot).fields
            if slot.writer and slot.id and "author" not in fields:
                fields.setdefault(WRITER_KEY, identity.writer_key(slot.writer, slot.id))
            ordered = {key: fields[key] for key in _FIELDS.split() if key in fields} | fields
            # A lone surrogate can only stand inside a JSON string, where this escape is the right one.
            yield _ENCODER.encode(ordered).encode(errors="backslashreplace") + self._line_end
        yield self._tail

    def _held(self, slot: _Slot) -> Draft:
        draft = self._spool.draft(slot.latest)
        if slot.id and draft.fields.get("id") != slot.id:
            draft.fields.pop(WRITER_KEY, None)  # It is made of the id.
            draft.fields["id"] = slot.id
        return draft._replace(writer=slot.writer) if slot.writer != draft.writer else draft

    def _candidates(self, draft: Draft) -> list[_Slot]:
        names = (draft.fields.get("id"), draft.exported.get("id"), hashed_id(draft))
        # A few words may be there a thousand times, so those of other days are not even looked at.
        date = not identity.is_telling(draft) and draft.fields.get("date")
        keys = [key for day in ((date, None) if date else (_ANY_DAY,)) for key in _text_keys(draft, day)]
        slots = [slot for key in keys for slot in self._by_text.get(key, ())]
        return list(dict.fromkeys([*(self._by_id[name] for name in names if name in self._by_id), *slots]))

    def _near(self, draft: Draft) -> list[_Slot]:
        """Those that it may be an edit of, though it has no id."""
        if draft.ends_early and len(self._stored) < 40 * _MOST_COMPARED:
            return list(self._stored)
        parts = _parts(draft) if self._by_part else ()
        return [slot for part in parts for slot in self._by_part.get(part, ())[:_MOST_COMPARED]]

    def _match(
        self, draft: Draft, slots: Iterable[_Slot], is_known_file: bool
    ) -> tuple[_Slot, Change] | None:
        """The very same words go before an edit, and of those the review that agrees in most."""
        matches = []
        for slot in dict.fromkeys(slots):
            held = self._held(slot)
            if (slot.stored is None or slot in self._stored) and (
                change := identity.compare(held, draft, is_known_file)
            ):
                agreed = sum(held.fields.get(key) == value for key, value in draft.fields.items())
                is_same = held.fields["text"] == draft.fields["text"]
                matches.append(((change is Change.NONE, is_same, agreed), slot, change))
                if agreed == len(draft.fields):
                    break
        return max(matches, key=lambda match: match[0])[1:] if matches else None

    def _update(self, slot: _Slot, draft: Draft, change: Change) -> None:
        if slot.stored is not None and slot.line is None:
            return
        held = self._held(slot)
        fields = identity.merged(held, draft, change)
        if not slot.id:  # A build makes its id of its text.
            fields["text"] = held.fields["text"]
        if fields != held.fields:
            slot.latest = self._spool.put(updated := held._replace(fields=fields))
            self._index(slot, updated)

    def _is_updated(self, slot: _Slot) -> bool:
        if slot.stored is None or slot.stored == slot.latest:
            return False
        return self._spool.draft(slot.latest).fields != self._spool.draft(slot.stored).fields

    def _index(self, slot: _Slot, draft: Draft) -> _Slot:
        if slot.id:
            self._by_id.setdefault(slot.id, slot)
        days = [_ANY_DAY] if identity.is_telling(draft) else [_ANY_DAY, draft.fields.get("date")]
        for key in (key for day in days for key in _text_keys(draft, day)):
            self._by_text[key].append(slot)
        return slot

    def _index_parts(self, batch: int) -> None:
        """Only reviews of earlier files can be edited, so a first import never needs this."""
        slots = [*self._stored, *self._added]
        for slot in slots[self._parted :]:
            for part in _parts(self._held(slot)):
                self._by_part[part].append(slot)
        self._batch, self._parted = batch, len(slots)

    def _read(self, folder: Path) -> Iterator[tuple[dict[str, Any], bytes]]:
        for path in review_files(folder):
            if path.suffix.lower() == ".md":
                front, body = read_front_matter(path)
                yield {"id": front.text("id"), "text": body.strip() or str(front.get("text") or "")}, b""
                continue
            with reading(path), path.open("rb") as file:
                for number, raw in enumerate((raw for piece in file for raw in piece.splitlines(True)), 1):
                    if number == 1 and raw.startswith(codecs.BOM_UTF8):
                        self._start, raw = codecs.BOM_UTF8, raw.removeprefix(codecs.BOM_UTF8)
                    self._line_end = raw[len(raw.rstrip(b"\r\n")) :] or self._line_end
                    self._tail += raw  # Blank lines stay with the line below them.
                    if line := decode(raw, path, number).strip():
                        yield _fields(line, path, number), self._tail
                        self._tail = b""


def _fields(line: str, path: Path, number: int) -> dict[str, Any]:
    try:
        fields = {plain_key(key): value for key, value in json.loads(line, strict=False).items()}
    except (ValueError, AttributeError, RecursionError):
        read_reviews(path.parent)  # Says what is wrong in the build's own words.
        raise InputError("not a review. Mend or remove the line.", path, number) from None
    named = {"id": name} if (name := written(fields, "id")) else {}
    return fields | named | {"text": str(fields.get("text") or "")}


def _text_keys(draft: Draft, day: object = _ANY_DAY) -> set[int]:
    text = draft.fields["text"]
    return {hash((squeezed(text), str(day))) for text in {text, draft.exported.get("text", text)}}


def _parts(draft: Draft) -> list[str]:
    """An edit leaves the start, the end or the day alone."""
    text, day = squeezed(draft.fields["text"]), draft.fields.get("watched") or draft.fields.get("date")
    return [str(part) for part in (text[:_EDGE_CHARACTERS], text[-_EDGE_CHARACTERS:], day) if part]


def _id_of(slot: _Slot) -> str:
    return slot.id
