"""A build's report, in lines for its publisher."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from generator.build.report import BuildReport
from generator.content.fields import quoted
from generator.records import side_of
from generator.summary.ratings import Contradictions
from generator.vocabulary import Polarity
from generator.wording import counted

PAGES_MOST_BYTES = 1_000_000_000
_NEAR = 0.7
_MOST_LISTED = 30


def summary(report: BuildReport, content: Path, out: Path) -> Iterator[str]:
    yield from remarks(report, content)
    reviews = sum(notes.reviews for notes in report.movies.values())
    bare = sum(notes.without_text for notes in report.movies.values())
    rest = f", {bare:,} without text" if bare else ""
    yield (
        f"Built {out}: {counted(len(report.movies), 'film')}, {counted(reviews, 'review')} "
        f"({report.mined:,} mined, {reviews - bare - report.mined:,} reused{rest}), "
        f"{counted(len(report.written), 'file')} written, {len(report.removed):,} removed."
    )


def remarks(report: BuildReport, content: Path, most: int | None = _MOST_LISTED) -> Iterator[str]:
    """Told by every build, even of a film that it did not look at. Of each kind, `most` are listed."""
    films = report.movies.values()
    warnings = [*report.warnings, *(warning for notes in films for warning in notes.warnings)]
    yield from _some([f"warning: {warning}" for warning in warnings], most)
    yield from _ratings(report, content, most)
    if report.size >= _NEAR * PAGES_MOST_BYTES:
        yield (
            f"warning: the site takes {report.size / 1e6:,.0f} MB, and GitHub Pages serves at most "
            f"{PAGES_MOST_BYTES / 1e6:,.0f} MB. Set `excerpts` in site.toml, or split the content."
        )
    if lacking := [slug for slug, notes in report.movies.items() if notes.lacks_credits]:
        which = f"{lacking[0]} has" if len(lacking) == 1 else f"{counted(len(lacking), 'film')} have"
        yield f"note: {which} no credits, so fewer people are named. `sitegen fetch` gets them from Wikidata."
    if foreign := sum(notes.not_english for notes in films):
        yield f"Not in English, so shown but counted by rating alone: {counted(foreign, 'review')}."
    left_out = (
        (sum(notes.duplicates for notes in films), "duplicate", ""),
        (sum(notes.hidden for notes in films), "review", " hidden by corrections"),
    )
    if kinds := [counted(number, noun) + why for number, noun, why in left_out if number]:
        yield f"Not counted: {', '.join(kinds)}."


def out_of_date(report: BuildReport, out: Path) -> Iterator[str]:
    if report.mined:
        yield from _some([f"needs mining: {path}" for path in report.written])
    else:
        yield from _some(
            [*(f"differs: {path}" for path in report.written), *(f"stale: {path}" for path in report.removed)]
        )
    yield f"{out} is out of date. Run `sitegen build`, and commit the result."


def _ratings(report: BuildReport, content: Path, most: int | None) -> Iterator[str]:
    films = {slug: Contradictions.from_json(notes.contradictions) for slug, notes in report.movies.items()}
    slipped = {content / "movies" / slug: found for slug, found in films.items() if found.out_of_step}
    in_step = {slug: found for slug, found in films.items() if not found.out_of_step}
    # With a review or two a film, only all films together can show it.
    if (rest := Contradictions.total(in_step.values())).out_of_step:
        slipped[content], in_step = rest, {}
    yield from _some(
        [
            f"warning: {place}: {found.disagreeing:,} of {found.compared:,} ratings contradict their text. "
            "The export's columns may have slipped, or its scale may not be out of 10."
            for place, found in slipped.items()
        ],
        most,
    )
    yield from _some(
        [
            f"note: {slug}: review {quoted(each.review)} is rated {each.rating:g}/10, "
            f"but its text reads as {'praise' if side_of(each.verdict) is Polarity.PRO else 'blame'}."
            for slug, found in in_step.items()
            for each in found.reviews
        ],
        most,
    )


def _some(lines: Sequence[str], most: int | None = _MOST_LISTED) -> Iterator[str]:
    yield from lines[:most]
    if most is not None and len(lines) > most:
        yield f"… and {len(lines) - most:,} more."
