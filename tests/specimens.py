"""Reviews with their pairs written out, and the site that they make. No model loads.

A sentence is plain text, or tags, a bar and marked text: "MS+ ST- | [Music] {soars}, [plot] {drags}."
A tag is a class, a polarity (+, - or ~), and maybe a person ("PAC+Ann_Lee") or a probability ("MS+@0.6").
Other tags are a reason ("=slow", "=slow@0.6"), the chance of spoiling ("!0.9") and quotability ("*0.2").
"""

import datetime
import random
import re
from pathlib import Path

from generator.content.settings import Settings
from generator.publishing.movie_pages import movie_pages
from generator.publishing.site_pages import site_pages
from generator.publishing.theme import load_theme
from generator.records import Film, GivenReason, Mined, Movie, Pair, Person, Review
from generator.summary.card import make_card
from generator.summary.counting import count
from generator.summary.movie import summarise

_TAG = re.compile(r"([A-Z]+)([-+~])([^@]*)(?:@(.*))?")
_POLARITIES = {"+": "PRO", "-": "CON", "~": "NEU"}
CAST = (
    Person("Ann Lee", "actor", "The Keeper"),
    Person("Zoë Brandão", "actor"),
    Person("Tom Reed", "director"),
    Person("Tom Reed", "actor"),
    Person("Ida Voss", "music"),
)


def review(key, *sentences, headline=None, english=True, extract=(), **fields):
    """A review and what was mined from it. A sentence that starts with a line break starts a paragraph."""
    text, spans, pairs, reasons, spoiling, quotability = "", [], [], [], [], []
    for index, written in enumerate([headline, *sentences] if headline else sentences):
        if text:
            text += "\n\n" if written[0] == "\n" or (headline and index == 1) else " "
        plain, own = _sentence(index, written.lstrip("\n"))
        spans.append((len(text), len(text) + len(plain)))
        text += plain
        pairs += own
        tags = written.rpartition(" | ")[0].split()
        for name, _, probability in (tag[1:].partition("@") for tag in tags if tag[0] == "="):
            reasons.append(GivenReason(index, name, float(probability or 1), own[0].opinion[0] if own else 0))
        scores = {tag[0]: float(tag[1:]) for tag in tags if tag[0] in "!*"}
        spoiling.append(scores.get("!", 0.0))
        quotability.append(scores.get("*", 0.75 if len(plain.split()) > 5 else 0.1))
    title, body = text.split("\n\n", 1) if headline else ("", text)
    found = tuple(reasons), tuple(spoiling), tuple(quotability)
    return Review(key, body, title, **fields), Mined(
        tuple(spans), tuple(pairs), extract, 0.9, english, *found
    )


def _sentence(index, written):
    tags, bar, marked = written.partition(" | ")
    if not bar:
        return written, []
    plain, spans = "", {"[": [], "{": []}
    for piece in re.split(r"(\[.*?\]|\{.*?\})", marked):
        if piece[:1] in spans:
            spans[piece[0]].append((len(plain), len(plain) + len(piece) - 2))
            piece = piece[1:-1]
        plain += piece
    pairs = []
    for number, tag in enumerate(filter(_TAG.fullmatch, tags.split())):
        feature_class, sign, person, probability = _TAG.fullmatch(tag).groups()
        feature, opinion = (each[min(number, len(each) - 1)] if each else None for each in spans.values())
        person = person.replace("_", " ") or None
        pairs.append(
            Pair(index, feature_class, _POLARITIES[sign], feature, opinion, float(probability or 1), person)
        )
    return plain, pairs


def film(*reviews, slug="the-lighthouse", title="The Lighthouse", **fields):
    """A movie and its mined reviews, as `count` takes them."""
    ordered = tuple(sorted((each for each, _ in reviews), key=lambda each: each.id))
    return Movie(slug, Film(title, CAST), ordered, **fields), {each.id: mined for each, mined in reviews}


def summary_of(specimen, **settings):
    movie, mined = specimen
    chosen = Settings(**settings)
    return summarise(movie, count(movie, mined, chosen.reasons), chosen)


def render(*films, content=Path("no-content"), pages=(), **settings):
    """The files of a site, by path. An empty data file stands where a build would put one."""
    theme = load_theme(content, Settings(**settings), pages)
    summaries = [summary_of(each, **settings) for each in films]
    files = [file for summary in summaries for file in movie_pages(theme, summary)]
    files += [(f"movies/{summary.slug}/data.json", b"") for summary in summaries]
    files += site_pages(theme, [make_card(summary) for summary in summaries])
    assert len(dict(files)) == len(files), "a path is written twice"
    return {path: data.encode() if isinstance(data, str) else data for path, data in files}


_SUBJECTS = {
    "OA": "this [film]",
    "ST": "the [story]",
    "CH": "the [heroine]",
    "VP": "the [photography]",
    "MS": "the [score]",
    "SE": "the [model work]",
    "PAC": "the [cast]",
    "PAC Ann_Lee": "[Ann Lee]",
    "PAC Zoë_Brandão": "[Brandão]",
    "PDR Tom_Reed": "[Reed]",
    "PMS Ida_Voss": "[Voss]",
}
_REASONS = {
    "OA": ("moving", "boring"),
    "ST": ("clever-plot", "slow"),
    "VP": ("beautiful", "bad-camera"),
    "MS": ("memorable-music", "intrusive-music"),
    "PAC": ("convincing", "wooden"),
}
_OPINIONS = {
    "+": ("superb", "a joy", "haunting", "first-rate", "lovely", "inspired"),
    "-": ("dull", "a mess", "lifeless", "clumsy", "tiresome", "second-rate"),
    "~": ("passable", "so-so"),
}
_FILLERS = (
    "harbour lantern winter granite island rowing gulls candle tides orchard bridge ferry chapel meadow"
)


def crowd(size, seed=0, liking=0.7):
    """Varied reviews, the same for the same seed, each written later than the one before."""
    chance = random.Random(seed)
    for number in range(size):
        sentences = []
        for subject, words in chance.sample(sorted(_SUBJECTS.items()), 4):
            sign = "~" if chance.random() < 0.1 else "+" if chance.random() < liking else "-"
            feature_class, _, person = subject.partition(" ")
            among = ", ".join(chance.sample(_FILLERS.split(), 4))
            opinion = chance.choice(_OPINIONS[sign])
            gives = feature_class in _REASONS and opinion in _OPINIONS[sign][:4] and sign != "~"
            reason = f" ={_REASONS[feature_class][sign == '-']}" if gives else ""
            sentences.append(
                f"{feature_class}{sign}{person}{reason} | Amid {among} and fog, {words} is {{{opinion}}}."
            )
        if number % 7 == 3:
            sentences.append("\nST- !0.9 | The [twist], that the keeper is dead, is {cheap}.")
        rating = chance.choice((8, 9, 10, 7, None) if chance.random() < liking else (1, 2, 4, 5, 6))
        date = datetime.date(2001, 1, 1) + datetime.timedelta(days=number * 6000 // size)
        yield review(f"r{number:04}", *sentences, rating=rating, date=date, source="Filmclub")
