"""The end of a build: render the pages that films share, put all that changed in place, and tidy up."""

from collections.abc import Iterator, Mapping

from generator.build.memo import Memo, Published, Shared
from generator.build.movie import Outcome
from generator.build.plan import Plan, shared_key
from generator.build.project import Project
from generator.build.report import BuildReport
from generator.build.stored import journal_of
from generator.build.writing import stage_files
from generator.hashing import digest, digest_unordered
from generator.publishing.folder import SiteFolder
from generator.publishing.ownership import MANIFEST, NO_JEKYLL, Ownership, manifest
from generator.publishing.rendering import File
from generator.publishing.site_pages import site_pages
from generator.publishing.staging import Staging, uninterrupted
from generator.summary.card import MovieCard


def finish(
    project: Project, site: SiteFolder, plan: Plan, outcomes: list[Outcome], memo: Memo
) -> tuple[BuildReport, Memo]:
    movies = dict(sorted((plan.unchanged | {each.slug: each.published for each in outcomes}).items()))
    if plan.shared_files is None:
        return _report(project, plan, movies, memo.shared, [], []), memo

    staging, ownership = Staging(site), Ownership(site)
    pages = stage_files(staging, _shared_pages(project, site, movies))
    ownership.refuse_in_the_way(pages.changed)
    listed = [*pages.digests, *(path for movie in movies.values() for path in movie.unmarked)]
    listing = manifest(listed)
    relisted = [MANIFEST] if staging.add(MANIFEST, listing) else []

    written = [*(path for each in outcomes for path in each.changed), *pages.changed]
    stale = [*(path for each in outcomes for path in each.stale), *plan.orphans]
    stale += [path for path in plan.shared_files if path not in pages.digests and path != MANIFEST]
    # The order keeps every link alive and every file known for ours, wherever the build is killed.
    with uninterrupted():
        ownership.claim(listed)
        staging.put_in_place(written)
        site.remove([*stale, *(journal_of(each.slug) for each in outcomes)])
        staging.put_in_place(relisted)

    site_digest = digest_unordered([*pages.digests.values(), digest(MANIFEST, listing)])
    shared = Shared(shared_key(project, movies), site_digest, pages.size + len(listing))
    return _report(project, plan, movies, shared, written + relisted, stale), Memo(movies, shared)


def _shared_pages(project: Project, site: SiteFolder, movies: Mapping[str, Published]) -> Iterator[File]:
    yield from project.linked.contents()
    for path, page in site_pages(project.theme, [MovieCard.from_json(each.card) for each in movies.values()]):
        yield path, (site.read(path) or page) if path == NO_JEKYLL else page


def _report(
    project: Project,
    plan: Plan,
    movies: Mapping[str, Published],
    shared: Shared,
    written: list[str],
    removed: list[str],
) -> BuildReport:
    return BuildReport(
        movies={slug: movie.notes for slug, movie in movies.items()},
        mined=sum(job.unmined_reviews for job in plan.jobs.values()),
        written=sorted(written),
        removed=sorted(removed),
        size=shared.size + sum(movie.notes.size for movie in movies.values()),
        warnings=project.warnings,
    )
