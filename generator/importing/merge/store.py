"""One film's reviews, with what an import brings to them."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from generator.importing.drafts import Draft, IdKind, short_hash
from generator.importing.merge import identity
from generator.importing.merge.identity import WRITER_KEY, Change, hashed_id, squeezed
from generator.importing.merge.lines import ReviewLines

STORED = -1
"""The batch of the reviews that were in the content before."""
_ANY_DAY = "any"
_EDGE_CHARACTERS, _MOST_COMPARED = 24, 50


@dataclass(eq=False, slots=True)
class _Slot:
    review: Draft
    """As it will be written."""
    row: Draft
    """The last row that brought it, or else the review as it is stored."""
    stored: dict[str, Any] | None = None
    line: bytes = b""

    @property
    def id(self) -> str:
        return str(self.review.fields.get("id") or "")

    @property
    def is_changed(self) -> bool:
        return self.review.fields != self.stored

    def set_id(self, name: str) -> None:
        fields = {key: value for key, value in self.review.fields.items() if key != WRITER_KEY}
        self.review = self.review._replace(fields=fields | {"id": name})  # The key is made of the id.


class Store:
    def __init__(self, folder: Path | None) -> None:
        self._lines, self._batch, self._has_released = ReviewLines(), STORED, False
        self._has_folder = folder is not None
        self._slots: dict[_Slot, None] = {}
        self._by_id: dict[str, _Slot] = {}
        self._by_text: dict[int, list[_Slot]] = defaultdict(list)
        self._by_part: dict[str, list[_Slot]] = defaultdict(list)
        self._not_by_part: list[_Slot] = []
        self._of_this_batch: list[_Slot] = []
        self.renamed: dict[str, str] = {}
        """The new ids of stored reviews whose old ones gave a name away."""
        for fields, line in self._lines.read(folder) if folder else ():
            draft = Draft(fields, STORED, id_kind=IdKind.LABEL)
            self._insert(_Slot(draft, draft, fields, line))

    def __len__(self) -> int:
        return len(self._slots)

    def drafts(self) -> list[Draft]:
        return [slot.review for slot in self._slots]

    def shares(self, drafts: Sequence[Draft], at_least: int = 1) -> bool:
        """Whether it holds too many of these drafts for chance: a long one, or half of them."""
        held = 0
        for draft in drafts if self._slots else ():
            if any(self._by_text.get(key) for key in _text_keys(draft)):
                if identity.is_telling(draft):
                    return True
                held += bool(draft.fields["text"] or self._match(draft, self._candidates(draft), False))
        return held >= at_least and 2 * held >= len(drafts)

    def take(self, draft: Draft, is_known_file: bool) -> str:
        """Add or merge a draft. Gives the cause if it is skipped."""
        if draft.batch != self._batch:
            self._not_by_part += self._of_this_batch
            self._batch, self._of_this_batch = draft.batch, []
        candidates = self._candidates(draft)
        for slot in candidates:
            may_repeat = slot.review.writer == draft.writer or len(candidates) < 10
            if slot.row.batch == draft.batch and may_repeat and identity.is_repeat(slot.row, draft):
                self._update(slot, draft, Change.NONE)
                return "the same review again"
        match = self._match(draft, candidates, is_known_file)
        if (not match or match[1] is not Change.NONE) and (near := self._near(draft)):
            match = self._match(draft, [*candidates, *near], is_known_file)
        if not match:
            self._add(draft)
            return ""
        slot, change = match
        self._update(slot, draft, change)
        if change is Change.CUT:
            return "cut off, so the fuller review that is there stays"
        is_again, slot.row = slot.row.batch != STORED, draft
        if draft.writer:
            slot.review = slot.review._replace(writer=draft.writer)
        return "the same review again" if is_again else ""

    def move_in(self, draft: Draft) -> str:
        """Take a review that another film gave up. Gives the id that it has here."""
        here = (slot.id for slot in self._candidates(draft) if identity.is_repeat(slot.review, draft))
        return next(filter(None, here), None) or self._add(draft)

    def release(self, drafts: Sequence[Draft] | None) -> list[Draft]:
        """Give up the stored reviews that these drafts are, or all of them, to another film."""
        if drafts is None:
            leaving, self._slots = self.drafts(), {}
        else:
            leaving = []
            for draft in drafts:
                if (match := self._match(draft, self._candidates(draft), True)) and match[0].line:
                    leaving.append(match[0].review)
                    del self._slots[match[0]]
        self._has_released |= bool(leaving)
        return leaving

    def outcomes(self) -> Iterator[tuple[int, str]]:
        """For each review that the import brought, its batch and what came of it in the end."""
        for slot in self._slots:
            if slot.row.batch != STORED:
                was_there = "updated" if slot.is_changed else "already there"
                yield slot.row.batch, "added" if slot.stored is None else was_there

    @property
    def is_changed(self) -> bool:
        return self._has_released or any(slot.is_changed for slot in self._slots)

    def lines(self) -> Iterator[bytes]:
        """New lines go in by id. The others keep their order, and their bytes unless they were updated."""
        added = sorted((slot for slot in self._slots if slot.stored is None), key=lambda slot: slot.id)
        slots = heapq.merge((slot for slot in self._slots if slot.line), added, key=lambda slot: slot.id)
        return self._lines.file(_with_writer_key(slot) if slot.is_changed else slot.line for slot in slots)

    def _add(self, draft: Draft) -> str:
        """Gives its id, which is its own unless another review has that."""
        slot = _Slot(draft, draft)
        name = slot.id if slot.id and slot.id not in self._by_id else hashed_id(draft)
        while name in self._by_id:
            name = short_hash(f"{name} {draft.fields.get('rating')} {len(self._by_id)}")
        if name != slot.id:
            slot.set_id(name)
        self._insert(slot)
        return name

    def _insert(self, slot: _Slot) -> None:
        self._slots[slot] = None
        self._of_this_batch.append(slot)
        self._index(slot)

    def _index(self, slot: _Slot) -> None:
        review = slot.review
        if slot.id:
            self._by_id.setdefault(slot.id, slot)
        for day in [_ANY_DAY] if identity.is_telling(review) else [_ANY_DAY, review.fields.get("date")]:
            for key in _text_keys(review, day):
                self._by_text[key].append(slot)

    def _candidates(self, draft: Draft) -> list[_Slot]:
        names = [draft.fields.get("id"), draft.exported.get("id"), self._has_folder and hashed_id(draft)]
        # A few words may be there a thousand times, so those of other days are not even looked at.
        date = not identity.is_telling(draft) and draft.fields.get("date")
        keys = [key for day in ((date, None) if date else (_ANY_DAY,)) for key in _text_keys(draft, day)]
        slots = [slot for key in keys for slot in self._by_text.get(key, ())]
        return list(dict.fromkeys([*(self._by_id[name] for name in names if name in self._by_id), *slots]))

    def _near(self, draft: Draft) -> list[_Slot]:
        """Those of earlier files that it may be an edit of, though it has no id."""
        if draft.ends_early and len(self._slots) < 40 * _MOST_COMPARED:
            return list(self._slots)
        for slot in self._not_by_part:  # Only now, since most imports never ask.
            for part in _parts(slot.review):
                self._by_part[part].append(slot)
        self._not_by_part = []
        parts = _parts(draft) if self._by_part else ()
        return [slot for part in parts for slot in self._by_part.get(part, ())[:_MOST_COMPARED]]

    def _match(
        self, draft: Draft, slots: Iterable[_Slot], is_known_file: bool
    ) -> tuple[_Slot, Change] | None:
        """The very same words go before an edit, and of those the review that agrees in most."""
        matches = []
        for slot in dict.fromkeys(slots):
            is_free, held = slot in self._slots and slot.row.batch != draft.batch, slot.review
            if is_free and (change := identity.compare(held, draft, is_known_file)):
                agreed = sum(held.fields.get(key) == value for key, value in draft.fields.items())
                is_same = held.fields["text"] == draft.fields["text"]
                matches.append(((change is Change.NONE, is_same, agreed), slot, change))
                if agreed == len(draft.fields):
                    break
        return max(matches, key=lambda match: match[0])[1:] if matches else None

    def _update(self, slot: _Slot, draft: Draft, change: Change) -> None:
        held = slot.review
        is_as_held = not draft.exported and draft.fields.items() <= held.fields.items()
        if is_as_held or (slot.stored is not None and not slot.line):
            return
        fields = identity.merged(held, draft, change)
        if not slot.id:  # A build makes its id of its text.
            fields["text"] = held.fields["text"]
        if fields != held.fields:
            slot.review = held._replace(fields=fields)
        if draft.hides_id and slot.id == draft.exported["id"] and draft.fields["id"] not in self._by_id:
            self.renamed[slot.id] = draft.fields["id"]
            slot.set_id(draft.fields["id"])
        if slot.review is not held:
            self._index(slot)


def _with_writer_key(slot: _Slot) -> dict[str, Any]:
    fields, writer = slot.review.fields, slot.review.writer
    has_key = writer and slot.id and "author" not in fields
    return {WRITER_KEY: identity.writer_key(writer, slot.id)} | fields if has_key else fields


def _text_keys(draft: Draft, day: object = _ANY_DAY) -> set[int]:
    texts = [draft.fields["text"], *([draft.exported["text"]] if "text" in draft.exported else ())]
    return {hash((squeezed(text), str(day))) for text in texts}


def _parts(draft: Draft) -> list[str]:
    """An edit leaves the start, the end or the day alone."""
    text, day = squeezed(draft.fields["text"]), draft.fields.get("watched") or draft.fields.get("date")
    return [str(part) for part in (text[:_EDGE_CHARACTERS], text[-_EDGE_CHARACTERS:], day) if part]
