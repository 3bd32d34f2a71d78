"""Give each group of reviews its film: one that is there, or a new one."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from generator.content.fields import quoted
from generator.errors import InputError
from generator.importing.drafts import Draft, Spool
from generator.importing.films.catalogue import Catalogue, Entry, may_be_remake, name_in_link
from generator.importing.films.groups import Group, named_groups, renamed
from generator.importing.merge.store import Store
from generator.importing.options import Options
from generator.importing.titles import FilmName, exact_key
from generator.vocabulary import Role

_MOST_READ = 200
_MANY_DATES = 10


class Matcher:
    def __init__(self, catalogue: Catalogue, options: Options, spool: Spool, movies: Path) -> None:
        self._catalogue, self._options, self._spool, self._movies = catalogue, options, spool, movies
        self._placed: list[tuple[Group, Entry]] = []

    def place(self, batches: Sequence[list[Group]]) -> None:
        groups = list(named_groups(batches, self._options, self._catalogue))
        self._refuse_namesakes(groups)
        # The fullest names go first, so that the order of rows and files never matters.
        for group in sorted(groups, key=lambda group: _fullness(group.name)):
            if not group.name.label:
                group.report.skip("no film named", count=len(self._drafts(group)))
                continue
            group = self._joined(group)
            former = self._former_homes(group, group.exported) if group.exported else []
            entry = self._find(group) or self._catalogue.add(Entry())
            entry = self._catalogue.complete(entry, group.name, is_sure=bool(group.exported))
            entry.incoming.append(group.places)
            entry.moving_in += [(home, group.places) for home in former if home is not entry]
            self._placed.append((group, entry))

    def settle_nameless(self) -> None:
        """Title new films by their links. Of the rest, only those with an IMDb id can wait for a name."""
        entries = self._catalogue.entries
        linked = [(name_in_link(entry.ids), entry) for entry in entries if not entry.title]
        for name, entry in sorted(linked, key=lambda pair: _fullness(pair[0])):
            self._catalogue.complete(entry, name, self._options.join_titles)
        unnamed = {entry for entry in entries if not entry.title and not entry.id_of("imdb")}
        lost: dict[int, list[Group]] = defaultdict(list)
        for group, entry in self._placed:
            if entry in unnamed:
                lost[id(group.report)].append(group)
        for groups in lost.values():
            report, ids = groups[0].report, sorted({group.name.label for group in groups})
            shown = ", ".join(map(quoted, ids[:5])) + (f" and {len(ids) - 5:,} more" if ids[5:] else "")
            remedy = f'--movie "{ids[0]}=Title (Year)"'
            if all(entry in unnamed for _, entry in self._placed):
                problem = f"knows its films only by id: {shown}. Name each once, with {remedy},"
                raise InputError(f"{problem} or import a file of titles with it.", report.path)
            count = sum(len(self._drafts(group)) for group in groups)
            report.skip(f"film known only by id ({shown}); name each with {remedy}", count=count)
        for entry in unnamed:
            del entries[entry]

    def kept_apart(self) -> Iterator[tuple[Entry, Entry]]:
        """Each film without a year, and its namesake with one, where the import made one of the two."""
        for entry in self._catalogue.entries:
            is_doubtful = not entry.year and len(self._catalogue.titled_like(entry.title)) > 1
            for other in self._catalogue.with_title(entry.name) if is_doubtful else ():
                if may_be_remake(other, entry.name) and (entry.is_new or other.is_new):
                    yield entry, other

    def _joined(self, group: Group) -> Group:
        name = group.name
        if self._options.join_titles and name.title and not name.year:
            dated = [entry for entry in self._catalogue.with_title(name) if entry.year]
            if len(dated) == 1:
                return replace(group, name=renamed(name, dated[0].name), exported=group.exported or name)
        return group

    def _former_homes(self, group: Group, exported: FilmName) -> list[Entry]:
        """The films that an earlier import may have given these reviews. The user's word outweighs it."""
        catalogue, given = self._catalogue, replace(group.name, ids=(), people=())
        meant = [*catalogue.with_title(given), *catalogue.retitled(given)]
        holder = catalogue.with_id(exported.ids)
        if holder and holder.title and holder not in meant:
            catalogue.forget(holder, exported.ids)
        homes = [*catalogue.titled_like(given.title), *catalogue.titled_like(exported.title), holder]
        at_least, drafts = 1 if exported.label else 2, self._drafts(group)
        return [home for home in dict.fromkeys(homes) if home and self._store(home).shares(drafts, at_least)]

    def _find(self, group: Group) -> Entry | None:
        name, catalogue = group.name, self._catalogue
        if (entry := catalogue.with_id(name.ids)) or not name.title:
            return entry
        if not (candidates := catalogue.with_title(name)):
            # A folder named after a title and a year leaves no doubt; one named after a title alone does.
            for entry in catalogue.retitled(name):
                if entry.slug.endswith(f"-{name.year}") or self._holds(entry, group):
                    return entry
            return self._of_cut_title(group)
        if len(candidates) > 1:
            candidates = (
                [entry for entry in candidates if self._holds(entry, group)]
                or [entry for entry in candidates if entry.year and self._agrees(entry, group)]
                or [entry for entry in candidates if not entry.year and not name.year]
                or candidates
            )
        if len(candidates) > 1:
            films = sorted(entry.name.label for entry in candidates)
            problem = f"cannot tell whether {quoted(name.label)} is {' or '.join(films)}. Say which, with"
            raise InputError(f'{problem} --movie "{name.label}={films[0]}".', group.report.path)
        is_said = (group.exported and not name.year) or self._options.join_titles
        is_sure = is_said or not may_be_remake(candidates[0], name) or self._holds(candidates[0], group)
        return candidates[0] if is_sure or self._agrees(candidates[0], group) else None

    def _of_cut_title(self, group: Group) -> Entry | None:
        """A file may be cut off inside the title in its last row."""
        if not group.may_be_cut:
            return None
        longer = (entry for entry in self._catalogue.entries if entry.name.label.startswith(group.name.title))
        return next((entry for entry in longer if self._holds(entry, group)), None)

    def _agrees(self, entry: Entry, group: Group) -> bool:
        """Whether the reviews that lack the film's year show it: by their dates, or by whom they name."""
        if not may_be_remake(entry, group.name):
            return bool(entry.year and not group.name.year)
        film = entry.name if entry.year else group.name
        reviews = self._drafts(group) if entry.year else self._store(entry).drafts()
        dates = [str(day)[:4] for review in reviews if (day := review.fields.get("date"))]
        texts = [review.fields["text"] for review in reviews[:_MOST_READ]]
        first, year = min(dates, default="9999"), str(film.year)
        # People watch the original again when its remake comes out, so a few dates show nothing.
        if first < year or (first == year and len(dates) >= _MANY_DATES):
            return first == year
        return not (texts or entry.incoming) or _name_makers(texts, film)

    def _holds(self, entry: Entry, group: Group) -> bool:
        return self._store(entry).shares(self._drafts(group))

    def _drafts(self, group: Group) -> list[Draft]:
        return self._spool.drafts(group.places)

    def _store(self, entry: Entry) -> Store:
        return Store(None if entry.is_new else self._movies / entry.slug)

    def _refuse_namesakes(self, groups: list[Group]) -> None:
        """One title under two numbers, each with several reviews, and no year to tell the films apart."""
        numbers: dict[tuple[int, str], str] = {}
        for group in groups:
            if (name := group.name).number and not name.year and len(self._drafts(group)) > 1:
                other = numbers.setdefault((id(group.report), exact_key(name.title)), name.number)
                if other != name.number:
                    problem = f"has two films called {quoted(name.title)}: the ids {other} and {name.number}."
                    remedy = f'Give each its year: --movie "{other}={name.title} (Year)".'
                    raise InputError(f"{problem} {remedy}", group.report.path)


def _name_makers(texts: list[str], film: FilmName) -> bool:
    """Reviews of an original may mention who made its remake, but not a third of them."""
    names = [p.name.split()[-1] if p.role == Role.DIRECTOR else p.name for p in film.people if " " in p.name]
    naming = sum(any(name in text for name in names if len(name) > 3) for text in texts)
    return naming > 0 and 3 * naming >= len(texts)


def _fullness(name: FilmName) -> tuple[object, ...]:
    in_one_case = name.title.isupper() or name.title.islower()
    gaps = (not name.title, not name.year, name.rough, in_one_case)
    return *gaps, name.label, str(name.ids), -len(name.people)
