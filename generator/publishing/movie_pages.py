"""The files of one film, each as a path from the site's root and the content."""

from collections.abc import Iterator

from generator.publishing import urls
from generator.publishing.markup import byline
from generator.publishing.rendering import File, Theme
from generator.summary.movie import MovieSummary


def movie_pages(theme: Theme, summary: MovieSummary) -> Iterator[File]:
    """The files of one film. Those that are linked to come first, so a killed build leaves no dead link."""
    bylines = {reading.review.id: byline(reading.review) for reading in summary.readings}

    def page(template: str, file: str, **context: object) -> File:
        path = urls.movie_path(summary.slug, file)
        return theme.render(template, path, movie=summary, bylines=bylines, **context)

    if summary.poster:
        yield urls.movie_path(summary.slug, summary.poster_name), summary.poster.read_bytes()
    for reading in summary.readings:
        yield page("review.html", urls.review_file(reading.review.id), reading=reading)
    for topic in summary.topics:
        yield page("evidence.html", urls.evidence_file(topic.key), topic=topic)
    if len(summary.readings) > 1:
        yield page("reviews.html", "reviews.html")
    yield page("movie.html", "index.html")
