"""Words that pages and messages share."""


def counted(number: int, noun: str) -> str:
    """Such as "1 review" or "1,200 reviews"."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
