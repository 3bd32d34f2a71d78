"""The files of one film, each as a path from the site's root and the content."""

from collections.abc import Iterator

from generator.publishing import urls
from generator.publishing.markup import byline
from generator.publishing.rendering import File, Theme
from generator.summary.lists import side_lists
from generator.summary.movie import MovieSummary


def movie_pages(theme: Theme, summary: MovieSummary) -> Iterator[File]:
    """The files of one film. Those that are linked to come first, so a killed build leaves no dead link."""
    reviews = {reading.review.id: reading.review for reading in summary.readings + summary.unrated}
    bylines = {key: byline(review) for key, review in reviews.items()}

    def page(template: str, file: str, **context: object) -> File:
        path = urls.movie_path(summary.slug, file)
        return theme.render(template, path, movie=summary, reviews=reviews, bylines=bylines, **context)

    if summary.poster:
        yield urls.movie_path(summary.slug, summary.poster_name), summary.poster.read_bytes()
    for reading in summary.readings:
        yield page("review.html", urls.review_file(reading.review.id), reading=reading)
    for reading in summary.unrated:
        # A publisher's review.html may count on a verdict.
        yield page("theme/review.html", urls.review_file(reading.review.id), reading=reading)
    of_people = [reason for member in summary.cast for job in member.jobs for reason in job.reasons]
    of_people.sort(key=lambda reason: (-reason.reviews, reason.person))
    for reason in (*of_people, *summary.reasons):
        same = [each for each in of_people if each.id == reason.id and not reason.person]
        yield page("reason.html", urls.reason_file(reason.id, reason.topic), reason=reason, of_people=same)
    for topic in summary.topics:
        lists = side_lists(topic, theme.settings.reasons)
        yield page("evidence.html", urls.evidence_file(topic.key), topic=topic, lists=lists)
    if len(reviews) > 1:
        yield page("reviews.html", "reviews.html")
    yield page("movie.html", "index.html")
