"""Fit sections into a limit, so that every section and every film gets its turn."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count

GITHUB_COMMENT = 60_000
"""Bytes. GitHub takes 65,536 characters; the rest is room for the poster's own words."""
_ROOM_FOR_THE_REST = 100


@dataclass(frozen=True, slots=True)
class Group:
    """A film's entries, the weightiest first. The heading is shown only above entries."""

    heading: str
    entries: Sequence[str]


@dataclass(frozen=True, slots=True)
class Section:
    opening: str
    groups: Sequence[Group]
    share: int
    """Its claim on the room, against the other sections'."""
    closing: str = ""


def fit(sections: Sequence[Section], limit: int | None) -> str:
    """The sections that have entries, in at most `limit` bytes. What one does not need, the others get."""
    filled = [section for section in sections if any(group.entries for group in section.groups)]
    texts = [_write(section, [len(group.entries) for group in section.groups]) for section in filled]
    if limit is not None:
        room, shares = limit, sum(section.share for section in filled)
        for index in sorted(range(len(filled)), key=lambda index: size(texts[index]) / filled[index].share):
            section = filled[index]
            if size(texts[index]) > (own := room * section.share // shares):
                texts[index] = _write(section, _take_turns(section, own))
            room, shares = room - size(texts[index]), shares - section.share
    return "".join(texts)


def share_out(wanted: Sequence[int], room: int) -> list[int]:
    """Equal shares of the room. What one does not want, the others get."""
    given = [0] * len(wanted)
    for served, index in enumerate(sorted(range(len(wanted)), key=wanted.__getitem__)):
        given[index] = min(wanted[index], room // (len(wanted) - served))
        room -= given[index]
    return given


def size(text: str) -> int:
    return len(text.encode())


def _take_turns(section: Section, room: int) -> list[int]:
    """How many entries of each group fit, when each group's first comes before any group's second."""
    room -= size(section.opening + section.closing) + _ROOM_FOR_THE_REST
    taken = [0] * len(section.groups)
    for turn in count():
        for index, group in enumerate(section.groups):
            if taken[index] == turn < len(group.entries):
                cost = size(group.entries[turn]) + (0 if turn else size(group.heading))
                if cost <= room:
                    room -= cost
                    taken[index] += 1
        if turn + 1 not in taken:
            break
    return taken


def _write(section: Section, taken: Sequence[int]) -> str:
    pairs = list(zip(section.groups, taken, strict=True))
    body = "".join(group.heading + "".join(group.entries[:number]) for group, number in pairs if number)
    if left_out := sum(len(group.entries) - number for group, number in pairs):
        body += f"\n… and {left_out:,} more, which `--full` lists.\n"
    return section.opening + body + section.closing
