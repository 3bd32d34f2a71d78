"""The whole job: check everything, then mine, summarise, render and write film by film, and tidy up."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from generator.build.finish import finish
from generator.build.memo import Memo, load_memo, save_memo
from generator.build.movie import Outcome, keep_results, publish, republish, stored_results
from generator.build.plan import Plan, follow_renamed, make_plan
from generator.build.project import Project, read_project
from generator.build.report import BuildReport
from generator.build.workers.batches import Results, mine_movies
from generator.build.workers.choosing import local_pool, mining_pool
from generator.build.workers.pool import in_order
from generator.content.movies import movie_folders, read_movie
from generator.publishing.folder import SiteFolder
from generator.publishing.ownership import refuse_overlap
from generator.records import Movie
from generator.vocabulary import Method

Progress = Callable[[int, int], None]
"""Is told how much is done, and of how much."""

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


def build(content: Path, out: Path, options: Options, watcher: Watcher | None = None) -> BuildReport:
    """Bring `out` up to date. Bad input raises InputError before anything is written."""
    watcher = watcher or Watcher()
    folders = movie_folders(content)
    refuse_overlap(content, out)
    project = read_project(content, options.method)
    site = SiteFolder(out, read_only=options.check)
    with site.locked(watcher.waiting):
        follow_renamed(site, folders)
        memo = Memo() if options.fresh else load_memo(content, project.key)
        plan = make_plan(project, folders, site, memo, options.fresh)
        to_mine = sum(job.unmined_reviews for job in plan.jobs.values())
        if options.check and to_mine:
            films = [f"movies/{slug}" for slug, job in plan.jobs.items() if job.unmined_reviews]
            return BuildReport({}, to_mine, films, (), 0)
        outcomes = [
            *_mine(project, site, plan, options, watcher),
            *_render(project, site, plan, options, watcher),
        ]
        report, new_memo = finish(project, site, plan, outcomes, memo)
        if not options.check and new_memo != memo:
            save_memo(content, project.key, new_memo)
    return report


def _mine(
    project: Project, site: SiteFolder, plan: Plan, options: Options, watcher: Watcher
) -> Iterator[Outcome]:
    """Workers mine, while this process publishes each film that is complete."""
    jobs = [job for job in plan.jobs.values() if job.unmined_reviews]
    done, total = 0, sum(job.unmined_texts for job in jobs)

    def on_batch(movie: Movie, results: Results) -> None:
        nonlocal done
        keep_results(project, site, movie, results)
        done += len(results)
        watcher.mining(done, total)

    movies = (read_movie(job.folder) for job in jobs)
    known = ((movie, {} if options.fresh else stored_results(project, site, movie)) for movie in movies)
    characters = sum(job.unmined_characters for job in jobs)
    with closing(mining_pool(project.miner, characters, options.jobs, options.scheduler)) as pool:
        for movie, results in mine_movies(known, project.miner, pool, on_batch):
            yield publish(project, site, plan.jobs[movie.slug], movie, results)


def _render(
    project: Project, site: SiteFolder, plan: Plan, options: Options, watcher: Watcher
) -> Iterator[Outcome]:
    """The films that need no mining."""
    jobs = [job for job in plan.jobs.values() if not job.unmined_reviews]
    worthwhile = sum(job.characters for job in jobs) // _CHARACTERS_WORTH_A_RENDERER
    with closing(local_pool(options.jobs, most=min(len(jobs), worthwhile))) as pool:
        for done, outcome in enumerate(in_order(pool, republish, ((project, site, job) for job in jobs)), 1):
            watcher.rendering(done, len(jobs))
            yield outcome
