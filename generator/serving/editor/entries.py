"""From a click to the entries of movie.md that say the same."""

from dataclasses import replace
from typing import Any, assert_never

from generator.content.corrections import NOBODY
from generator.errors import InputError
from generator.rulings import Correction
from generator.serving.drafts import Draft
from generator.serving.editor import requests
from generator.serving.editor.history import Edit, Entry
from generator.serving.editor.sentences import Target
from generator.serving.editor.wording import described
from generator.summary.corrections import Opinion
from generator.summary.person_corrections import given_to
from generator.text.cleaning import clean_line
from generator.vocabulary import PEOPLE_CLASSES

Edits = tuple[str, list[Edit]]
"""What was done, in words, and how."""

_UNSET: dict[str, Any] = {"hide": False, "reasons": None, "spoiler": None, "pin": False, "never_quote": False}


def edits_for(draft: Draft, change: requests.Change) -> Edits:
    match change:
        case requests.HideReview():
            return "Review hidden", [Edit(None, {"review": draft.review_id(change.review), "hide": True})]
        case requests.MergePerson():
            into = clean_line(change.into)
            return f"{change.person} merged into {into}", [
                Edit(None, {"person": change.person, "merge_into": into})
            ]
        case requests.RemovePerson():
            return f"{change.person} removed", [Edit(None, {"person": change.person, "remove": True})]
        case requests.Withdraw():
            if change.correction >= len(draft.movie.corrections):
                raise InputError("That correction has left movie.md.")
            return "Correction removed", [Edit(change.correction, None)]
        case _:
            return _on_sentence(draft, Target.of(draft, change), change)


def _on_sentence(draft: Draft, target: Target, change: requests.SentenceChange) -> Edits:
    def marks(**values: object) -> list[Edit]:
        return _marks(draft, target, values)

    def said(**values: Any) -> str:
        return described(Correction("a review", "a sentence", **values), draft.reasons)

    match change:
        case requests.Hide():
            return said(hide=True) if change.hidden else "Sentence shown again", marks(
                hide=change.hidden or None
            )
        case requests.MarkSpoiler():
            done = said(spoiler=change.spoiler) or "Spoiler left to the miner"
            return done, marks(spoiler=change.spoiler)
        case requests.Quote():
            how = {key: key == change.how or None for key in ("pin", "never_quote")}
            return said(**how) or "Quoting left to the miner", marks(**how)
        case requests.GiveReasons():
            return said(reasons=change.reasons), marks(reasons=list(change.reasons))
        case requests.AddOpinion():
            fields = {"class": change.feature_class, "polarity": change.polarity}
            done = said(feature_class=change.feature_class, polarity=change.polarity)
            return done, [Edit(None, target.naming | fields)]
        case requests.DropOpinion():
            only, _ = target.words_of(target.opinion(change.opinion).pair)
            return said(hide=True, only=only), [Edit(None, target.naming | {"only": only, "hide": True})]
        case requests.ChangeOpinion():
            done = said(feature_class=change.feature_class, polarity=change.polarity, person=change.person)
            opinion = target.opinion(change.opinion)
            return done, [_opinion_edit(draft, target, opinion, _opinion_fields(draft, opinion, change))]
        case _:
            assert_never(change)


def _marks(draft: Draft, target: Target, values: Entry) -> list[Edit]:
    """Give the sentence these keys, in the entry that has them if there is one. None takes a key out."""
    unset = {key: _UNSET[key] for key in values}
    marking = [
        each for each in target.rulings if replace(each, **unset) != each and not (each.hide and each.only)
    ]
    is_given = any(value is not None for value in values.values())
    if not is_given and (wider := next((each for each in marking if not target.owns(each)), None)):
        raise InputError(
            f"Line {wider.line} of movie.md says so of other sentences too. Remove that correction."
        )

    edits = []
    for ruling in filter(target.owns, marking):
        rest = replace(ruling, **unset)
        fields = dict.fromkeys(values) if rest.hide or rest.changes_opinion or rest.marks_sentence else None
        edits += _edits_of(draft, ruling, values if is_given and ruling == marking[-1] else fields)
    if is_given and not (marking and target.owns(marking[-1])):
        edits.append(Edit(None, {**target.naming, **values}))
    return edits


def _opinion_fields(draft: Draft, opinion: Opinion, change: requests.ChangeOpinion) -> Entry:
    fields: dict[str, object] = {}
    if change.feature_class:
        fields["class"] = change.feature_class
        if change.feature_class not in PEOPLE_CLASSES:
            fields["person"] = None
    if change.polarity:
        fields["polarity"] = change.polarity
    if change.person is not None:
        name = clean_line(change.person)
        pair = given_to(opinion.pair, name, draft.movie.film) if name else replace(opinion.pair, person=None)
        # An earlier correction may have named a class, or have needed the person to make the opinion.
        if opinion.rulings:
            fields.setdefault("class", pair.feature_class)
        fields["person"] = pair.person or NOBODY
    return fields


def _opinion_edit(draft: Draft, target: Target, opinion: Opinion, fields: Entry) -> Edit:
    """Extend the opinion's last correction, where that cannot make it mean other opinions. Else add one."""
    only, _ = target.words_of(opinion.pair)
    is_alone = len(target.opinions) == 1 and not any(each.hide for each in target.rulings)
    for last in opinion.rulings[-1:]:
        is_its_own = sum(last in each.rulings for each in target.counted.opinions) == 1
        is_settled = len(opinion.rulings) == 1 and (is_alone or bool(last.feature_class and last.polarity))
        if (is_its_own and (last.only or is_settled)) or (last.only == only and target.owns(last)):
            return _edits_of(draft, last, fields)[-1]
    return Edit(None, {**target.naming, "only": None if is_alone and not opinion.rulings else only, **fields})


def _edits_of(draft: Draft, ruling: Correction, fields: Entry | None) -> list[Edit]:
    return [Edit(index, fields) for index, each in enumerate(draft.movie.corrections) if each == ruling]
