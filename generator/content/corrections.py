"""The `corrections` list of a movie.md."""

from generator.content.fields import Fields, quoted
from generator.content.limits import MOST_REVIEW_CHARACTERS
from generator.content.reviews import review_id
from generator.rulings import Correction
from generator.text.cleaning import clean_line
from generator.vocabulary import CLASSES, POLARITIES

_EXAMPLE = '{review: r17, quote: "words of the sentence", hide: true}'
_KEYS = ("review", "quote", "hide", "class", "polarity", "person", "note")


def read_corrections(front_matter: Fields) -> tuple[Correction, ...]:
    return tuple(map(_correction, front_matter.mappings("corrections", _EXAMPLE)))


def _correction(entry: Fields) -> Correction:
    # Unlike other stray keys these are refused: a misspelt "quote" would hide the whole review.
    for key in entry.values:
        if key not in _KEYS:
            raise entry.error(f"a correction has no key {quoted(key)}. Use: {', '.join(_KEYS)}.", key)
    correction = Correction(
        review=review_id(entry.text("review")),
        quote=clean_line(entry.text("quote", MOST_REVIEW_CHARACTERS)),
        hide=entry.flag("hide"),
        feature_class=entry.choice("class", CLASSES),
        polarity=entry.choice("polarity", POLARITIES),
        person=entry.label("person") or None,
        line=entry.line,
    )
    changes = correction.feature_class or correction.polarity or correction.person
    if not correction.review:
        raise entry.error(f"a correction needs the id of its review: {_EXAMPLE}")
    if correction.hide == bool(changes):
        raise entry.error('a correction needs either "hide: true", or a new class, polarity or person.')
    if not correction.quote and (changes or "quote" in entry.values):
        raise entry.error('this correction needs a "quote": a few words of the sentence that it changes.')
    return correction
