"""Names for folders and URLs."""

import hashlib
import re
import unicodedata

from anyascii import anyascii

_MAX_LENGTH = 60
# Windows refuses these as file names, and a host may answer "index" with index.html.
_RESERVED = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d|index")
_FRACTION = re.compile("[¼-¾⅐-⅞]")
_PLAIN_WORDS = re.compile(r"[^\W_]+(?:[\s_'’&-]+[^\W_]+)*")


def slugify(text: str) -> str:
    """Lower-case ASCII words joined by hyphens: never empty, and a legal file name on every system.

    Texts that differ in case, accents or punctuation alone share a slug; `distinct_slug` parts them.
    """
    words = _words(text)
    transliterated = any(c.isalpha() and "LATIN" not in unicodedata.name(c, "") for c in text)
    if not words or transliterated or len(words) > _MAX_LENGTH or _RESERVED.fullmatch(words):
        return distinct_slug(text)
    return words


def tag_slug(tag: str) -> str:
    """Spellings such as "Sci-Fi" and "sci fi" are one tag, but "B+" and "B-" are two."""
    lower = tag.casefold()
    return slugify(lower) if _PLAIN_WORDS.fullmatch(lower) else distinct_slug(lower)


def distinct_slug(text: str) -> str:
    """A slug that ends in a hash of the exact text."""
    exact = unicodedata.normalize("NFC", " ".join(text.split()))
    digest = hashlib.sha256(exact.encode(errors="replace")).hexdigest()[:6]
    return f"{_words(text)[:_MAX_LENGTH].rstrip('-')}-{digest}".lstrip("-")


def _words(text: str) -> str:
    spaced = _FRACTION.sub(r" \g<0>", unicodedata.normalize("NFC", text)).replace("·", " ")
    plain = anyascii(spaced).lower().replace("&", " and ")
    return "-".join(re.findall("[a-z0-9]+", re.sub("['`]", "", plain)))
