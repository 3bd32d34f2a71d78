"""What the editor shows of a sentence and of a film."""

from collections import defaultdict
from typing import Any

from generator.rulings import Correction
from generator.serving.drafts import Draft
from generator.serving.editor.requests import OnSentence
from generator.serving.editor.sentences import Target
from generator.serving.editor.wording import SIDES, described
from generator.summary.corrections import Opinion
from generator.summary.evidence import Sentence
from generator.summary.sentence_reasons import is_contradicted
from generator.summary.topics import class_label
from generator.text.words import fold
from generator.vocabulary import CLASSES
from generator.wording import WHY_SET_ASIDE

Json = dict[str, Any]


def sentence_view(draft: Draft, asked: OnSentence) -> Json:
    target = Target.of(draft, asked)
    counted, index, pairs = target.counted, target.index, target.pairs
    given = [each.reason for each in counted.mined.reasons if each.sentence == index]
    judged = {pair.feature_class for pair in pairs}
    offered = (
        each for each in draft.reasons.values() if each.id in given or not is_contradicted(each, pairs)
    )
    return {
        "version": draft.version,
        "title": draft.movie.film.title,
        "review": counted.review.id,
        "rating": counted.review.rating,
        "text": target.text,
        "opinions": [_opinion(target, each) for each in target.opinions],
        "reasons": given,
        "hidden": any(each.hide and not each.only for each in target.rulings),
        "folded": as_shown(draft, target).spoiler,
        "spoiler": dict(counted.spoiler_rulings).get(index),
        "quote": "pin"
        if index in counted.pinned
        else "never_quote"
        if index in counted.never_quoted
        else None,
        "corrections": [_correction(draft, each) for each in target.rulings],
        "choices": {
            "sides": list(SIDES.items()),
            "classes": [(each, class_label(each)) for each in CLASSES],
            "people": sorted(_names(draft), key=fold),
            "reasons": sorted(offered, key=lambda reason: reason.feature_class not in judged),
        },
    }


def film_view(draft: Draft) -> Json:
    credited = {person.name for person in draft.movie.film.people}
    return {
        "version": draft.version,
        "title": draft.movie.film.title,
        "names": sorted(_names(draft), key=fold),
        "people": [
            {"name": name, "reviews": number, "credited": name in credited}
            for name, number in reviews_by_person(draft).items()
        ],
        "corrections": [_correction(draft, each) for each in draft.movie.corrections],
    }


def reviews_by_person(draft: Draft) -> dict[str, int]:
    """How many reviews judge each person, the most judged first."""
    reviews = defaultdict(set)
    for each in draft.counted.reviews:
        for pair in each.mined.pairs:
            if pair.person:
                reviews[pair.person].add(each.review.id)
    return {
        name: len(reviews[name]) for name in sorted(reviews, key=lambda name: (-len(reviews[name]), name))
    }


def as_shown(draft: Draft, target: Target) -> Sentence:
    page = next(each for each in draft.summary.readings if each.review.id == target.counted.review.id)
    return page.sentences[target.index]


def _names(draft: Draft) -> set[str]:
    return {person.name for person in draft.movie.film.people} | reviews_by_person(draft).keys()


def _opinion(target: Target, opinion: Opinion) -> Json:
    pair = opinion.pair
    return {
        "words": [target.text[slice(*span)] for span in sorted(filter(None, {pair.feature, pair.opinion}))],
        "polarity": pair.polarity,
        "feature_class": pair.feature_class,
        "person": pair.person,
        "probability": None if opinion.rulings else pair.probability,
        "set_aside": pair.set_aside and WHY_SET_ASIDE[pair.set_aside],
        "shares_words": target.words_of(pair)[1] > 1,
    }


def _correction(draft: Draft, ruling: Correction) -> Json:
    return {
        "number": draft.movie.corrections.index(ruling),
        "line": ruling.line,
        "says": described(ruling, draft.reasons),
        "review": ruling.review,
        "quote": ruling.quote,
        "problem": draft.counted.unmatched.get(ruling),
    }
