"""The `corrections` list of a movie.md."""

from generator.content.fields import Fields, quoted
from generator.content.limits import MOST_REVIEW_CHARACTERS
from generator.content.reviews import review_id
from generator.rulings import Correction
from generator.text.cleaning import clean_line
from generator.text.missing import is_no_value
from generator.vocabulary import CLASSES, POLARITIES

CORRECTIONS = "corrections"
NOBODY = "nobody"

_EXAMPLE = '{review: r17, quote: "words of the sentence", hide: true}'
_ON_A_PERSON = ("merge_into", "remove")
_KEYS = (
    *("review", "quote", "only", "hide", "class", "polarity", "person"),
    *("reasons", "spoiler", "pin", "never_quote", *_ON_A_PERSON, "note"),
)


def read_corrections(front_matter: Fields) -> tuple[Correction, ...]:
    return tuple(map(_correction, front_matter.mappings(CORRECTIONS, _EXAMPLE)))


def _correction(entry: Fields) -> Correction:
    # Unlike other stray keys these are refused: a misspelt "quote" would hide the whole review.
    for key in entry.values:
        if key not in _KEYS:
            raise entry.error(f"a correction has no key {quoted(key)}. Use: {', '.join(_KEYS)}.", key)
    return _on_a_person(entry) if any(key in entry.values for key in _ON_A_PERSON) else _on_a_review(entry)


def _on_a_person(entry: Fields) -> Correction:
    person, into, remove = entry.label("person"), entry.label("merge_into"), entry.flag("remove")
    if not person or bool(into) == remove or entry.values.keys() - {"person", *_ON_A_PERSON, "note"}:
        raise entry.error(
            "a correction of a person is either {person: Bob Shaw, merge_into: Robert Shaw} "
            'or {person: Bruce, remove: true}. To take out a sentence or a review, use "hide: true".'
        )
    return Correction("", person=person, merge_into=into, remove=remove, line=entry.line)


def _on_a_review(entry: Fields) -> Correction:
    person = entry.label("person")
    reasons = (reason.lower() for reason in entry.labels("reasons") if not is_no_value(reason))
    correction = Correction(
        review=review_id(entry.text("review")),
        quote=clean_line(entry.text("quote", MOST_REVIEW_CHARACTERS)),
        only=clean_line(entry.text("only", MOST_REVIEW_CHARACTERS)),
        hide=entry.flag("hide"),
        feature_class=entry.choice("class", CLASSES),
        polarity=entry.choice("polarity", POLARITIES),
        person="" if person == NOBODY else person or None,
        reasons=None if entry.get("reasons") is None else tuple(dict.fromkeys(reasons)),
        spoiler=entry.optional_flag("spoiler"),
        pin=entry.flag("pin"),
        never_quote=entry.flag("never_quote"),
        line=entry.line,
    )
    if problem := _problem(correction, entry):
        raise entry.error(problem)
    return correction


def _problem(correction: Correction, entry: Fields) -> str:
    on_evidence = correction.changes_opinion or correction.reasons is not None or correction.pin
    if not correction.review:
        return f"a correction needs the id of its review: {_EXAMPLE}"
    is_empty = not (correction.hide or correction.changes_opinion or correction.marks_sentence)
    if is_empty or (correction.hide and on_evidence):
        return (
            'a correction needs either "hide: true", or a change: '
            "class, polarity, person, reasons, spoiler, pin or never_quote."
        )
    if not correction.quote and (on_evidence or {"quote", "only"} & entry.values.keys()):
        return 'this correction needs a "quote": a few words of the sentence that it changes.'
    if "only" in entry.values and not (correction.only and (correction.hide or correction.changes_opinion)):
        return '"only" takes words of one opinion, and goes with hide, class, polarity or person.'
    if correction.pin and correction.never_quote:
        return 'a sentence cannot be both pinned and never quoted. Remove "pin" or "never_quote".'
    return ""
