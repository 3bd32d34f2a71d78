"""Read movie.md, and add to it without touching a byte of what is there."""

import json
import re
from pathlib import Path

import yaml

from generator.content.fields import plain_key
from generator.content.frontmatter import split_front_matter
from generator.content.movies import MOVIE_FILE, describe_movie
from generator.content.reviews import LINES_FILE
from generator.content.textfile import entries, read_text
from generator.errors import InputError
from generator.importing.catalogue import Entry
from generator.importing.titles import FilmId
from generator.records import Person

_PLAIN = re.compile(r"[^\W\d_][\w .'’()/&·!-]*(?<! )")
_TYPED_BY_YAML = re.compile("y|n|yes|no|true|false|on|off|null", re.I)


def read_entry(folder: Path) -> Entry:
    movie, fields = describe_movie(folder)
    ids = [FilmId("imdb", movie.imdb_id)] if movie.imdb_id else []
    ids += [FilmId(*text.split(":", 1)) for text in fields.labels("source_ids") if ":" in text]
    title = "" if movie.film.title == movie.imdb_id else movie.film.title
    people, taken = list(movie.film.people), list(fields.labels("credits_imported"))
    entry = Entry(title, movie.year, ids, people, taken, folder.name, is_new=False)
    if not title:
        holds_more = {path.name for path in folder.iterdir()} != {MOVIE_FILE, LINES_FILE}
        entry.is_edited = holds_more or read_text(folder / MOVIE_FILE) != new_text(entry)
    return entry


def movie_file(folder: Path) -> Path:
    return next(path for path in entries(folder) if path.name.lower() == MOVIE_FILE)


def new_text(entry: Entry) -> str:
    return f"---\n{_extended('', Entry(), entry)}---\n"


def updated_text(folder: Path, before: Entry, after: Entry) -> str:
    """Comments, quoting, the order of keys, the body and the line ends all stay."""
    path = movie_file(folder)
    text = read_text(path)
    front, _ = split_front_matter(text)
    try:
        extended = _extended(front, before, after)
        yaml.compose(extended)
    except yaml.YAMLError:
        raise InputError("cannot add to front matter in this layout. Write one key a line.", path) from None
    updated = text.replace(front, extended, 1)
    return updated.replace("\n", "\r\n") if b"\r\n" in path.read_bytes() else updated


def _extended(front: str, before: Entry, after: Entry) -> str:
    if after.title != before.title or before.is_new:
        front = _set(front, "title", _scalar(after.title or after.id_of("imdb")))
    if after.year != before.year:
        front = _set(front, "year", str(after.year))
    if after.id_of("imdb") != before.id_of("imdb"):
        front = _set(front, "imdb_id", after.id_of("imdb"))
    ids = [":".join(known) for known in after.ids if known.kind != "imdb" and known not in before.ids]
    front = _append(front, "source_ids", [_scalar(text) for text in ids])
    front = _append(
        front, "credits_imported", [_scalar(t) for t in after.credits_taken[len(before.credits_taken) :]]
    )
    return _append(front, "people", [_credit(person) for person in after.people[len(before.people) :]])


def _nodes(front: str, key: str) -> tuple[yaml.Node, yaml.Node] | None:
    if key not in plain_key(front):  # Saves parsing for each of thousands of new films.
        return None
    root = yaml.compose(front, Loader=yaml.BaseLoader)
    pairs = root.value if root else ()
    return next(((name, value) for name, value in pairs if plain_key(str(name.value)) == key), None)


def _set(front: str, key: str, value: str) -> str:
    if nodes := _nodes(front, key):
        start, end = nodes[1].start_mark.index, nodes[1].end_mark.index
        return f"{front[:start].rstrip(' ')} {value}{front[end:]}"
    above = next(filter(None, (_nodes(front, name) for name in ("year", "title") if key != "title")), None)
    position = _next_line(front, above[1]) if above else len(front)
    return f"{front[:position]}{_margin(front)}{key}: {value}\n{front[position:]}"


def _append(front: str, key: str, items: list[str]) -> str:
    if not items:
        return front
    margin = _margin(front)
    block = "".join(f"\n{margin}  - {item}" for item in items)
    if not (nodes := _nodes(front, key)):
        return f"{front}{margin}{key}:{block}\n"
    node = nodes[1]
    start, end = node.start_mark.index, node.end_mark.index
    if isinstance(node, yaml.SequenceNode) and node.value:
        if node.flow_style:
            end = node.value[-1].end_mark.index
            return f"{front[:end]}, {', '.join(items)}{front[end:]}"
        position = _next_line(front, node)
        indent = re.findall(r"^ *(?=-)", front[nodes[0].end_mark.index :], re.M)[0]
        return front[:position] + "".join(f"{indent}- {item}\n" for item in items) + front[position:]
    if node.value and node.value not in ("~", "null"):  # One item that was not written as a list.
        if isinstance(node, yaml.MappingNode) and not node.flow_style:
            raise yaml.YAMLError
        return f"{front[:start]}[{', '.join([front[start:end], *items])}]{front[end:]}"
    line_end = front.index("\n", end)
    return f"{front[:start].rstrip(' ')}{front[end:line_end]}{block}{front[line_end:]}"


def _next_line(front: str, node: yaml.Node) -> int:
    """Where the line after the node's last value starts."""
    while isinstance(node, yaml.CollectionNode) and not node.flow_style:
        node = node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1]
    return front.index("\n", node.end_mark.index - 1) + 1


def _margin(front: str) -> str:
    found = re.search(r"^( *)[^\s#]", front, re.M)
    return found[1] if found else ""


def _credit(person: Person) -> str:
    character = f", character: {_scalar(person.character)}" if person.character else ""
    return f"{{name: {_scalar(person.name)}, role: {person.role}{character}}}"


def _scalar(text: str) -> str:
    """Text that every YAML reader takes for this very text."""
    if _PLAIN.fullmatch(text) and not _TYPED_BY_YAML.fullmatch(text):
        return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(c if c.isprintable() else f"\\U{ord(c):08x}" for c in quoted)
