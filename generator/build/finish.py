"""The end of a build: the pages that films share, and last of all the removal of stale files."""

from generator.build.memo import Memo, Published, Shared
from generator.build.movie import Outcome
from generator.build.plan import Plan, shared_key
from generator.build.project import Project
from generator.build.report import BuildReport
from generator.build.writing import write_files
from generator.hashing import digest, digest_unordered
from generator.publishing.folder import SiteFolder
from generator.publishing.ownership import MANIFEST, manifest
from generator.publishing.site_pages import site_pages
from generator.summary.card import MovieCard


def finish(
    project: Project, site: SiteFolder, plan: Plan, outcomes: list[Outcome], memo: Memo
) -> tuple[BuildReport, Memo]:
    movies = dict(sorted((plan.unchanged | {each.slug: each.published for each in outcomes}).items()))
    if plan.shared_files is None:
        return _report(plan, movies, memo.shared, [], []), memo

    cards = [MovieCard.from_json(movie.card) for movie in movies.values()]
    pages = write_files(site, site_pages(project.theme, cards))
    written = [*(path for each in outcomes for path in each.written), *pages.changed]

    # Only now does no page link to them.
    stale = [*(path for each in outcomes for path in each.stale), *plan.orphans]
    stale += [path for path in plan.shared_files if path not in pages.digests and path != MANIFEST]
    site.remove(stale)

    # And only now may the manifest forget them.
    listed = manifest([*pages.digests, *(path for movie in movies.values() for path in movie.unmarked)])
    if site.write(MANIFEST, listed):
        written.append(MANIFEST)

    site_digest = digest_unordered([*pages.digests.values(), digest(MANIFEST, listed)])
    shared = Shared(shared_key(project, movies), site_digest, pages.size + len(listed))
    return _report(plan, movies, shared, written, stale), Memo(movies, shared)


def _report(
    plan: Plan, movies: dict[str, Published], shared: Shared, written: list[str], removed: list[str]
) -> BuildReport:
    return BuildReport(
        movies={slug: movie.notes for slug, movie in movies.items()},
        mined=sum(job.unmined_reviews for job in plan.jobs.values()),
        written=sorted(written),
        removed=sorted(removed),
        size=shared.size + sum(movie.notes.size for movie in movies.values()),
    )
