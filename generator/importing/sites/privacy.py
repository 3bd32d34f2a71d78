"""Keep the reviewers' names out."""

import re
from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import pairwise
from urllib.parse import unquote_plus

from anyascii import anyascii

from generator.importing.formats.table import Row, Table, cell
from generator.importing.headers import VALUES, Columns, headers_for
from generator.text.words import is_ordinary

_PERSONAL = re.compile(r"@|letterboxd\.com/(?!film/)|/(?:users?|u|profiles?|members?|people|authors?)/|/~")
_WORD = re.compile(r"(?:%20)?([^\W_]+)")
_NAME_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_BY = r"(?:(?:(?:film |movie )?review(?:ed)?|written|posted) )?by:? "
_CLOSING = r"(?:cheers|thanks|regards|best|yours|love|signed),?\s+"
_SIGNATURE = re.compile(
    rf"(?:(?:\s[-–—~]+|[–—~]+|(?<=[.!?])-+|\n|<br ?/?>|(?<=[.!?)]) )\s*(?:{_BY}|{_CLOSING})?|^{_BY})"
    r"(?:[(@*_]|<\w+>)*(?P<name>\w[\w .'’-]{0,40}?)(?:[.)*_]|</\w+>)*"
    r"(?P<rest>[,\n][^.!?,]{1,30}| \([^()]+\))?$",
    re.I,
)
_ONLY_A_BYLINE = re.compile(
    r"\W*(?:(?:an? )?review (?:by|from) )?\[(?:name|address removed)\](?:['’]s? review)?\W*", re.I
)
_OWN_REVIEW = re.compile(
    r"(\w+)(?:['’]s (?:review|take|thoughts|view|verdict|opinion|pick)| reviews| on)\b", re.I
)
_BYLINE = re.compile(rf"{_BY}(?P<name>\w[\w .'’-]{{0,40}}?)(?:\n|<br ?/?>|[.:] )\s*(?=\S)", re.I)
_AROUND_AN_ADDRESS = re.compile(r"(?<=\w)@[\w.-]+|[@<>()]")
_BESIDE_A_NAME = re.compile(r'^(?:Dr|Mrs?|Ms|Prof)\.? | ["“(][^"”)]*["”)]')
_NOT_ASCII = re.compile(r"[^\0-\x7f]+")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_NOT_ALNUM = bytes(code for code in range(128) if not chr(code).isalnum())
_SMALL_CLUB = 200


class Writers:
    """Who wrote a table's rows."""

    def __init__(self, table: Table, columns: Columns) -> None:
        others = {header for role, header in columns.items() if role != "author"}
        headers = [columns.get("author", ""), *headers_for("writer", table.headers)]
        headers += headers_for("name?", table.headers) if headers[0] else []
        self._headers = [header for header in dict.fromkeys(headers) if header and header not in others]
        self._full_name = [headers_for(role, self._headers)[:1] for role in ("given-name", "family-name")]
        # The members of a club speak of each other. A name that many reviews hold is the film's own.
        names = {name for row in table.sample for name in self.of(row).names if _is_distinctive(name)}
        names = names if len(names) <= _SMALL_CLUB else set()
        spelt = (re.escape(name) + ("(?! [A-Z])" if name.isalpha() else "") for name in sorted(names)[::-1])
        self._members = re.compile(rf"(?<!\w)@?({'|'.join(spelt)})(?!\w)") if names else None
        texts = table.values(columns.get("text", "")) if self._members else []
        counts = Counter(name for text in texts for name in names if name in text)
        self._subjects = " ".join(name for name, count in counts.items() if count > max(2, len(texts) / 20))

    def of(self, row: Row) -> "Writer":
        if not self._headers:
            return _writer(())
        names = []
        for header in self._headers:
            listed = value if isinstance(value := row.get(header), list) else [value]
            names += [cell({header: item}, header)[:100] for item in listed]
        if all(self._full_name):
            names.append(" ".join(cell(row, header) for [header] in self._full_name).strip())
        return _writer(tuple(names))

    def unnamed(self, text: str, writer: "Writer", title: str) -> str:
        """`title` is the film's, whose words always stay."""
        text = writer.unsigned(text, title + self._subjects)
        if not self._members:
            return text
        kept = _squeezed(title + self._subjects)
        return self._members.sub(lambda found: found[0] if _squeezed(found[1]) in kept else "[name]", text)


