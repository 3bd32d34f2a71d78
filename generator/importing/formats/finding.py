"""From the paths on the command line to tables."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.content.textfile import entries
from generator.errors import InputError
from generator.importing.file_names import film_in_brackets, film_of_file, likely_film
from generator.importing.formats import texts
from generator.importing.formats.archives import ARCHIVE_SUFFIXES, unpacked
from generator.importing.formats.databases import DATABASE_SUFFIXES, read_database
from generator.importing.formats.delimited import read_delimited
from generator.importing.formats.documents import JSON_SUFFIXES, is_json, read_json
from generator.importing.formats.feeds import FEED_SUFFIXES, read_feed
from generator.importing.formats.files import Export, Progress
from generator.importing.formats.letterboxd import read_letterboxd
from generator.importing.formats.posts import is_post, is_template, read_posts
from generator.importing.formats.table import Row, Table
from generator.importing.headers import WORDS, film_in_header, headers_for, is_known
from generator.importing.options import Options

_WORKBOOKS = (".xlsx", ".xlsm")
_TABLES = (".csv", ".tsv", ".tab", *JSON_SUFFIXES, *_WORKBOOKS, *DATABASE_SUFFIXES, *FEED_SUFFIXES)
_UNREAD = (".xls", ".ods", ".numbers", ".parquet", ".pdf", ".doc", ".docx", ".html")
_NOT_REVIEWS = ("readme", "license", "licence", "changelog", "requirements", "movie.md")
# Beside aclImdb's reviews lie lists of links and of word scores.
_BESIDE_STANFORD = {"imdb.vocab", "imdber.txt", "urls_pos.txt", "urls_neg.txt"}
_FOLDERS = WORDS["folders"]


@dataclass(slots=True)
class Finder:
    options: Options
    cleanup: ExitStack
    """Keeps unpacked archives until the import ends."""
    note: Callable[[str], None]
    progress: Progress
    _posts: list[tuple[Export, Row]] = field(default_factory=list)
    _templates: int = 0

    def tables(self, path: Path) -> Iterator[Table]:
        export = Export(path, path, self.options.encoding, self.progress)
        self._posts, self._templates = [], 0
        if not path.exists():
            raise InputError("there is no such file or folder.", path)
        if (path if path.is_dir() else path.parent).resolve().name.lower() in _FOLDERS["unpublished"]:
            raise InputError(
                "holds deleted or unpublished entries, which are never read. Leave it out.", path
            )
        if path.is_dir() or path.name.lower().endswith(ARCHIVE_SUFFIXES):
            folder = export if path.is_dir() else self.cleanup.enter_context(unpacked(export))
            yield from self._folder(folder, may_be_film=False)
        elif export.suffix in _UNREAD:
            raise InputError("is not a kind of file that is read. Save it as CSV, JSON or xlsx.", path)
        elif export.suffix in texts.TEXT_SUFFIXES and not self._is_table(export):
            folder = replace(export, path=path.parent, location=path.parent)
            yield from (replace(table, path=path) for table in self._texts(folder, [path.name], False, False))
        else:
            yield from self._file(export)
        if self._posts:
            blog = read_posts(export, self._posts, film_is_known=bool(self.options.movie))
            yield replace(blog, left_out=Counter(blog.left_out) + Counter({"a template": self._templates}))

    def _file(self, export: Export) -> Iterator[Table]:
        named = tuple(self.options.columns.values())
        if export.suffix in _WORKBOOKS:
            from generator.importing.formats.spreadsheets import read_workbook

            yield from read_workbook(export, named)
        elif export.suffix in DATABASE_SUFFIXES:
            yield from read_database(export)
        elif export.suffix in FEED_SUFFIXES:
            yield read_feed(export)
        else:
            yield read_json(export) if is_json(export) else read_delimited(export, named)

    def _is_table(self, export: Export) -> bool:
        if export.suffix in texts.MARKDOWN_SUFFIXES:
            return False
        if is_json(export) or "text" in self.options.columns:
            return True
        with suppress(InputError):
            headers = read_delimited(export, ()).headers
            is_header = sum(map(is_known, headers)) >= min(2, len(headers)) > 0
            return is_header or any(map(film_in_header, headers[:1]))
        return False

    def _folder(self, folder: Export, may_be_film: bool, in_blog: bool = False) -> Iterator[Table]:
        listed = entries(folder.location)
        files = {path.name.lower(): folder / path.name for path in listed if path.is_file()}
        in_blog = in_blog or any(path.name.lower() in _FOLDERS["blog-files"] for path in listed)
        if diary := read_letterboxd(files):
            yield diary
            return
        if texts.is_stanford(folder):
            if may_be_film and folder.location.name == "unsup":
                self.note(f"{folder.path}: left out, as its reviews have no ratings. Name it to import it.")
            else:
                yield texts.read_stanford(folder, [file.path.name for file in files.values()])
            return
        names = []
        for file in (folder / path.name for path in listed if path.is_file()):
            is_read = file.suffix in texts.MARKDOWN_SUFFIXES or not in_blog
            if not is_read or file.path.name.lower().startswith(_NOT_REVIEWS):
                continue
            if file.suffix in _TABLES or (file.suffix == ".txt" and _starts_with_header(file)):
                yield from self._file(file)
            elif file.suffix in texts.TEXT_SUFFIXES and _BESIDE_STANFORD.isdisjoint(files):
                names.append(file.path.name)
            elif file.suffix in _UNREAD:
                self.note(f"{file.path}: left out, as it is not a kind of file that is read.")
        yield from self._texts(folder, names, may_be_film, in_blog)
        for path in listed:
            if path.name.lower() in _FOLDERS["unpublished"] + _FOLDERS["skipped"]:
                self.note(f"{folder.path / path.name}: left out, as what it holds is not published.")
            elif path.is_dir() and not path.is_symlink() and not (in_blog and path.name in _FOLDERS["blog"]):
                # The folders inside a film's own are no films, but reviewers or verdicts.
                yield from self._folder(folder / path.name, not film_in_brackets(folder.path.name), in_blog)

    def _texts(self, folder: Export, names: list[str], may_be_film: bool, in_blog: bool) -> Iterator[Table]:
        folder_name, others = folder.location.resolve().name, []
        film = film_of_file(folder_name)
        for file in (folder / name for name in names):
            is_markdown = file.suffix in texts.MARKDOWN_SUFFIXES
            if is_markdown and is_template(file.path.name):
                self._templates += file.path.stem.lower() != "_index"
                continue
            row = texts.read_text_file(file) if is_markdown and not film_in_brackets(folder_name) else {}
            if is_post(row, in_films_folder=bool(film) and file.path.stem.lower() != "index"):
                self._posts.append((file, row))
            elif not in_blog:
                others.append(file.path.name)
        if others:
            yield texts.read_texts(
                folder, others, film or (likely_film(folder_name) if may_be_film else None)
            )


def _starts_with_header(export: Export) -> bool:
    """Excel saves tab-separated tables as .txt."""
    with export.open() as file:
        cells = re.split("[\t,;|]", file.readline(1000))
    return bool(headers_for("text", cells)) and sum(map(is_known, cells)) > 1
