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
    r"|\[no review[^\]]*\]|watched on \w+day,? \w+ \d+, \d{4}"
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


def strip(text: str) -> tuple[str, bool, str]:
    """The review itself, whether it stood behind a spoiler notice, and how many found it helpful."""
    helpful = ""
    if text[-10:].lower().endswith(_FOOTER_ENDS) and (
        footer := _FOOTER.search(text, max(0, len(text) - _FOOTER_CHARACTERS))
    ):
        text, helpful = text[: footer.start()].rstrip(), footer["helpful"] or ""
    if notice := _SPOILER_NOTICE.match(text):
        text = text[notice.end() :]
    return ("" if _PLACEHOLDER.fullmatch(text) else text), bool(notice), helpful


def is_filler(headline: str) -> bool:
    """Amazon fills a missing headline with the rating in words."""
    return bool(_STAR_HEADLINE.fullmatch(headline))


@lru_cache(maxsize=4096)
def count_in(votes: str) -> int:
    """The first count in "1,204 likes", "1.2K", "3 out of 4" or "[3, 4]"; 0 if there is none."""
    if not (found := _COUNT.match(votes.strip())):
        return 0
    return (
        int(re.sub(r"\D", "", found["whole"])) if found["whole"] else round(1000 * float(found["thousands"]))
    )
