"""The poster that is drawn for a film which has none."""

import zlib

_PALETTES, _DESIGNS = 9, 8


def artwork(slug: str) -> str:
    """The CSS classes that give a film its colours, and a design in place of a poster."""
    seed = zlib.crc32(slug.encode(errors="replace"))
    return f"c{seed % _PALETTES} d{seed // _PALETTES % _DESIGNS}"
