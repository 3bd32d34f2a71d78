"""A film's data.json: the reader's download, the input of `sitegen diff`, and the next build's cache.

It is plain JSON with one review a line. Each review's `key` covers the miner, the film's title and credits,
the text and the result itself, so an entry that is out of date, edited or wrongly merged fails to match.
"""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

import msgspec
from msgspec.json import Decoder, encode
from msgspec.structs import asdict, astuple

from generator.hashing import digest
from generator.publishing.schema import DataFile, Result, ReviewEntry, ShownFilm, ShownReview, StoredMined
from generator.records import Film, GivenReason, Mined, Movie, Pair

DATA_FILE = "data.json"
JOURNAL_FILE = ".sitegen-journal"
"""Results that are not in the data file yet, a line each. Only an interrupted build leaves one."""
DATA_FILE_START = b'{\n"generator":"sitegen",\n'

_WHOLE, _OUTLINE, _RESULT = Decoder(DataFile[ReviewEntry]), Decoder(DataFile[msgspec.Raw]), Decoder(Result)
_DAMAGE = (msgspec.DecodeError, UnicodeError, RecursionError)


def rounded(mined: Mined) -> Mined:
    """With the precision that is stored, so that a result is the same whether it is new or read back."""
    return replace(
        mined,
        pairs=tuple(replace(pair, probability=round(float(pair.probability), 3)) for pair in mined.pairs),
        reasons=tuple(replace(each, probability=round(float(each.probability), 3)) for each in mined.reasons),
        verdict=round(float(mined.verdict), 3),
        # Even a small chance is reason to fold a sentence, so these keep two digits wherever they start.
        spoiling=tuple(round(float(f"{score:.2g}"), 4) for score in mined.spoiling),
        quotability=tuple(round(float(score), 2) for score in mined.quotability),
    )


def data_file(
    movie: Movie,
    fingerprint: str,
    mined: Mapping[str, Mined],
    shown: ShownFilm,
    shown_by_review: Mapping[str, ShownReview],
) -> bytes:
    """`mined` and `shown_by_review` are by review id."""
    film = _film_hash(movie.film)
    results = {each.id: _result(fingerprint, film, each.mined_text, mined[each.id]) for each in movie.reviews}
    reviews = tuple(
        ReviewEntry(review, result.text_hash, result.key, result.mined, shown_by_review[review])
        for review, result in results.items()
    )
    whole = DataFile(
        "sitegen", 1, movie.slug, movie.film.title, movie.year, fingerprint, film, shown, reviews
    )
    return _in_lines(msgspec.to_builtins(whole)) + b"\n"


def read_data_file(raw: bytes) -> DataFile[ReviewEntry] | None:
    """None if the file is damaged, or in another format."""
    with suppress(*_DAMAGE):
        return _WHOLE.decode(raw)
    return None


def stored_title(raw: bytes) -> str:
    """The title of a data file's film, or nothing if the file is damaged."""
    with suppress(*_DAMAGE):
        return _OUTLINE.decode(raw).title
    return ""


def journal_lines(film: Film, fingerprint: str, results: Mapping[str, Mined]) -> bytes:
    """Each line starts with its line end, which closes off a line that an earlier build left torn."""
    film_hash = _film_hash(film)
    entries = (_result(fingerprint, film_hash, text, mined) for text, mined in results.items())
    return b"".join(b"\n" + encode(entry) for entry in entries)


def reusable_results(movie: Movie, fingerprint: str, data: bytes, journal: bytes) -> dict[str, Mined]:
    """The stored results that still hold, by the `mined_text` of their review."""
    film = _film_hash(movie.film)
    texts = {digest(text): text for text in (review.mined_text for review in movie.reviews)}
    return {
        texts[result.text_hash]: _as_record(result.mined)
        for result in _stored_results(data, journal)
        if result.text_hash in texts and result.key == _key(fingerprint, film, result.text_hash, result.mined)
    }


def _stored_results(data: bytes, journal: bytes) -> Iterator[Result]:
    """Each is read by itself, so that a damaged one costs no other."""
    entries: tuple[msgspec.Raw, ...] = ()
    with suppress(*_DAMAGE):
        entries = _OUTLINE.decode(data).reviews
    for entry in (*entries, *journal.splitlines()):
        with suppress(*_DAMAGE):
            yield _RESULT.decode(entry)


def _film_hash(film: Film) -> str:
    return digest(encode([film.title, *((p.name, p.role, p.character, p.aliases) for p in film.people)]))


def _key(fingerprint: str, film: str, text_hash: str, mined: StoredMined) -> str:
    return digest(fingerprint, film, text_hash, encode(mined))


def _result(fingerprint: str, film: str, text: str, mined: Mined) -> Result:
    text_hash, stored = digest(text), msgspec.convert(mined, StoredMined, from_attributes=True)
    return Result(text_hash, _key(fingerprint, film, text_hash, stored), stored)


def _as_record(stored: StoredMined) -> Mined:
    values = asdict(stored)
    values["pairs"] = tuple(Pair(*astuple(pair)) for pair in stored.pairs)
    values["reasons"] = tuple(GivenReason(*astuple(given)) for given in stored.reasons)
    return Mined(**values)


def _in_lines(value: object) -> bytes:
    """JSON with a line for each key of a mapping, and for each item of a list, however long it is."""
    if isinstance(value, Mapping) and value:
        members = (encode(key) + b":" + _in_lines(member) for key, member in value.items())
        return b"{\n" + b",\n".join(members) + b"\n}"
    if isinstance(value, list | tuple) and value:
        return b"[\n" + b",\n".join(map(encode, value)) + b"\n]"
    return encode(value)
