"""Read from a parse whose work a feature is."""

from collections.abc import Iterator, Sequence

from generator.records import Span
from generator.text.parse import Token

_SUBJECTS = ("nsubj", "nsubj:pass")
_LINKS_TO_VERB = ("obj", "obl", "xcomp", "ccomp", "advcl", "conj", "advmod")
_SOURCES = ("of", "by", "from")


def owners(tokens: Sequence[Token], place: int) -> Iterator[Span]:
    """The words that may name the person behind the word at an offset, likeliest first.

    "Hanks's performance", "a performance by Hanks", "Hanks, an actor who", "Hanks gives a performance".
    """
    index = next((i for i, token in enumerate(tokens) if token.end > place), None)
    if index is None:
        return
    for owner in _owners(tokens, index):
        yield tokens[owner].start, tokens[owner].end


def _owners(tokens: Sequence[Token], index: int) -> Iterator[int]:
    def children(head: int, *relations: str) -> list[int]:
        return [i for i, token in enumerate(tokens) if token.head == head and token.relation in relations]

    yield from children(index, "nmod:poss", "appos", "flat")
    for source in children(index, "nmod", "obl", "obl:agent"):
        if any(tokens[case].lemma in _SOURCES for case in children(source, "case")):
            yield source
    head = tokens[index].head
    if head is not None and tokens[index].relation in ("appos", "compound", "nmod:desc", "acl:relcl", "acl"):
        yield head
    # Up to the nearest subject, through objects and joined verbs only.
    while not (subjects := children(index, *_SUBJECTS)):
        if (head := tokens[index].head) is None or tokens[index].relation not in _LINKS_TO_VERB:
            return
        index = head
    if tokens[subjects[0]].lemma == "who" and (head := tokens[index].head) is not None:
        yield head
    else:
        yield subjects[0]
