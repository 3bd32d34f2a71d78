"""The poster that is drawn for a film which has none."""

import zlib

from generator.hashing import digest

_HUES, _DESIGNS = 9, 8
_VARIATIONS = {"h": 4, "v": 3, "a": 5, "g": 3, "x": 4, "t": 2}
"""How many choices posters.css has of finer hue, series, second ink, ground, placing and lettering."""


def artwork(slug: str) -> str:
    """The CSS classes that draw one of 103,680 posters. They depend on the film alone."""
    seed = zlib.crc32(slug.encode(errors="replace"))
    classes = [f"c{seed % _HUES}", f"d{seed // _HUES % _DESIGNS}"]
    # A checksum's bits are alike for names that are alike, such as a film's and its sequel's.
    rest = int(digest(slug), 16)
    for letter, choices in _VARIATIONS.items():
        rest, choice = divmod(rest, choices)
        classes.append(f"{letter}{choice}")
    return " ".join(classes)


def tint(slug: str) -> str:
    """Those of them that give the film's hue."""
    return " ".join(name for name in artwork(slug).split() if name[0] in "ch")
