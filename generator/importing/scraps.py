"""What scrapers leave in a review that its writer never wrote."""

import re
from functools import lru_cache

_SPOILER_NOTICE = re.compile(
    r"(?:this review may contain spoilers(?:\.|$)\s*(?:i can handle the truth\.?)?"
    r"|this review contains spoilers(?:, click expand to view\.?|\.?$)"
    r"|i can handle the truth\.?$|warning: spoilers\n|\[spoiler alert: this review contains spoilers\.?\]"
    r"|\W{0,4}(?:warning:? spoilers?|spoilers?(?: warning| alert)?)\W{0,4}$)\s*",
    re.I,
)
_PLACEHOLDER = re.compile(
    r"\[(?:deleted|removed)\]|#(?:name\?|value!|ref!|error!)"
    r"|(?:no (?:review|text|content)(?: text)?(?: (?:found|available|provided))?"
    r"|(?:full )?review (?:not (?:found|available)|in spanish)"
    r"|click (?:here )?(?:for|to read) (?:the )?(?:full )?review)\.?",
    re.I,
)
_FOOTER = re.compile(
    r"(?:(?P<helpful>\d[\d,]*) out of [\d,]+ (?:people )?found this (?:review )?helpful\.?\s*"
    r"(?:Was this review helpful\?\s*)?(?:Sign in to vote\.?\s*)?(?:Permalink)?"
    r"|Was this review helpful\?\s*(?:Sign in to vote\.?\s*)?(?:Permalink)?"
    r"|…\s*(?:Expand|Collapse|Read more)|…more)$",
    re.I,
)
_FOOTER_ENDS = ("helpful", "helpful.", "helpful?", "vote", "vote.", "permalink", "expand", "collapse", "more")
_FOOTER_CHARACTERS = 400
_STAR_HEADLINE = re.compile("(?:one|two|three|four|five) stars?", re.I)
_COUNT = re.compile(
    r"\W{0,2}(?:(?P<thousands>\d{1,3}(?:\.\d)?)k|(?P<whole>\d{1,3}(?:[,.\s']\d{3})+|\d{1,9})(?:\.0)?)"
    r"(?:$|\W{0,2}, |\s*/|\s+(?:likes?|out of|of|people))",
    re.I,
)
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct")
_EMPHASIS = re.compile(r"(?<![\w*])([*_]{1,3})(?=[^\s*_])([^*_\n]{1,300}(?<!\s))[*_]{1,3}(?![\w*])")
# The first two bytes of a UTF-8 character, read as Windows-1252 or as Mac Roman.
_MOJIBAKE = re.compile("[Â-ÅÌÎ-Ñâãïð][\x80-\xbfŒœŠšŸŽžƒˆ˜–-›€™?]|Ã |‚Ä|√[^\\s\\d]|¬[^\\s]")
_LOST_APOSTROPHE = re.compile(r"(?<=\w)â\?\?(?=(?:[stmd]|ll|re|ve)\b)")
_STILL_DAMAGED = re.compile(r"\ufffd|â[€?]|ð[Ÿ?]|Ã[\x80-\xbf?]")


def strip_scraps(text: str) -> tuple[str, bool, str]:
    """The review itself, whether it stood behind a spoiler notice, and how many found it helpful."""
    helpful = ""
    if text[-10:].lower().endswith(_FOOTER_ENDS) and (
        footer := _FOOTER.search(text, max(0, len(text) - _FOOTER_CHARACTERS))
    ):
        text, helpful = text[: footer.start()].rstrip(), footer["helpful"] or ""
    if notice := _SPOILER_NOTICE.match(text):
        text = text[notice.end() :]
    return ("" if _PLACEHOLDER.fullmatch(text) else text), bool(notice), helpful


def is_filler_headline(headline: str) -> bool:
    """Amazon fills a missing headline with the rating in words."""
    return bool(_STAR_HEADLINE.fullmatch(headline))


def mend_rating(text: str) -> str:
    """The rating that a scraper took from a page's markup, or that a spreadsheet took for a date."""
    text = re.sub(r"^rating:? ", "", repair_encoding(text).lower())
    if found := re.fullmatch(r"rated-(\d\d?)", text):
        return f"{found[1]}/10"
    if found := re.fullmatch(r"star_(\d)(?:_(5))?", text):
        return f"{found[1]}.{found[2] or 0}/5"
    # 8/10 becomes 10 August or 8 October, as the country has it; the top mark is the greater either way.
    if (found := re.fullmatch(r"(\d\d?)-([a-z]{3})", text)) and found[2] in _MONTHS:
        mark, top = sorted((int(found[1]), _MONTHS.index(found[2]) + 1))
        return f"{mark}/{top}" if top in (4, 5, 10) else text
    if found := re.fullmatch(r"20\d\d-(\d\d)-(\d\d)", text):
        mark, top = sorted(map(int, found.groups()))
        return f"{mark}/10" if top == 10 else text  # In much of Europe, 3 May was typed as 3.5.
    return text


@lru_cache(maxsize=4096)
def count_in(votes: str) -> int:
    """The first count in "1,204 likes", "1.2K", "3 out of 4" or "[3, 4]"; 0 if there is none."""
    if not (found := _COUNT.match(votes.strip())):
        return 0
    return (
        int(re.sub(r"\D", "", found["whole"])) if found["whole"] else round(1000 * float(found["thousands"]))
    )


def strip_emphasis(markdown: str) -> str:
    return _EMPHASIS.sub(r"\2", markdown)


def repair_encoding(text: str) -> str:
    if text.isascii() or not _MOJIBAKE.search(text):
        return text
    from ftfy import fix_encoding

    # Where bytes became question marks, ftfy has nothing to go on.
    return fix_encoding(_LOST_APOSTROPHE.sub("’", text))


def is_damaged(text: str) -> bool:
    return not text.isascii() and bool(_STILL_DAMAGED.search(text))
