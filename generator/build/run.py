"""The whole job: check everything, then mine and render film by film, and only then change the site."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from generator.build.finish import finish
from generator.build.memo import Memo, load_memo, save_memo
from generator.build.movie import Outcome, publish, republish
from generator.build.plan import Plan, follow_renamed, make_plan
from generator.build.project import Project, read_project
from generator.build.report import BuildReport
from generator.build.stored import Store
from generator.build.workers.batches import Progress, Results, mine_movies
from generator.build.workers.choosing import local_pool, mining_pool
from generator.build.workers.pool import in_order
from generator.content.movies import movie_folders, read_movie, slug_of
from generator.publishing.folder import SiteFolder
from generator.publishing.ownership import refuse_overlap
from generator.publishing.staging import Staging
from generator.records import Movie
from generator.vocabulary import Method

# Starting a worker takes about as long as rendering this much text.
_CHARACTERS_WORTH_A_RENDERER = 700_000


@dataclass(frozen=True, slots=True)
class Options:
    fresh: bool = False
    """Mine everything again."""
    check: bool = False
    """Neither write nor mine, but report what a build would do."""
    jobs: int | None = None
    method: Method | None = None
    scheduler: str | None = None


@dataclass(frozen=True, slots=True)
class Watcher:
    """Who wants to know how a build is getting on."""

    waiting: Callable[[], None] = lambda: None
    mining: Progress = lambda done, total: None
    rendering: Progress = lambda done, total: None

    def joined(self, other: "Watcher") -> "Watcher":
        """One that tells both."""

        def both(*listeners: Callable[..., None]) -> Callable[..., None]:
            def tell(*news: int) -> None:
                for listener in listeners:
                    listener(*news)

            return tell

        return Watcher(
            both(self.waiting, other.waiting),
            both(self.mining, other.mining),
            both(self.rendering, other.rendering),
        )


def build(content: Path, out: Path, options: Options, watcher: Watcher | None = None) -> BuildReport:
    """Bring `out` up to date. If InputError is raised, no page has changed."""
    watcher = watcher or Watcher()
    folders = movie_folders(content)
    refuse_overlap(content, out)
    project = read_project(content, options.method)
    site = SiteFolder(out, read_only=options.check)
    with site.locked(watcher.waiting), Staging(site).opened():
        follow_renamed(site, folders)
        memo = Memo() if options.fresh else load_memo(content, site, project.key)
        store = Store.of(site, project.fingerprint, map(slug_of, folders))
        plan = make_plan(project, folders, store, memo, options.fresh)
        to_mine = sum(job.unmined_reviews for job in plan.jobs.values())
        if options.check and to_mine:
            films = [f"movies/{slug}" for slug, job in plan.jobs.items() if job.unmined_reviews]
            return BuildReport({}, to_mine, films, (), 0)
        outcomes = [
            *_mine(project, store, plan, options, watcher),
            *_render(project, store, plan, options, watcher),
        ]
        report, new_memo = finish(project, site, plan, outcomes, memo)
        if not options.check:
            save_memo(content, site, project.key, new_memo)
    return report


def _mine(
    project: Project, store: Store, plan: Plan, options: Options, watcher: Watcher
) -> Iterator[Outcome]:
    """Workers mine, while this process publishes each film that is complete."""
    jobs = [job for job in plan.jobs.values() if job.unmined_reviews]
    done, total = 0, sum(job.unmined_texts for job in jobs)

    def on_batch(movie: Movie, results: Results) -> None:
        nonlocal done
        store.keep(movie, results)
        done += len(results)
        watcher.mining(done, total)

    movies = (read_movie(job.folder) for job in jobs)
    known = ((movie, {} if options.fresh else store.results(movie)) for movie in movies)
    characters = sum(job.unmined_characters for job in jobs)
    with closing(mining_pool(project.miner, characters, options.jobs, options.scheduler)) as pool:
        for movie, results in mine_movies(known, project.miner, pool, on_batch):
            yield publish(project, store.site, plan.jobs[movie.slug], movie, results)


def _render(
    project: Project, store: Store, plan: Plan, options: Options, watcher: Watcher
) -> Iterator[Outcome]:
    """The films that need no mining."""
    jobs = [job for job in plan.jobs.values() if not job.unmined_reviews]
    worthwhile = sum(job.characters for job in jobs) // _CHARACTERS_WORTH_A_RENDERER
    with closing(local_pool(options.jobs, most=min(len(jobs), worthwhile))) as pool:
        calls = ((project, store.for_title(job.title), job) for job in jobs)
        for done, outcome in enumerate(in_order(pool, republish, calls), 1):
            watcher.rendering(done, len(jobs))
            yield outcome
