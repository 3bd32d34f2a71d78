"""From the paths on the command line to tables."""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath

from generator.content.textfile import entries
from generator.errors import InputError
from generator.importing.file_names import film_in_brackets, film_of_file
from generator.importing.formats import texts
from generator.importing.formats.archives import ARCHIVE_SUFFIXES, unpacked
from generator.importing.formats.databases import DATABASE_SUFFIXES, read_database
from generator.importing.formats.delimited import read_delimited
from generator.importing.formats.documents import JSON_SUFFIXES, is_json, read_json
from generator.importing.formats.feeds import FEED_SUFFIXES, read_feed
from generator.importing.formats.files import Export, Progress
from generator.importing.formats.letterboxd import read_letterboxd
from generator.importing.formats.posts import excluded_from_blog, is_post, is_template, read_posts
from generator.importing.formats.table import Row, Table
from generator.importing.formats.visibility import has_unpublished_name, is_unpublished
from generator.importing.headers import WORDS, film_in_header, headers_for, is_known
from generator.importing.options import Options

_WORKBOOKS = (".xlsx", ".xlsm")
_TABLES = (".csv", ".tsv", ".tab", *JSON_SUFFIXES, *_WORKBOOKS, *DATABASE_SUFFIXES, *FEED_SUFFIXES)
_UNREAD = (".xls", ".ods", ".numbers", ".parquet", ".pdf", ".doc", ".docx", ".html")
_FOLDERS = WORDS["folders"]
_NOT_PUBLISHED = "left out, as what it holds is not published."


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
        if (path if path.is_dir() else path.parent).resolve().name.lower() in _FOLDERS["never-read"]:
            raise InputError("holds deleted or unpublished entries, which are never read.", path)
        if path.is_dir() or path.name.lower().endswith(ARCHIVE_SUFFIXES):
            folder = export if path.is_dir() else self.cleanup.enter_context(unpacked(export))
            yield from self._folder(folder, may_be_film=False, excluded=[])
        elif export.suffix in _UNREAD:
            raise InputError("is not a kind of file that is read. Save it as CSV, JSON or xlsx.", path)
        elif export.suffix in texts.TEXT_SUFFIXES and not self._is_table(export):
            folder = replace(export, path=path.parent, location=path.parent)
            yield from (replace(table, path=path) for table in self._texts(folder, [path.name], False, False))
        else:
            yield from self._file(export)
        if self._posts:
            yield read_posts(export, self._posts, self._templates, has_film=bool(self.options.movie))

    def _file(self, export: Export) -> Iterator[Table]:
        named = tuple(self.options.columns.values())
        if export.suffix in _WORKBOOKS:
            from generator.importing.formats.spreadsheets import read_workbook

            yield from filter(self._is_published, read_workbook(export, named))
        elif export.suffix in DATABASE_SUFFIXES:
            yield from filter(self._is_published, read_database(export))
        elif export.suffix in FEED_SUFFIXES:
            yield read_feed(export)
        else:
            yield read_json(export) if is_json(export) else read_delimited(export, named)

    def _is_published(self, table: Table) -> bool:
        if is_withheld := has_unpublished_name(table.sheet):
            self.note(f"{table.path}: {_NOT_PUBLISHED}")
        return not is_withheld

    def _is_table(self, export: Export) -> bool:
        if export.suffix in texts.MARKDOWN_SUFFIXES:
            return False
        with suppress(InputError):
            headers = read_delimited(export, ()).headers
            is_header = sum(map(is_known, headers)) >= min(2, len(headers)) > 0
            if is_header or any(map(film_in_header, headers[:1])):
                return True
        return is_json(export) or "text" in self.options.columns

    def _folder(self, folder: Export, may_be_film: bool, excluded: list[str]) -> Iterator[Table]:
        """`excluded` are patterns for what the blog that it is in leaves out; none outside a blog."""
        files = [folder / path.name for path in entries(folder.location)]
        listed = {file.path.name.lower(): file for file in files}
        excluded = excluded or excluded_from_blog(listed)
        passed_over = [*_FOLDERS["litter"], *excluded]
        if "_index.md" in listed and is_unpublished(texts.read_text_file(listed["_index.md"])):
            self.note(f"{folder.path}: {_NOT_PUBLISHED}")
            return
        if texts.is_stanford(folder):
            if may_be_film and folder.location.name == "unsup":
                self.note(f"{folder.path}: left out, as its reviews have no ratings. Name it to import it.")
            else:
                yield texts.read_stanford(folder, [file.path.name for file in files])
            return
        if diary := read_letterboxd(listed):
            yield diary
            passed_over += _FOLDERS["letterboxd"]
        names, inner, here = [], [], folder.location.resolve().as_posix()
        for file in files:
            if any(map(PurePosixPath(f"{here}/{file.path.name}".lower()).match, passed_over)):
                continue
            if has_unpublished_name(name := file.path.name.lower()):
                self.note(f"{file.path}: {_NOT_PUBLISHED}")
            elif file.location.is_dir():
                inner += [] if file.location.is_symlink() else [file]
            elif excluded and file.suffix not in texts.MARKDOWN_SUFFIXES and folder.path.name != "_posts":
                continue
            elif file.suffix in _TABLES or (file.suffix == ".txt" and _starts_with_header(file)):
                yield from self._file(file)
            elif file.suffix in texts.TEXT_SUFFIXES:
                names.append(file.path.name)
            elif file.suffix in _UNREAD or name.endswith(ARCHIVE_SUFFIXES):
                self.note(f"{file.path}: left out, as such a file is not read inside a folder.")
        yield from self._texts(folder, names, may_be_film, bool(excluded))
        for file in inner:  # The folders inside a film's own are no films, but reviewers or verdicts.
            yield from self._folder(file, not film_in_brackets(folder.path.name), excluded)

    def _texts(self, folder: Export, names: list[str], may_be_film: bool, in_blog: bool) -> Iterator[Table]:
        folder_name, others = folder.location.resolve().name, []
        for file in (folder / name for name in names):
            if file.suffix in texts.MARKDOWN_SUFFIXES and is_template(file.path.name):
                self._templates += file.path.stem.lower() != "_index"
                continue
            may_be_post = file.suffix in texts.MARKDOWN_SUFFIXES and not film_in_brackets(folder_name)
            in_films_folder = bool(film_of_file(folder_name)) and file.path.stem.lower() != "index"
            row = texts.read_text_file(file) if may_be_post else {}
            if may_be_post and (in_blog or is_post(row, in_films_folder)):
                self._posts.append((file, row))
            else:
                others.append(file.path.name)
        if others:
            yield texts.read_texts(folder, others, may_be_film)


def _starts_with_header(export: Export) -> bool:
    """Excel saves tab-separated tables as .txt."""
    with export.open() as file:
        cells = re.split("[\t,;|]", file.readline(1000))
    return bool(headers_for("text", cells)) and sum(map(is_known, cells)) > 1
