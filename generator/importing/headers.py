"""What columns are called, by the role that they play."""

import re
from collections.abc import Iterable
from functools import lru_cache

_FILM = "(?:movie|film|product|item|show)"
_REVIEW = "(?:user|critic|audience|customer|your|my)?(?:review|comment)s?"
_WORDS = "(?:text|content|body|details?)"
_TITLE = "(?:tit+le|name)"
_WRITER = "(?:author|user|reviewer|critic|member|profile)"
_DATE = "(?:date|time|datetime|timestamp|at|on)"
_LINK = "(?:ur[il]|link|href)"
_MARK = r"(?:rating|score|stars?|grade|rate)(?:value?|num|numeric|score|given)?"
_MARK += r"(?:(?:outof|of|[01](?:to)?|05)?\d{1,3})?"

# Matched against a header's letters and digits in lower case. Of two columns, the earlier pattern wins.
_NAMES = {
    "text": (
        f"(?:{_FILM}|full|raw|original)?{_REVIEW}{_WORDS}?|(?:full|raw)?{_WORDS}|{_WORDS}(?:of)?review",
        "textoriginaltext(?:plaintext)?",
        "(?:review)?(?:quote|snippet|excerpt)|opinion|critique|thoughts|feedback|writeup",
        f".+review{_WORDS}|(?:imdb|letterboxd|metacritic|rt|amazon|tmdb|written)(?:user)?reviews?",
    ),
    "headline": (
        f"{_REVIEW}(?:tit+le|headline|heading|header)|headline|heading|title(?:of)?review",
        f"{_REVIEW}summary|subject|summaryoriginaltext",
    ),
    "film": (
        f"{_FILM}s?{_TITLE}|{_TITLE}of(?:the)?{_FILM}|primarytitle|reviewtarget",
        f"movies?|films?|{_FILM}{_TITLE}year",
        f"{_FILM}?originaltitle|(?:itemreviewed|reviewedproduct){_TITLE}",
        f"(?:imdb|letterboxd|metacritic|rt|tmdb|english|full)(?:movie|film){_TITLE}?",
    ),
    "imdb-id": (f"{_FILM}?(?:externalids)?imdb(?:title|{_FILM})?(?:id|{_LINK})|t?const|ttid",),
    "tmdb-id": (f"{_FILM}?tmdb(?:movie)?id",),
    "film-id": ("parentasin", "asin", f"(?:{_FILM}|title)(?:id|code|key)", f"(?:{_FILM})?slug"),
    "film-link": (f"(?:{_FILM}|rottentomatoes|rt|metacritic){_LINK}",),
    "year": (
        f"{_FILM}?(?:releaseyear|yearofrelease|yearreleased|startyear)|{_FILM}year",
        "year",
        f"{_FILM}?(?:original)?released?(?:date)?(?:theaters)?",
    ),
    "rating": (
        f"(?:{_REVIEW}|{_WRITER}|your|my|star|authordetails|individual(?:meta)?)(?:star)?{_MARK}",
        f"(?:original|numeric)?(?:{_MARK})|ratingstars",
        "overall(?:rating|score)?|reviewratingratingvalue",
        f"(?:movie|film){_MARK}",
    ),
    "scale": (
        "(?:reviewrating)?(?:max|maximum|best)(?:score|rating|stars)|(?:rating|score)(?:max|scale)|outof|scale",
    ),
    "date": (
        f"unixreviewtime|{_REVIEW}{_DATE}|dateof(?:review|post)",
        f"(?:creation|created|posted|post|published|publication|submission|reviewed){_DATE}?",
        "date(?:created|posted|published|reviewed)?|timestamp|time",
        "watcheddate|daterated",
    ),
    "id": (f"{_REVIEW}(?:id|uuid|key)",),
    "url": (f"{_REVIEW}{_LINK}|permalink|letterboxduri", _LINK),
    "author": (
        f"(?:review)?{_WRITER}(?:display|user|nick)?name",
        f"(?:review)?{_WRITER}|displayname|nickname",
    ),
    "source": (
        "(?:publication?|publisher)(?:name)?",
        "source|site|platform",
    ),
    "spoiler": ("(?:review)?(?:is|has|contains|warning)?spoilers?(?:tag|flag|warning|alert)?",),
    "helpful": (
        "(?:num|found)?helpful(?:ness)?(?:(?:up)?votes?|count(?:up)?|yes|numerator)?",
        "(?:num|review)?(?:likes?|upvotes?|thumbsup)(?:count)?|vote",
    ),
    # These mean one thing or another, as the other columns and the values tell.
    "title?": ("tit+le",),
    "name?": ("name",),
    "id?": ("id|uuid",),
    "summary?": ("summary",),
    # Credits.
    "cast": ("(?:credits|casts)?cast|actors|starring",),
    "crew": ("(?:credits|casts)?crew",),
    "people": ("people",),
    "directors": ("directors?",),
    "writers": ("writers?",),
    "imdb-dump": ("nconst|primaryname|birthyear|primaryprofession|titletype|ordering|category|characters",),
}
_PATTERNS = {role: [re.compile(name) for name in names] for role, names in _NAMES.items()}

Columns = dict[str, str]
"""Headers by role."""

FILM_ID_ROLES = ("imdb-id", "tmdb-id", "film-id", "film-link")
FLAG_ROLES = (
    *("text", "headline", "film", "film-id", "year", "rating", "date"),
    *("id", "url", "source", "author", "spoiler", "helpful"),
)


@lru_cache(maxsize=4096)
def plain(header: str) -> str:
    return "".join(filter(str.isalnum, header[:100].lower()))


def rank(header: str, role: str) -> int | None:
    """How well the header names the role, 0 being best; None if it does not."""
    name = plain(header)
    return next((n for n, pattern in enumerate(_PATTERNS[role]) if pattern.fullmatch(name)), None)


def headers_for(role: str, headers: Iterable[str]) -> list[str]:
    """The headers that may play the role, the likeliest first, whatever the order of the columns."""
    ranked = [
        (place, plain(header), header) for header in headers if (place := rank(header, role)) is not None
    ]
    return [header for *_, header in sorted(ranked)]


def is_known(header: str) -> bool:
    return any(rank(header, role) is not None for role in _PATTERNS)


def film_in_header(header: str) -> str:
    """What a lone column called "Jaws reviews" or "Reviews of Jaws" is about."""
    found = re.fullmatch(r"(.{1,80}?)[ _](?:user )?reviews|reviews (?:of|for) (.{1,80})", header, re.I)
    return (found[1] or found[2]) if found else ""
