"""Paths through a dependency tree, written as the paper writes them: "NN nsubj JJ"."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from generator.mining.paper.keywords import NEGATIONS
from generator.records import Span, overlap
from generator.text.parse import Token

Tree = Sequence[Token]


@dataclass(frozen=True, slots=True)
class Link:
    """How a feature and an opinion hang together."""

    path: str
    """From the feature to the opinion."""
    negations: tuple[tuple[str, Span], ...]
    """For each negation word, its path to the nearest word of `path`, and its place."""


def link(tree: Tree, feature: Span, opinion: Span) -> Link:
    way = _way(tree, head_of(tree, feature), head_of(tree, opinion))
    return Link(_written(tree, way), tuple(_negations(tree, way, opinion)))


def head_of(tree: Tree, span: Span) -> int:
    """Of the tokens in a span, the one nearest the root."""
    inside = (index for index, token in enumerate(tree) if overlap(span, (token.start, token.end)))
    return min(inside, key=lambda index: len(_ancestry(tree, index)))


def _negations(tree: Tree, way: list[int], opinion: Span) -> Iterator[tuple[str, Span]]:
    for index, token in enumerate(tree):
        span = token.start, token.end
        if token.text.lower().replace("’", "'") not in NEGATIONS or overlap(span, opinion):
            continue
        # "Not only good" negates nothing.
        if [following.lemma for following in tree[index + 1 : index + 2]] != ["only"]:
            branch = min((_way(tree, index, target) for target in way), key=len)
            place = {way[0]: "feature", way[-1]: "opinion"}.get(branch[-1], "between")
            yield f"{_written(tree, branch)} ({place})", span


def _ancestry(tree: Tree, index: int) -> list[int]:
    line = [index]
    while (head := tree[line[-1]].head) is not None:
        line.append(head)
    return line


def _way(tree: Tree, source: int, target: int) -> list[int]:
    up, down = _ancestry(tree, source), _ancestry(tree, target)
    meeting = next(index for index in up if index in down)
    return up[: up.index(meeting)] + down[down.index(meeting) :: -1]


def _written(tree: Tree, way: list[int]) -> str:
    """Tags lose their inflection (NNS and NNP are NN), and relations their direction."""
    steps = [tree[way[0]].xpos[:2]]
    for here, there in pairwise(way):
        dependent = here if tree[here].head == there else there
        steps += [_relation(tree, dependent), tree[there].xpos[:2]]
    return " ".join(steps)


def _relation(tree: Tree, index: int) -> str:
    """A path must tell "the music is long and dull" from "the music is long and the plot is dull"."""
    relation = tree[index].relation
    if relation == "conj" and any(t.head == index and t.relation.startswith("nsubj") for t in tree):
        return "conj:clause"
    return relation
