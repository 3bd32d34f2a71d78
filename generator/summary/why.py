"""Choose the reasons that a film's page leads with."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.summary.reason_topics import ReasonTopic
from generator.summary.reason_wording import wording_of
from generator.summary.tally import LEAST_VOTES, Tally
from generator.vocabulary import Polarity

EVEN_SHARE = 0.35
"""With this share of the verdicts on the smaller side, both sides get the same room."""
_MOST_POINTS = 6
_FOR_THE_MAJORITY, _FOR_THE_MINORITY = 3, 2
_FAINT_SHARE = 0.1
_FEATURED = {"leading": 5, "even": 4, "trailing": 3}
_LEAST_SHARE = 0.03
"""Of the reviews. Fewer may all be misreadings."""
_NOTABLE_SHARE = 0.06
_NOTABLE_BESIDE_TOP = 0.2
_DISPUTE_SHARE = 0.1
_DISPUTE_BALANCE = 0.4
_DISPUTE_BESIDE_TOP = 0.45
_NAMED_SHARE = 0.1
_NAMED = 1.3
"""What a reason gains in weight by naming an actor, which makes it this film's own."""
_ONE_PERSON = 0.6
"""With this share of a reason's reviews about one actor, the summary names them."""


class Side(NamedTuple):
    """The reasons for or against, the most given first."""

    polarity: Polarity
    featured: tuple[ReasonTopic, ...]
    others: tuple[ReasonTopic, ...]


class Points(NamedTuple):
    """What the summary says."""

    main: tuple[ReasonTopic, ...] = ()
    counter: tuple[ReasonTopic, ...] = ()
    """Those of the other side."""
    dispute: tuple[ReasonTopic, ...] = ()
    """Two opposite reasons that are both strong, or nothing."""

    @property
    def all(self) -> tuple[ReasonTopic, ...]:
        return self.main + self.counter + self.dispute


def choose_points(
    reasons: Sequence[ReasonTopic], of_people: Sequence[ReasonTopic], verdicts: Tally, written: int
) -> Points:
    """The weightiest reasons of each side. The side of most verdicts comes first."""
    enough = [topic for topic in reasons if topic.reviews >= _least(written)]
    top = {side: max((each.reviews for each in enough if each.side == side), default=0) for side in Polarity}
    if verdicts.verdict in ("loved", "panned"):
        # Where nearly all agree, the other side must be heard widely to be worth a sentence.
        top = dict.fromkeys(top, max(top.values()))
    notable = [
        each
        for each in enough
        if each.reviews >= max(_NOTABLE_SHARE * written, _NOTABLE_BESIDE_TOP * top[each.side])
    ]
    dispute = max(_disputes(notable, written), key=lambda two: min(each.weight for each in two), default=())
    settled = {topic.id for topic in dispute}
    candidates = (
        _as_said(topic, of_people, written) for topic in notable or enough if topic.id not in settled
    )
    ranked = sorted(filter(None, candidates), key=lambda topic: (-topic.weight, topic.id))
    # Of two opposite reasons that make no dispute, the weaker would read as a contradiction.
    kept = [each for place, each in enumerate(ranked) if not any(_opposed(each, x) for x in ranked[:place])]
    larger, smaller = ([each for each in kept if each.side == side] for side in _sides(verdicts))
    counter = _audible(smaller, written)[: 1 if dispute else _FOR_THE_MINORITY]
    main = _audible(larger, written)[: _FOR_THE_MAJORITY + (not counter and not dispute)]
    if len([*main, *counter, *dispute]) < _MOST_POINTS and not any(each.person for each in main):
        main += [each for each in larger if each.person and each.reviews >= _NAMED_SHARE * written][:1]
    return Points(tuple(main), tuple(counter), dispute)


def choose_sides(
    reasons: Sequence[ReasonTopic], named: Collection[str], verdicts: Tally, written: int
) -> tuple[Side, ...]:
    """Each side features the reasons that the summary has `named`, and then those that most reviews give."""
    rooms = ("even", "even") if verdicts.is_contested(EVEN_SHARE) else ("leading", "trailing")
    sides = []
    for side, room in zip(_sides(verdicts), rooms, strict=True):
        own = [topic for topic in reasons if topic.side == side]
        enough = [topic for topic in own if topic.reviews >= _least(written)]
        chosen = {
            topic.id for topic in sorted(enough, key=lambda each: each.id not in named)[: _FEATURED[room]]
        }
        if own:
            featured = tuple(topic for topic in own if topic.id in chosen)
            sides.append(Side(side, featured, tuple(topic for topic in own if topic.id not in chosen)))
    return tuple(sides)


def _sides(verdicts: Tally) -> tuple[Polarity, Polarity]:
    return (Polarity.PRO, Polarity.CON) if verdicts.pro >= verdicts.con else (Polarity.CON, Polarity.PRO)


def _audible(ranked: Sequence[ReasonTopic], written: int) -> list[ReasonTopic]:
    """A faint reason is named only by a side that has no other, however rare it is elsewhere."""
    return [each for each in ranked if each.reviews > _FAINT_SHARE * written] or list(ranked[:1])


def _least(written: int) -> float:
    return 1 if written < LEAST_VOTES else max(2, _LEAST_SHARE * written)


def _opposed(one: ReasonTopic, other: ReasonTopic) -> bool:
    return one.person == other.person and (
        wording_of(one.reason).opposite == other.id or wording_of(other.reason).opposite == one.id
    )


def _disputes(reasons: Sequence[ReasonTopic], written: int) -> Iterator[tuple[ReasonTopic, ...]]:
    by_id = {topic.id: topic for topic in reasons}
    strong = _DISPUTE_BESIDE_TOP * max((topic.reviews for topic in reasons), default=0)
    for topic in reasons:
        other = by_id.get(wording_of(topic.reason).opposite)
        if other and min(topic.reviews, other.reviews) >= strong:
            # A review that says both is no party to a dispute.
            fewer, more = sorted(
                len(a.review_ids - b.review_ids) for a, b in ((topic, other), (other, topic))
            )
            if fewer >= max(2, _DISPUTE_SHARE * written, _DISPUTE_BALANCE * more):
                yield tuple(sorted((topic, other), key=lambda each: -each.reviews))


def _as_said(topic: ReasonTopic, of_people: Sequence[ReasonTopic], written: int) -> ReasonTopic | None:
    """The reason as said of one actor, where it mostly is. "A stand-out performance" needs a name."""
    wording = wording_of(topic.reason)
    own = [each for each in of_people if each.id == topic.id and wording.person_verb]
    person = max(own, key=lambda each: each.reviews, default=None)
    nameless = wording.verb == "single out"
    if person and person.reviews >= max(_least(written), 0 if nameless else _ONE_PERSON * topic.reviews):
        return replace(person, weight=_NAMED * person.weight)
    return None if nameless else topic
