"""Words that pages and messages share."""

from generator.vocabulary import SetAside

WHY_SET_ASIDE = {
    SetAside.OTHER_HOLDER: "it is someone else's view",
    SetAside.OTHER_WORK: "about another film, the book or someone's other work",
    SetAside.QUESTION: "it may be a sincere question",
    SetAside.UNSURE: "the miner is unsure of it",
    SetAside.CONTRADICTED: "the sentence is counted on the other side",
}


def counted(number: int, noun: str) -> str:
    """Such as "1 review" or "1,200 reviews"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
