"""Why a film, a review or a sentence differs between two sites."""

from enum import StrEnum

from generator.diffing.snapshot import Snapshot
from generator.publishing.schema import LeftOut


class Cause(StrEnum):
    CONTENT = "content"
    CORRECTIONS = "corrections"
    MODEL = "model"
    SETTINGS = "settings"
    SITEGEN = "sitegen"


Causes = frozenset[Cause]


def in_words(causes: Causes) -> str:
    return " and ".join(cause for cause in Cause if cause in causes)


def film_causes(old: Snapshot, new: Snapshot) -> Causes:
    """Every input that differs. If none does, the cause is sitegen's own way of counting and choosing."""
    return _those(
        {
            Cause.CONTENT: (old.credits, old.details, _inputs(old))
            != (new.credits, new.details, _inputs(new)),
            Cause.CORRECTIONS: old.corrections != new.corrections,
            Cause.MODEL: old.miner != new.miner or (old.credits == new.credits and _mined_anew(old, new)),
            Cause.SETTINGS: old.settings != new.settings,
        }
    )


def review_causes(old: Snapshot, new: Snapshot, review: str, of_film: Causes) -> Causes:
    """Why what is counted of a review differs, corrections to single sentences aside."""
    before, after = old.reviews.get(review), new.reviews.get(review)
    if not before or not after or before.text_hash != after.text_hash:
        return frozenset({Cause.CONTENT})
    if before.left_out != after.left_out:
        if LeftOut.HIDDEN in (before.left_out, after.left_out):
            return of_film & {Cause.CORRECTIONS} or of_film
        if LeftOut.DUPLICATE in (before.left_out, after.left_out):
            return of_film & {Cause.CONTENT} or of_film
    if before.mined != after.mined:
        new_credits = old.credits != new.credits
        return _those({Cause.CONTENT: new_credits, Cause.MODEL: old.miner != new.miner or not new_credits})
    # What is left is the merging of names, which draws on the film's other reviews, and hidden reasons.
    return of_film


def was_corrected(old: Snapshot, new: Snapshot, review: str, start: int) -> bool:
    """Whether a correction that came, went or changed may have ruled on this sentence."""
    versions = [film.reviews[review] for film in (old, new) if review in film.reviews]
    return (
        old.corrections != new.corrections
        and len(versions) == 2
        and any(start in version.corrected for version in versions)
    )


def _inputs(film: Snapshot) -> dict[str, tuple[str, str]]:
    return {key: (review.text_hash, review.details) for key, review in film.reviews.items()}


def _mined_anew(old: Snapshot, new: Snapshot) -> bool:
    """The same model may answer otherwise on another processor."""
    return any(
        before.text_hash == after.text_hash and before.mined != after.mined
        for key, before in old.reviews.items()
        if (after := new.reviews.get(key))
    )


def _those(applies: dict[Cause, bool]) -> Causes:
    return frozenset([cause for cause in applies if applies[cause]] or [Cause.SITEGEN])
