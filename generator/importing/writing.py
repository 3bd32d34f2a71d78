"""Turn the catalogue's changes into files."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

from generator.content.movies import MOVIE_FILE
from generator.content.reviews import LINES_FILE, review_files, text_id
from generator.importing.drafts import Spool
from generator.importing.films.catalogue import Catalogue, Entry
from generator.importing.films.movie_file import corrections_in, movie_file, new_text, updated_bytes
from generator.importing.formats.files import Progress
from generator.importing.merge.staging import Staging
from generator.importing.merge.store import Store
from generator.importing.report import Report
from generator.text.cleaning import clean_text
from generator.wording import counted


class FilmWriter:
    """`before` holds the films as they were read, by slug. Without `stage`, only the report is filled."""

    def __init__(
        self, movies: Path, before: Mapping[str, Entry], spool: Spool, stage: Staging | None, report: Report
    ) -> None:
        self._movies, self._before, self._spool, self._stage, self._report = (
            movies,
            before,
            spool,
            stage,
            report,
        )
        self._open: dict[Entry, Store] = {}

    def write_all(self, catalogue: Catalogue, progress: Progress) -> None:
        entries = sorted(catalogue.entries, key=lambda entry: entry.slug)
        emptied = {former: None for entry in entries for former, _ in entry.moving_in}
        for entry in entries:
            self._move_in(entry)
        # A review leaves its old folder last, so that even a killed import loses none.
        for done, entry in enumerate([*(entry for entry in entries if entry not in emptied), *emptied], 1):
            is_touched = entry.incoming or entry in self._open
            store = self._merged(entry) if is_touched else None
            if store and store.is_empty and entry in emptied and not entry.is_edited:
                if self._stage:
                    self._stage.remove(entry.slug)
            else:
                self._write(entry, store)
            progress(done, len(entries))

    def _store(self, entry: Entry) -> Store:
        if entry not in self._open:
            self._open[entry] = Store(self._spool, None if entry.is_new else self._movies / entry.slug)
        return self._open[entry]

    def _move_in(self, entry: Entry) -> None:
        """Reviews keep their ids, their fields and their corrections."""
        for former, places in entry.moving_in:
            if not (drafts := self._store(former).release(places)):
                continue
            ids = {}
            for draft in drafts:
                old = draft.fields.setdefault("id", text_id(clean_text(draft.fields["text"])))
                ids[old] = self._store(entry).move_in(draft)
            for correction in corrections_in(self._movies / former.slug):
                if (old := str(correction.get("review"))) in ids:
                    entry.corrections.append(correction | {"review": ids[old]})
            moved = counted(len(drafts), "review")
            self._report.notes.append(
                f"Moved {moved} of {entry.name.label} from {former.slug} to {entry.slug}."
            )

    def _merged(self, entry: Entry) -> Store:
        store, tables = self._store(entry), self._report.tables
        del self._open[entry]
        by_batch: dict[int, list[int]] = defaultdict(list)
        for places in entry.incoming:
            by_batch[self._spool.draft(places[0]).batch] += places
        # In the order of the files and their rows, so that the latest wording of a review stands.
        for batch, places in sorted(by_batch.items()):
            is_known_file = store.shares(places, at_least=2)
            for place in sorted(places):
                if cause := store.take(place, is_known_file):
                    tables[batch].skip(cause, self._spool.draft(place).line)
        for batch, outcome in store.outcomes():
            tables[batch].outcomes[outcome] += 1
        return store

    def _write(self, entry: Entry, store: Store | None) -> None:
        folder, files = self._movies / entry.slug, {}
        if entry.is_new:
            self._report.new_films.append((entry.name.label, entry.slug))
            files[MOVIE_FILE] = iter([new_text(entry).encode()])
        elif new_text(entry) != new_text(self._before[entry.slug]):
            self._report.completed_films.append((entry.name.label, entry.slug))
            files[movie_file(folder).name] = iter([updated_bytes(folder, self._before[entry.slug], entry)])
        if store and store.is_changed:
            names = (
                [] if entry.is_new else [path.name for path in review_files(folder) if path.parent == folder]
            )
            self._report.starts_republishing |= not names
            files[next(iter(names), LINES_FILE)] = store.lines()
        for name, parts in files.items():
            if self._stage:
                self._stage.write(entry.slug, name, parts)
