"""A film's data.json: the reader's download, the input of `sitegen diff`, and the next build's cache.

It is plain JSON with one review a line. Each review's `key` covers the miner, the film's title and credits,
the text and the result itself, so an entry that is out of date, edited or wrongly merged fails to match.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import astuple
from typing import Any

import orjson

from generator.hashing import digest
from generator.records import Film, GivenReason, Mined, Movie, Pair

DATA_FILE = "data.json"
JOURNAL_FILE = ".sitegen-journal"
"""Results that are not in the data file yet, a line each. Only an interrupted build leaves one."""
DATA_FILE_START = b'{\n"generator":"sitegen",\n'
FORMAT = 1


def data_file(
    movie: Movie,
    fingerprint: str,
    mined: Mapping[str, Mined],
    shown: Mapping[str, object],
    shown_by_review: Mapping[str, object],
) -> bytes:
    """`mined` and `shown_by_review` are by review id."""
    film = _film_hash(movie.film)
    reviews = [
        {"id": review.id}
        | _entry(fingerprint, film, review.full_text, mined[review.id])
        | {"shown": shown_by_review.get(review.id)}
        for review in movie.reviews
    ]
    whole = {
        "generator": "sitegen",
        "format": FORMAT,
        "movie": movie.slug,
        "title": movie.film.title,
        "year": movie.year,
        "miner": fingerprint,
        "film": film,
        "shown": shown,
        "reviews": reviews,
    }
    return _in_lines(whole) + b"\n"


def parse_data_file(raw: bytes) -> dict[str, Any] | None:
    """None if the file is damaged, or in another format."""
    try:
        data = orjson.loads(raw)
    except orjson.JSONDecodeError:
        return None
    is_ours = isinstance(data, dict) and data.get("format") == FORMAT
    return data if is_ours and isinstance(data.get("reviews"), list) else None


def journal_lines(film: Film, fingerprint: str, results: Mapping[str, Mined]) -> bytes:
    """Each line starts with its line end, which closes off a line that an earlier build left torn."""
    film_hash = _film_hash(film)
    entries = (_entry(fingerprint, film_hash, text, mined) for text, mined in results.items())
    return b"".join(b"\n" + orjson.dumps(entry) for entry in entries)


def reusable_results(movie: Movie, fingerprint: str, data: bytes, journal: bytes) -> dict[str, Mined]:
    """The stored results that still hold, by the full text of their review."""
    film = _film_hash(movie.film)
    texts = {digest(text): text for text in (review.full_text for review in movie.reviews)}
    results = {}
    for entry in _stored_entries(data, journal):
        with suppress(KeyError, TypeError, ValueError):
            if entry["key"] == _key(fingerprint, film, entry["text_hash"], entry["mined"]):
                results[texts[entry["text_hash"]]] = _decode(entry["mined"])
    return results


def _stored_entries(data: bytes, journal: bytes) -> Iterator[Any]:
    if parsed := parse_data_file(data):
        yield from parsed["reviews"]
    for line in journal.splitlines():
        with suppress(orjson.JSONDecodeError):
            yield orjson.loads(line)


def _film_hash(film: Film) -> str:
    return digest(
        orjson.dumps([film.title, *((p.name, p.role, p.character, p.aliases) for p in film.people)])
    )


def _key(fingerprint: str, film: str, text_hash: str, encoded: object) -> str:
    return digest(fingerprint, film, text_hash, orjson.dumps(encoded))


def _entry(fingerprint: str, film: str, text: str, mined: Mined) -> dict[str, object]:
    text_hash, encoded = digest(text), _encode(mined)
    return {"text_hash": text_hash, "key": _key(fingerprint, film, text_hash, encoded), "mined": encoded}


def _encode(mined: Mined) -> dict[str, object]:
    return {
        "english": mined.english,
        "verdict": mined.verdict,
        "sentences": mined.sentences,
        "extract": mined.extract,
        "pairs": [_encode_pair(pair) for pair in mined.pairs],
        "reasons": [astuple(given)[:-1] for given in mined.reasons],
        "spoiling": mined.spoiling,
        "quotability": mined.quotability,
    }


def _encode_pair(pair: Pair) -> dict[str, object]:
    values = {
        "sentence": pair.sentence,
        "class": pair.feature_class,
        "polarity": pair.polarity,
        "feature": pair.feature,
        "opinion": pair.opinion,
        "probability": pair.probability,
        "person": pair.person,
        "mention": pair.mention,
        "set_aside": pair.set_aside,
        "holder": pair.holder,
    }
    return {name: value for name, value in values.items() if value is not None}


def _decode(encoded: dict[str, Any]) -> Mined:
    return Mined(
        sentences=tuple(map(tuple, encoded["sentences"])),
        pairs=tuple(map(_decode_pair, encoded["pairs"])),
        extract=tuple(encoded["extract"]),
        verdict=encoded["verdict"],
        english=encoded["english"],
        reasons=tuple(GivenReason(*given) for given in encoded["reasons"]),
        spoiling=tuple(encoded["spoiling"]),
        quotability=tuple(encoded["quotability"]),
    )


def _decode_pair(encoded: dict[str, Any]) -> Pair:
    values: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in encoded.items()
    }
    return Pair(feature_class=values.pop("class"), feature=values.pop("feature", None), **values)


def _in_lines(value: object) -> bytes:
    """JSON with a line for each key of a mapping, and for each item of a list, however long it is."""
    if isinstance(value, Mapping) and value:
        members = (orjson.dumps(key) + b":" + _in_lines(member) for key, member in value.items())
        return b"{\n" + b",\n".join(members) + b"\n}"
    if isinstance(value, list | tuple) and value:
        return b"[\n" + b",\n".join(map(orjson.dumps, value)) + b"\n]"
    return orjson.dumps(value)
