"""Zip and tar archives, as folders."""

import lzma
import tarfile
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from generator.errors import InputError
from generator.importing.formats.files import Export

ARCHIVE_SUFFIXES = (".zip", ".tar", ".tar.gz", ".tgz", ".tar.xz", ".tar.bz2")
DAMAGED_ARCHIVE = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError),
    *(EOFError, OSError, RuntimeError, ValueError),
)
"""All that the standard library raises on one."""


@contextmanager
def unpacked(archive: Export) -> Iterator[Export]:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        (folder := Path(scratch).resolve() / archive.path.stem.removesuffix(".tar")).mkdir()
        try:
            if archive.suffix == ".zip":
                with zipfile.ZipFile(archive.location) as zipped:
                    zipped.extractall(folder)
            else:
                _untar(archive.location, folder)
        except DAMAGED_ARCHIVE:
            problem = "cannot be unpacked. Download it again, or unpack it first."
            raise InputError(problem, archive.path) from None
        yield replace(archive, location=folder)


def _untar(archive: Path, folder: Path) -> None:
    """Plain files only, and none outside the folder."""
    with tarfile.open(archive) as tar:
        for member in tar:
            target = (folder / member.name).resolve()
            if member.isfile() and target.is_relative_to(folder):
                target.parent.mkdir(parents=True, exist_ok=True)
                tar.makefile(member, str(target))
        while tar.fileobj.read(1 << 20):  # Its checksum stands at the very end.
            pass
