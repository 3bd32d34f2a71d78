"""Tell a comparison in Markdown: one screen of what a reader would notice, and then the rest in folds."""

from collections import Counter

from generator.diffing.causes import Cause, in_words
from generator.diffing.changes import SiteChange
from generator.diffing.details import details, folded
from generator.diffing.fitting import Group, fit, share_out, size
from generator.diffing.highlights import highlights
from generator.diffing.markdown import code
from generator.wording import counted

_MOST_HIGHLIGHTS = 24
_MODEL_NOTE = " The miner or its models changed, so the same reviews may be read otherwise."


def report(change: SiteChange, limit: int | None, folds: bool = True) -> str:
    """At most `limit` bytes. Whatever is cut is counted. Without `folds`, only the first screen."""
    screen = f"## Site changes from {code(change.old)} to {code(change.new)}\n\n{_in_short(change)}\n"
    noticed = [each for each in highlights(change) if each.lines]
    overflow = []
    for each, room in zip(
        noticed, share_out([len(each.lines) for each in noticed], _MOST_HIGHLIGHTS), strict=True
    ):
        screen += f"\n### {each.title}\n\n{''.join(each.lines[:room])}"
        if rest := each.lines[room:]:
            screen += f"- … and {len(rest):,} more\n"
            if not each.detailed:
                overflow.append(folded(f"{each.title}, continued", [Group("\n", rest)], 2))
    rest_of_it = fit([*overflow, *details(change, limit is None)], limit and limit - size(screen) - 1)
    if rest_of_it and not folds:
        return screen + "\n`--full` adds every count and sentence, with corrections to paste.\n"
    return (screen + rest_of_it).replace("\n\n\n", "\n\n")


def _in_short(change: SiteChange) -> str:
    topics = [topic for film in change.changed for topic in film.topics]
    sentences = Counter(sentence.kind for film in change.changed for sentence in film.sentences)
    reviews: Counter[str] = Counter()
    for film in change.changed:
        reviews.update(dict(film.review_changes))
    facts = [
        (len(change.added), "film", "added"),
        (len(change.removed), "film", "removed"),
        (len(change.changed), "film", "changed"),
        (len(change.unreadable), "film", "not compared"),
        *((reviews[kind], "review", kind) for kind in ("added", "edited", "removed")),
        (sum(topic.flipped for topic in topics), "verdict", "flipped"),
        (sum(max(len(topic.quoted), len(topic.unquoted)) for topic in topics), "front-page quote", "changed"),
        *((sentences[kind], "sentence", kind) for kind in ("gained", "lost", "reclassified")),
    ]
    told = ", ".join(f"{counted(number, noun)} {verb}" for number, noun, verb in facts if number)
    if not told:
        return "No changes to films, verdicts, quotes or counts."
    if change.first:
        return f"{code(change.old)} has no site yet: {told}."
    causes = frozenset().union(*(film.causes for film in change.added + change.removed + change.changed))
    note = _MODEL_NOTE if Cause.MODEL in causes else ""
    return f"{told}. Cause: {in_words(causes)}.{note}" if causes else f"{told}."
