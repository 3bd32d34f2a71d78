"""Turn the catalogue's changes into files."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from generator.content.movies import MOVIE_FILE
from generator.content.reviews import LINES_FILE, review_files, text_id
from generator.importing.drafts import Draft, Spool
from generator.importing.films.catalogue import Catalogue, Entry
from generator.importing.films.movie_file import corrections_in, movie_file, new_text, updated_bytes
from generator.importing.formats.files import Progress
from generator.importing.merge.staging import Staging
from generator.importing.merge.store import Store
from generator.importing.report import Report
from generator.text.cleaning import clean_text
from generator.wording import counted


@dataclass(slots=True)
class FilmWriter:
    movies: Path
    spool: Spool
    stage: Staging | None
    """Without one, only the report is filled."""
    report: Report
    _open: dict[Entry, Store] = field(default_factory=dict)

    def write_all(self, catalogue: Catalogue, progress: Progress) -> None:
        entries = sorted(catalogue.entries, key=lambda entry: entry.slug)
        emptied = {former: None for entry in entries for former, _ in entry.moving_in}
        for entry in entries:
            self._move_in(entry)
        # A review leaves its old folder last, so that even a killed import loses none.
        for done, entry in enumerate([*(entry for entry in entries if entry not in emptied), *emptied], 1):
            store = self._merged(entry) if entry.incoming or entry in self._open else None
            if entry not in emptied or store or entry.is_edited():
                self._write(entry, store)
            elif self.stage:
                self.stage.remove(entry.slug)
            progress(done, len(entries))

    def _store(self, entry: Entry) -> Store:
        if entry not in self._open:
            self._open[entry] = Store(None if entry.is_new else self.movies / entry.slug)
        return self._open[entry]

    def _move_in(self, entry: Entry) -> None:
        """Reviews keep their ids, their fields and their corrections."""
        for former, places in entry.moving_in:
            drafts = self._store(former).release(None if places is None else self.spool.drafts(places))
            if not drafts:
                continue
            ids = {}
            for draft in drafts:
                old = draft.fields.setdefault("id", text_id(clean_text(draft.fields["text"])))
                ids[old] = self._store(entry).move_in(draft)
            for correction in corrections_in(self.movies / former.slug):
                if (old := str(correction.get("review"))) in ids:
                    entry.corrections.append(correction | {"review": ids[old]})
                    former.corrected_ids[old] = ""
            moved = f"Moved {counted(len(drafts), 'review')} of {entry.name.label}"
            self.report.notes.append(f"{moved} from {former.slug} to {entry.slug}.")

    def _merged(self, entry: Entry) -> Store:
        store, tables = self._store(entry), self.report.tables
        del self._open[entry]
        # In the order of the files and their rows, so that the latest wording of a review stands.
        by_batch: dict[int, list[Draft]] = defaultdict(list)
        for draft in self.spool.drafts(sorted(place for places in entry.incoming for place in places)):
            by_batch[draft.batch].append(draft)
        for batch, drafts in by_batch.items():
            is_known_file = store.shares(drafts, at_least=2)
            for draft in drafts:
                if cause := store.take(draft, is_known_file):
                    tables[batch].skip(cause, draft.line)
        for batch, outcome in store.outcomes():
            tables[batch].outcomes[outcome] += 1
        if store.renamed:
            self._follow(store.renamed, entry)
        return store

    def _follow(self, renamed: Mapping[str, str], entry: Entry) -> None:
        for correction in entry.corrections:
            correction["review"] = renamed.get(str(correction["review"]), correction["review"])
        held = [] if entry.is_new else corrections_in(self.movies / entry.slug)
        entry.corrected_ids |= {old: renamed[old] for c in held if (old := str(c.get("review"))) in renamed}
        told = f"{counted(len(renamed), 'review')} got a new id and address"
        self.report.notes.append(f"{entry.name.label}: {told}, as the old ones held a reviewer's name.")

    def _write(self, entry: Entry, store: Store | None) -> None:
        folder, files = self.movies / entry.slug, dict[str, Iterable[bytes]]()
        if entry.is_new:
            self.report.new_films.append((entry.name.label, entry.slug))
            files[MOVIE_FILE] = [new_text(entry).encode()]
        elif entry.corrected_ids or entry.corrections or entry.state != entry.stored:
            self.report.completed_films.append((entry.name.label, entry.slug))
            files[movie_file(folder).name] = [updated_bytes(folder, entry)]
        if store is not None and store.is_changed:
            names = [] if entry.is_new else [p.name for p in review_files(folder) if p.parent == folder]
            self.report.starts_republishing |= not names
            files[next(iter(names), LINES_FILE)] = store.lines()
        if self.stage and files:
            self.stage.write(entry.slug, files)
