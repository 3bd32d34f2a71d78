"""Write entries to a film's movie.md, and take them back."""

import os
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from generator.content.corrections import CORRECTIONS, read_corrections
from generator.content.editing import FrontMatterEditor, key_in
from generator.content.frontmatter import read_front_matter
from generator.content.movies import movie_files
from generator.errors import InputError
from generator.files import write_whole

Entry = Mapping[str, object]


@dataclass(frozen=True, slots=True)
class Edit:
    index: int | None
    """Among the film's corrections, or None for a new one."""
    fields: Entry | None
    """The keys to set, with None for one to take out. Without any, the entry goes."""


@dataclass(frozen=True, slots=True)
class Step:
    film: str
    done: str
    path: Path
    before: bytes
    after: bytes
    removed: Sequence[Entry]
    added: Sequence[Entry]


class History:
    """The clicks of one run of the server."""

    def __init__(self) -> None:
        self._steps: list[Step] = []

    @property
    def last(self) -> str:
        """What `undo` would take back."""
        return "".join(step.done for step in self._steps[-1:])

    def make(self, film: str, folder: Path, edits: Sequence[Edit], done: str) -> bool:
        """Whether the file had to change."""
        path = movie_files(folder)[0]
        before, editor = path.read_bytes(), FrontMatterEditor(path)
        old = _entries(editor)
        new = _entries(_edited(editor, edits))
        if new == old:
            return False
        _write(path, after := editor.result())
        removed, added = [each for each in old if each not in new], [each for each in new if each not in old]
        self._steps.append(Step(film, done, path, before, after, removed, added))
        return True

    def undo(self) -> Step:
        """What was typed into the file since then stays."""
        if not self._steps:
            raise InputError("There is nothing to undo.")
        step = self._steps[-1]
        if step.path.is_file() and step.path.read_bytes() == step.after:
            _write(step.path, step.before)
            return self._steps.pop()
        editor = FrontMatterEditor(step.path) if step.path.is_file() else None
        entries = _entries(editor) if editor else []
        if not editor or any(each not in entries for each in step.added):
            self._steps.pop()
            raise InputError(
                "that correction has since been changed by hand, and is left as it is.", step.path
            )
        edits = [Edit(entries.index(each), None) for each in step.added]
        edits += [Edit(None, each) for each in step.removed if each not in entries]
        _write(step.path, _edited(editor, edits).result())
        return self._steps.pop()


def _entries(editor: FrontMatterEditor) -> list[Entry]:
    return [dict(item) for item in editor.items(CORRECTIONS) if isinstance(item, Mapping)]


def _edited(editor: FrontMatterEditor, edits: Sequence[Edit]) -> FrontMatterEditor:
    # From the last entry up, so that a removal moves none that is still to come.
    for edit in sorted(edits, key=lambda edit: -1 if edit.index is None else edit.index, reverse=True):
        given = {key: value for key, value in (edit.fields or {}).items() if value is not None}
        if edit.index is None:
            editor.append(CORRECTIONS, given)
        elif edit.fields is None:
            editor.remove(CORRECTIONS, edit.index)
        else:
            item = editor.items(CORRECTIONS)[edit.index]
            for key in edit.fields.keys() - given.keys():
                item.pop(key_in(item, key), None)
            editor.update(CORRECTIONS, edit.index, given)
    return editor


def _write(path: Path, data: bytes) -> None:
    """Only what a build could read again."""
    if not os.access(path, os.W_OK):
        raise InputError("is read-only. Allow changes to it, and try again.", path)
    with tempfile.TemporaryDirectory() as folder:
        (trial := Path(folder, path.name)).write_bytes(data)
        try:
            read_corrections(read_front_matter(trial)[0])
        except InputError as error:
            raise InputError(f"was left as it is: {error.problem}", path) from None
    write_whole(path, data)
