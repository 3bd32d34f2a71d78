"""Ratings as people write them."""

import re

from generator.text.missing import is_no_value

_UNRATED = re.compile(r"unrated|not rated|no \w+|tbd|nr")
_NUMBER = r"(\d{1,3}(?:[.,]\d+)?|[.,]\d+)"
_PLAIN = re.compile(rf"\+?{_NUMBER}(?:e[+-]?0?\d)?")
_OUT_OF = re.compile(rf"{_NUMBER} ?(?:stars? ?)?(?:/|out of|of) ?{_NUMBER}(?: ?stars?)?")
_PERCENT = re.compile(rf"{_NUMBER} ?%")
_STAR_COUNT = re.compile(rf"{_NUMBER} ?(?:stars?|[★⭐])")
_STARS = re.compile(r"([★⭐*]*) ?(½|1/2)?(☆*)")
_LETTER = re.compile(r"([a-df]) ?(\+|plus|[-–−]|minus)?")
# Critics' grades, as Metacritic converts them: C is the middle of the scale.
_GRADES = {"a": 10.0, "b": 7.5, "c": 5.0, "d": 2.5, "f": 0.0}
_GRADE_STEP = 2.5 / 3
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~"))}


def parse_rating(value: object, scale: float = 10) -> float | None:
    """The rating out of 10, or None where `value` says that there is none.

    `scale` is the top mark for a plain number; "4/5", "80%", "★★★½" and "B+" bring their own.
    Raises ValueError, with a cause fit for users, for what is no rating or lies off its scale.
    """
    text = _normalise(value)
    if is_no_value(text) or _UNRATED.fullmatch(text):
        return None
    marks = _marks(text, scale)
    if marks is None:
        raise ValueError(f'"{str(value)[:40]}" is not a rating; write it like 8, 4/5, ★★★½ or B+')
    mark, top = marks
    if not top or mark > top:
        raise ValueError(f"the rating {text} is not between 0 and {top:g}")
    return round(10 * mark / top, 2)


def plain_number(value: object) -> float | None:
    """The number, where `value` is one that does not say what it is out of."""
    text = _normalise(value)
    return _number(text) if _PLAIN.fullmatch(text) else None


def _normalise(value: object) -> str:
    text = (
        ""
        if value is None
        else " ".join(str(value).translate(_FULL_WIDTH).lower().replace("\ufe0f", "").split())
    )
    return re.sub(r"(?<=\d)(?: ?½| 1/2)", ".5", text).removeprefix("rated ")


def _marks(text: str, scale: float) -> tuple[float, float] | None:
    if _PLAIN.fullmatch(text):
        return _number(text), scale
    if found := _OUT_OF.fullmatch(text):
        return _number(found[1]), _number(found[2])
    if found := _PERCENT.fullmatch(text):
        return _number(found[1]), 100
    if found := _STAR_COUNT.fullmatch(text):
        return _number(found[1]), 5 if _number(found[1]) <= 5 else 10
    if found := _STARS.fullmatch(text):
        stars = len(found[1]) + 0.5 * bool(found[2])
        shown = len(found[1]) + bool(found[2]) + len(found[3])
        return stars, 10 if shown > 5 else 4 if shown == 4 and found[3] else 5
    if found := _LETTER.fullmatch(text):
        step = 0 if not found[2] else _GRADE_STEP if found[2] in ("+", "plus") else -_GRADE_STEP
        return min(10, max(0, round(_GRADES[found[1]] + step, 1))), 10
    return None


def _number(text: str) -> float:
    return float(text.replace(",", "."))