class Writer:
    """One reviewer, under every name that a row gives them."""

    def __init__(self, names: Iterable[str]) -> None:
        # "Ann Lee <al@example.org>" is two names.
        split = (_AROUND_AN_ADDRESS.split(name) if "@" in name else [name] for name in names)
        pieces = (_BESIDE_A_NAME.sub("", piece.strip()) for name in split for piece in name)
        self.names = [piece for piece in pieces if _squeezed(piece) not in ("", *VALUES["nobody"])]
        self.key = _squeezed(self.names[0]) if self.names else ""
        self._whole, self._parts = set[str](), set[str]()
        for name in {*self.names, *(name.translate(_UMLAUTS) for name in self.names if not name.isascii())}:
            parts = _parts(name)
            self._whole |= {_squeezed(name)} if parts else set()
            if len(parts) > 1 and parts[0] != "the":
                self._whole |= {"".join(parts), parts[0] + parts[-1], parts[-1] + parts[0]}
            self._parts |= {part for part in parts if len(part) > 1 and part != "the"}

    @cached_property
    def _telling(self) -> set[str]:
        """The "Will" of "Will Hunt" is a name, and the "movie" of "movie_fan" is none."""
        proper = {part for name in self.names if " " in name and name.istitle() for part in _parts(name)}
        return self._whole | {p for p in self._parts if len(p) > 2 and (p in proper or not is_ordinary(p))}

    def is_in(self, label: str) -> bool:
        """Whether an id, a link or a source gives them away, by a name or a part of one."""
        if _PERSONAL.search(label := unquote_plus(label)):
            return True
        if not self.names:
            return False
        words, squeezed, telling = _parts(label), _squeezed(label), self._telling
        with_initial = {s for w in self._whole for p in self._parts if p[2:] for s in (w[0] + p, p + w[0])}
        is_a_word = not (telling | with_initial).isdisjoint([*words, *map("".join, pairwise(words))])
        return is_a_word or any(len(name) > 4 and name in squeezed for name in telling)

    def unsigned(self, text: str, title: str) -> str:
        """Without a signature, and with "[name]" for a name that can only be theirs."""
        squeezed = _squeezed(text) if self.names else ""
        if not any(name in squeezed for name in (*self._parts, *self._whole)):
            return text
        if (found := _BYLINE.match(text)) and self._signs(found["name"], title):
            text = text[found.end() :]
        if (found := _OWN_REVIEW.match(text)) and self._signs(found[1], title):
            text = "[name]" + text[found.end(1) :]
        start = max(0, len(text) - 80)
        while found := _SIGNATURE.search(text, start):
            if self._signs(found["name"], title):
                before, after = text[: found.start("name")], text[found.end("name") :]
                text = f"{before}[name]{after}" if found["rest"] else text[: found.start()].rstrip(" \n-–—~")
                break
            start = found.start() + 1
        held = {name for name in self._whole if len(name) > 4 and name in squeezed}
        if any(map(_is_distinctive, self.names)) and (held := {n for n in held if n not in _squeezed(title)}):
            return _without(text, {name for name in held if not is_ordinary(name)})
        return text

    def _signs(self, written: str, title: str) -> bool:
        words = [word for word in _parts(written) if len(word) > 1]
        is_theirs = _squeezed(written) in self._whole or (bool(words) and self._parts.issuperset(words))
        return is_theirs and _squeezed(written) != _squeezed(title)


_writer = lru_cache(maxsize=4096)(Writer)


def is_byline(headline: str) -> bool:
    """Whether nothing is left of a headline but that somebody wrote it."""
    return bool(_ONLY_A_BYLINE.fullmatch(headline))


def _is_distinctive(name: str) -> bool:
    """A first name alone may as well be a character's, and "Great Movie" anybody's words."""
    is_one_name = name.istitle() and name.isalpha() and len(name) < 8
    is_plain_words = name.islower() and all(map(is_ordinary, name.split()))
    return len(name) > 4 and not (is_one_name or is_plain_words or is_ordinary(name) or name.isdecimal())


def _without(text: str, names: set[str]) -> str:
    words, kept, position = list(_WORD.finditer(text)), [], 0
    for first, word in enumerate(words):
        runs = (words[first:last] for last in range(first + 4, first, -1))
        run = next((run for run in runs if _squeezed("".join(part[1] for part in run)) in names), None)
        # For a reviewer called Christopher, "Christopher Nolan" is somebody else.
        is_anothers = run == [word] and word[1].istitle() and re.match(" [A-Z][a-z]", text[word.end() :][:3])
        if run and word.start(1) >= position and word[1].lower() != "the" and not is_anothers:
            kept += [text[position : word.start(1)].removesuffix("@"), "[name]"]
            position = run[-1].end()
    return "".join(kept) + text[position:]


def _parts(name: str) -> list[str]:
    return [part.lower() for part in _NAME_PART.findall(anyascii(name))]


def _squeezed(text: str) -> str:
    """Letters and digits in lower-case ASCII, so that all spellings of a name are one."""
    text = text if text.isascii() else _NOT_ASCII.sub(lambda run: anyascii(run[0]), text)  # Far faster so.
    return text.replace("%20", "").encode().lower().translate(None, _NOT_ALNUM).decode()
