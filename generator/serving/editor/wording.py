"""Corrections in a maintainer's words."""

from collections.abc import Mapping

from generator.reasons import Reason
from generator.rulings import Correction
from generator.summary.topics import class_label
from generator.vocabulary import Polarity

SIDES = {Polarity.PRO: "Pro", Polarity.CON: "Con", Polarity.NEU: "Neutral"}


def described(ruling: Correction, reasons: Mapping[str, Reason]) -> str:
    if not ruling.review:
        return f"{ruling.person} " + (f"merged into {ruling.merge_into}" if ruling.merge_into else "removed")
    hidden = (
        f"Opinion “{ruling.only}” dropped"
        if ruling.only
        else f"{'Sentence' if ruling.quote else 'Review'} hidden"
    )
    changes = (
        ruling.polarity and SIDES[ruling.polarity],
        ruling.feature_class and class_label(ruling.feature_class),
        "nobody in particular" if ruling.person == "" else ruling.person,
    )
    subject = f"“{ruling.only}” now" if ruling.only else "Now"
    labels = ", ".join(reasons[key].label if key in reasons else key for key in ruling.reasons or ())
    parts = (
        ruling.hide and hidden,
        ruling.changes_opinion and f"{subject} {', '.join(filter(None, changes))}",
        ruling.reasons is not None and (f"Reasons: {labels}" if labels else "No reasons"),
        ruling.spoiler is not None and ("Marked as a spoiler" if ruling.spoiler else "Marked as harmless"),
        ruling.pin and "Pinned as a quote",
        ruling.never_quote and "Never quoted",
    )
    return " · ".join(part for part in parts if part)
