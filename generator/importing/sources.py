"""From the paths on the command line to tables."""

import re
import shutil
import tarfile
import tempfile
import zipfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path

from generator.content.textfile import entries
from generator.errors import InputError
from generator.importing.delimited import read_delimited
from generator.importing.documents import JSON_SUFFIXES, is_json, read_json
from generator.importing.files import Export, Progress
from generator.importing.headers import film_in_header, headers_for, is_known
from generator.importing.options import Options
from generator.importing.table import Table
from generator.importing.text_folders import TEXT_SUFFIXES, is_stanford, read_stanford, read_texts
from generator.importing.titles import film_in_brackets

_WORKBOOKS = (".xlsx", ".xlsm")
_TABLES = (".csv", ".tsv", ".tab", *JSON_SUFFIXES, *_WORKBOOKS)
_UNREAD = (".xls", ".ods", ".numbers", ".parquet", ".pdf", ".doc", ".docx", ".html", ".xml")
_NOT_REVIEWS = ("readme", "license", "licence", "changelog", "requirements", "movie.md")


@dataclass(frozen=True, slots=True)
class Finder:
    options: Options
    cleanup: ExitStack
    """Keeps unpacked archives until the import ends."""
    note: Callable[[str], None]
    progress: Progress

    def tables(self, path: Path) -> Iterator[Table]:
        export = Export(path, path, self.options.encoding, self.progress)
        if not path.exists():
            raise InputError("there is no such file or folder.", path)
        if path.is_dir():
            yield from self._folder(export, is_subfolder=False)
        elif path.name.lower().endswith((".zip", ".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2")):
            yield from self._folder(self._unpacked(export), is_subfolder=False)
        elif export.suffix in _UNREAD:
            raise InputError("is not a kind of file that is read. Save it as CSV, JSON or xlsx.", path)
        elif export.suffix in TEXT_SUFFIXES and not self._is_table(export):
            folder = replace(export, path=path.parent, location=path.parent)
            yield replace(read_texts(folder, [path.name], is_subfolder=False), path=path)
        else:
            yield from self._file(export)

    def _file(self, export: Export) -> Iterator[Table]:
        named = tuple(self.options.columns.values())
        if export.suffix in _WORKBOOKS:
            from generator.importing.spreadsheets import read_workbook

            yield from read_workbook(export, named)
        else:
            yield read_json(export) if is_json(export) else read_delimited(export, named)

    def _is_table(self, export: Export) -> bool:
        if is_json(export) or "text" in self.options.columns:
            return True
        try:
            headers = read_delimited(export, ()).headers
        except InputError:
            return False
        return sum(map(is_known, headers)) >= min(2, len(headers)) > 0 or any(
            map(film_in_header, headers[:1])
        )

    def _folder(self, folder: Export, is_subfolder: bool) -> Iterator[Table]:
        listed = entries(folder.location)
        names = [path.name for path in listed if path.is_file()]
        if "reviews.csv" in names and {"watched.csv", "diary.csv", "profile.csv"} & set(names):
            # Letterboxd's export also holds deleted reviews, comments and the member's address.
            yield from self._file(folder / "reviews.csv")
            return
        if is_stanford(folder):
            if is_subfolder and folder.location.name == "unsup":
                self.note(f"{folder.path}: left out, as its reviews have no ratings. Name it to import it.")
            else:
                yield read_stanford(folder, names)
            return
        files = [folder / name for name in names if not name.lower().startswith(_NOT_REVIEWS)]
        texts = []
        for file in files:
            if file.suffix in _TABLES or (file.suffix == ".txt" and _starts_with_header(file)):
                yield from self._file(file)
            elif file.suffix in TEXT_SUFFIXES:
                texts.append(file.path.name)
            elif file.suffix in _UNREAD:
                self.note(f"{file.path}: left out, as it is not a kind of file that is read.")
        subfolders = [folder / path.name for path in listed if path.is_dir() and not path.is_symlink()]
        # Beside aclImdb's reviews lie lists of links and of word scores.
        if texts and not {"imdb.vocab", "imdbEr.txt", "urls_pos.txt", "urls_neg.txt"} & set(names):
            yield read_texts(folder, texts, is_subfolder)
        # The folders inside a film's own are no films, but reviewers or verdicts.
        is_a_films = bool(film_in_brackets(folder.path.name))
        for subfolder in subfolders:
            yield from self._folder(subfolder, is_subfolder=not is_a_films)

    def _unpacked(self, archive: Export) -> Export:
        scratch = Path(self.cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        folder = scratch / archive.path.stem.removesuffix(".tar")
        folder.mkdir()
        try:
            if archive.suffix == ".zip":
                shutil.unpack_archive(archive.location, folder, "zip")
            else:
                with tarfile.open(archive.location) as tar:
                    tar.extractall(folder, filter="data")
        except (shutil.ReadError, tarfile.TarError, zipfile.BadZipFile, EOFError, RuntimeError):
            raise InputError(
                "cannot be unpacked. Download it again, or unpack it first.", archive.path
            ) from None
        return replace(archive, location=folder)


def _starts_with_header(export: Export) -> bool:
    """Excel saves tab-separated tables as .txt."""
    with export.open() as file:
        cells = re.split("[\t,;|]", file.readline(1000))
    return bool(headers_for("text", cells)) and sum(map(is_known, cells)) > 1
