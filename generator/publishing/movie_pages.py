"""The files of one film, each as a path from the site's root and the content."""

from collections.abc import Iterator, Mapping

from generator.publishing import urls
from generator.publishing.markup import byline
from generator.publishing.rendering import File, Theme
from generator.reasons import Reason
from generator.summary.lists import side_lists
from generator.summary.movie import MovieSummary


def movie_pages(theme: Theme, summary: MovieSummary, only: str | None = None) -> Iterator[File]:
    """The files of one film, or `only` the one at that path."""
    reviews = {reading.review.id: reading.review for reading in summary.readings + summary.unrated}
    shared = {"movie": summary, "reviews": reviews, "bylines": {key: byline(reviews[key]) for key in reviews}}
    if summary.poster and only in (None, poster := urls.movie_path(summary.slug, summary.poster_name)):
        yield poster, summary.poster.read_bytes()
    for template, file, context in _pages(summary, theme.settings.reasons):
        if only in (None, path := urls.movie_path(summary.slug, file)):
            yield theme.render(template, path, **shared, **context)


def _pages(
    summary: MovieSummary, reasons: Mapping[str, Reason]
) -> Iterator[tuple[str, str, dict[str, object]]]:
    """Those that are linked to come first, so that a killed build leaves no dead link."""
    for reading in summary.readings:
        yield "review.html", urls.review_file(reading.review.id), {"reading": reading}
    for reading in summary.unrated:
        # A publisher's review.html may count on a verdict.
        yield "theme/review.html", urls.review_file(reading.review.id), {"reading": reading}
    of_people = [reason for member in summary.cast for job in member.jobs for reason in job.reasons]
    of_people.sort(key=lambda reason: (-reason.reviews, reason.person))
    for reason in (*of_people, *summary.reasons):
        same = [each for each in of_people if each.id == reason.id and not reason.person]
        yield "reason.html", urls.reason_file(reason.id, reason.topic), {"reason": reason, "of_people": same}
    for topic in summary.topics:
        yield (
            "evidence.html",
            urls.evidence_file(topic.key),
            {"topic": topic, "lists": side_lists(topic, reasons)},
        )
    if len(summary.readings + summary.unrated) > 1:
        yield "reviews.html", "reviews.html", {}
    yield "movie.html", "index.html", {}
