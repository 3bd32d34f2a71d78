"""Answer a page's requests."""

from typing import assert_never

from generator.errors import InputError
from generator.hashing import digest
from generator.publishing import urls
from generator.serving.drafts import Drafts
from generator.serving.editor import requests
from generator.serving.editor.doubts import doubts
from generator.serving.editor.entries import edits_for
from generator.serving.editor.history import History
from generator.serving.editor.views import Json, film_view, sentence_view
from generator.serving.preview import Preview
from generator.serving.progress import Progress


class Editor:
    def __init__(self, drafts: Drafts, preview: Preview, progress: Progress) -> None:
        self._drafts, self._preview, self._progress = drafts, preview, progress
        self._history = History()

    def answer(self, call: requests.Call) -> object:
        match call:
            case requests.Status():
                return self._status(call)
            case requests.Remarks():
                return self._progress.remarks
            case requests.Films():
                return self._progress.films
            case requests.Film():
                return film_view(self._drafts.get(call.film))
            case requests.Sentence():
                return sentence_view(self._drafts.get(call.film), call)
            case requests.Queue():
                draft, page = self._drafts.get(call.film), self._preview.page(urls.movie_path(call.film))[0]
                return {
                    "title": draft.movie.film.title,
                    "doubts": doubts(draft, page.decode(errors="replace")),
                }
            case requests.Correct():
                return self._correct(call)
            case requests.Undo():
                return self._undo()
            case _:
                assert_never(call)

    def _status(self, call: requests.Status) -> Json:
        progress = self._progress
        return {
            "stage": progress.stage,
            "error": progress.error,
            "remarks": len(progress.remarks),
            "warnings": sum(remark.startswith("warning") for remark in progress.remarks),
            "builds": progress.builds,
            "undo": self._history.last,
            "stamp": digest(self._preview.page(call.page)[0]),
            "replaced": self._preview.replaced_since(call.moment, call.resources),
        }

    def _correct(self, call: requests.Correct) -> Json:
        with self._drafts.lock:
            draft = self._drafts.get(call.film)
            if draft.version != call.version:
                raise InputError(
                    "This film has just changed. Look again, and repeat that if it is still needed."
                )
            done, edits = edits_for(draft, call.change)
            if not self._history.make(call.film, draft.folder, edits, done):
                return {"done": ""}
            self._drafts.show(call.film)
        return {"done": done}

    def _undo(self) -> Json:
        with self._drafts.lock:
            step = self._history.undo()
            self._drafts.show(step.film)
        return {"done": f"Undone: {step.done}"}
