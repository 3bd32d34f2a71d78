"""What a site holds of earlier mining: in each film's data file, and in the journal of a stopped build."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from generator.build.workers.batches import Results
from generator.publishing.datafile import (
    DATA_FILE,
    JOURNAL_FILE,
    journal_lines,
    reusable_results,
    stored_title,
)
from generator.publishing.folder import SiteFolder
from generator.publishing.ownership import MOVIES
from generator.records import Movie


@dataclass(frozen=True, slots=True)
class Store:
    site: SiteFolder
    fingerprint: str
    """The miner's."""
    departed: Mapping[str, list[str]]
    """The site's folders that no film of the content claims, by title. Their films may have been renamed."""

    @classmethod
    def of(cls, site: SiteFolder, fingerprint: str, slugs: Iterable[str]) -> "Store":
        departed = defaultdict(list)
        for folder in sorted(set(site.listing(MOVIES)[1]) - {f"{MOVIES}/{slug}" for slug in slugs}):
            departed[stored_title(site.read(f"{folder}/{DATA_FILE}") or b"")].append(folder)
        return cls(site, fingerprint, dict(departed))

    def for_title(self, title: str) -> "Store":
        """As good for that film, and small enough to send to a worker."""
        return replace(self, departed={title: self.departed.get(title, [])})

    def results(self, movie: Movie) -> Results:
        """Those that still hold."""
        results: Results = {}
        for folder in (*self.departed.get(movie.film.title, ()), f"{MOVIES}/{movie.slug}"):
            data, journal = (self.site.read(f"{folder}/{name}") or b"" for name in (DATA_FILE, JOURNAL_FILE))
            if data or journal:
                results |= reusable_results(movie, self.fingerprint, data, journal)
        return results

    def keep(self, movie: Movie, results: Results) -> None:
        """So that a stopped build goes on from here, even within one film."""
        self.site.append(journal_of(movie.slug), journal_lines(movie.film, self.fingerprint, results))


def journal_of(slug: str) -> str:
    return f"{MOVIES}/{slug}/{JOURNAL_FILE}"
