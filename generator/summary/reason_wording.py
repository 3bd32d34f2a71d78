"""How each reason reads inside a sentence, as `reason_wording.tsv` gives it.

A verb takes reviews as its subject: they "find" "{it} funny". `{it}` is the film and `{name}` an actor.
`opposite` is the reason that says the reverse, and `dispute` what the two disagree on.
"""

import csv
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.reasons import Reason, shipped_reasons

_FILE = Path(__file__).with_suffix(".tsv")


class Wording(NamedTuple):
    verb: str
    words: str
    person_verb: str = ""
    person_words: str = ""
    opposite: str = ""
    dispute: str = ""


def wording_of(reason: Reason) -> Wording:
    """A reason that the publisher renamed or added is cited by its label, which may be any words."""
    shipped = shipped_reasons().get(reason.id)
    if shipped and shipped.label == reason.label and reason.id in _wordings():
        return _wordings()[reason.id]
    return Wording("cite", f"“{reason.label}”")


@cache
def _wordings() -> Mapping[str, Wording]:
    with _FILE.open(encoding="utf-8", newline="") as lines:
        _, *rows = csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
    return {key: Wording(*cells) for key, *cells in rows}
