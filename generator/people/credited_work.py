"""Work that is credited by name is a judgement on its maker too: "Zimmer's score is superb"."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.people.cast import cast_of
from generator.records import Film, Pair, Span
from generator.vocabulary import CLASS_OF_ROLE, FeatureClass, Role, SetAside

_MAKER = {
    FeatureClass.MUSIC: Role.MUSIC,
    FeatureClass.VISUALS: Role.TECHNICAL,
    FeatureClass.EFFECTS: Role.TECHNICAL,
    FeatureClass.STORY: Role.WRITER,
}
_NAME_THEN_WORK = re.compile(r"(?:['’]s?)?(?:,? [\w-]+){0,3} ")
_WORK_THEN_NAME = re.compile(r"(?:,? \(?[\w-]+){0,2},? \(?(?:by|from|of)(?: [a-z]+){0,3} ")
_ANOTHER_CLAUSE = re.compile(r"\b(?:the|but|is|was|than|like)\b")


def with_makers(film: Film, text: str, sentences: Sequence[Span], pairs: Sequence[Pair]) -> list[Pair]:
    """The pairs, and one for each maker that the encoder missed or was unsure of."""
    result = list(pairs)
    for pair in pairs:
        for maker in () if pair.set_aside else _makers(film, text, sentences[pair.sentence], pair):
            twins = [other for other in result if _kind(other) == _kind(maker)]
            if all(twin.set_aside == SetAside.UNSURE for twin in twins):
                result = [*(other for other in result if other not in twins), maker]
    return result


def _makers(film: Film, text: str, sentence: Span, pair: Pair) -> Iterator[Pair]:
    role = _MAKER.get(pair.feature_class)
    if not role or not pair.feature:
        return
    origin = sentence[0]
    start, end = origin + pair.feature[0], origin + pair.feature[1]
    for mention in cast_of(film).find(text, sentence):
        first, last = mention.span
        before = _NAME_THEN_WORK.fullmatch(text, last, start) and not _ANOTHER_CLAUSE.search(
            text, last, start
        )
        owned = before and (text[last] in "'’" or last + 1 == start)
        if (owned or _WORK_THEN_NAME.fullmatch(text, end, first)) and any(
            p.role == role for p in mention.people
        ):
            yield replace(pair, feature_class=CLASS_OF_ROLE[role], feature=(first - origin, last - origin))


def _kind(pair: Pair) -> tuple[int, str, str]:
    return pair.sentence, pair.feature_class, pair.polarity
