"""Which files of the output folder a build made. It replaces and removes no others.

A page proves it by its generator tag, with a stamp of its path that a copy of it does not match. A data file
does by its first line. What can carry no mark, such as a poster, is entered in the manifest beforehand.
"""

import re
from collections.abc import Callable, Collection, Iterable
from pathlib import Path, PurePosixPath

from generator.content.textfile import folded, is_litter
from generator.errors import InputError
from generator.hashing import digest
from generator.publishing.datafile import DATA_FILE, DATA_FILE_START, JOURNAL_FILE
from generator.publishing.folder import SiteFolder
from generator.publishing.urls import GENERATOR_TAG

MANIFEST = "assets/sitegen-files.txt"
MOVIES = "movies"
NO_JEKYLL = ".nojekyll"
"""It only has to be there, so the publisher's own will do."""
_SHARED_FOLDERS = ("assets", "people")
_UNFINISHED_FILE = ".sitegen-unfinished"
"""What version 0.1 left if it was killed."""
_WORKING_FILES = (JOURNAL_FILE, _UNFINISHED_FILE)
_HEAD_BYTES = 2048
_TAG = GENERATOR_TAG.encode()
_STAMP = re.compile(rb'<meta name="page" content="(\w{8})">')
_BEFORE_THE_TAG = re.compile(
    rb"(?:\s*<(?:!doctype|\?xml|html|head|meta)[^<>]*>)*\s*(?:<!-- ?)?(?:<[^<>]*)?", re.I
)
_NOT_OURS = "was not made by sitegen, and a build would replace or remove it"


def refuse_overlap(content: Path, out: Path) -> None:
    if out.exists() and not out.is_dir():
        raise InputError("is a file. Give --out a folder.", out)
    for outer, inner in ((content, out), (out, content)):
        whole = inner.resolve()
        if outer.exists() and any(part.exists() and part.samefile(outer) for part in (whole, *whole.parents)):
            problem = (
                f"the site would be mixed with the content folder {content}. Give --out a folder of its own."
            )
            raise InputError(problem, out)


def carries_mark(data: bytes) -> bool:
    return _TAG in data[:_HEAD_BYTES] or data.startswith(DATA_FILE_START)


def stamped(path: str, page: str) -> str:
    if not path.endswith((".html", ".xml")):
        return page
    return page.replace(GENERATOR_TAG, f'{GENERATOR_TAG}<meta name="page" content="{_stamp(path)}">', 1)


def is_in_own_folder(path: str) -> bool:
    """Whether the path lies where a build allows no file but its own."""
    return path.partition("/")[0] in (MOVIES, *_SHARED_FOLDERS)


def manifest(paths: Iterable[str]) -> bytes:
    lines = ["# What sitegen may replace and remove here, besides its pages under movies/.", *sorted(paths)]
    return "".join(f"{line}\n" for line in lines).encode()


class Ownership:
    """A look at the output folder before anything is written."""

    def __init__(self, site: SiteFolder) -> None:
        self._site = site
        for folder in (MOVIES, *_SHARED_FOLDERS):
            self._refuse_blocked(f"{folder}/index.html")
        self._refuse_blocked(MANIFEST)
        listed = site.read(MANIFEST)
        self._listed = {MANIFEST, *(listed or b"").decode(errors="replace").splitlines()}
        self._has_manifest = listed is not None
        self._is_a_site = self._has_manifest or self.is_marked("index.html")

    def movie_folders(self) -> list[str]:
        files, folders = self._site.listing(MOVIES)
        self._refuse(_without_litter(files))
        return [folder for folder in folders if not PurePosixPath(folder).name.startswith(".")]

    def files(self, folder: str) -> list[str]:
        return _without_litter(self._site.files(folder))

    def shared_files(self) -> list[str]:
        """All that lies in people/ and assets/, and the pages of ours that lie elsewhere outside movies/."""
        root = self._site.root
        top = [path.name for path in root.iterdir()] if root.is_dir() else []
        pages = [name for name in top if name.endswith((".html", ".xml"))]
        listed = [path for path in self._listed if path and not is_in_own_folder(path)]
        elsewhere = [path for path in {*pages, *listed, _UNFINISHED_FILE} if self._is_ours_elsewhere(path)]
        return [path for folder in _SHARED_FOLDERS for path in self.files(folder)] + elsewhere

    def refuse_foreign(self, files: Iterable[str], wanted: Callable[[], Collection[str]]) -> None:
        """In a site of ours, an unmarked file where the build wants one is a damaged page, to be mended."""
        unknown = [path for path in files if not (self._is_known(path) or self.is_marked(path))]
        if unknown and self._is_a_site:
            unknown = [path for path in unknown if not self._is_cut_short(path)]
            unknown = unknown and sorted(set(unknown).difference(wanted()))
        self._refuse(unknown)

    def refuse_in_the_way(self, wanted: Iterable[str]) -> None:
        """Outside the three folders a file may well be the publisher's own, such as a front page."""
        for path in wanted:
            if not is_in_own_folder(path):
                self._refuse_blocked(path)
                unlisted = not self._has_manifest and self.is_marked(path)
                harmless = not self._site.read(path, 1) or (self._is_a_site and self._is_cut_short(path))
                if not (harmless or unlisted or self._is_ours_elsewhere(path)):
                    self._refuse([path])

    def claim(self, paths: Iterable[str]) -> None:
        """Enter files in the manifest before they are written, in case the build is killed right after."""
        if (new := [path for path in paths if path not in self._listed]) and not self._site.read_only:
            self._site.append(MANIFEST, b"\n" + manifest(new))

    def _is_ours_elsewhere(self, path: str) -> bool:
        if not self._site.holds(path):
            return False
        if not path.endswith((".html", ".xml")):
            return self._is_known(path)
        head = self._site.read(path, _HEAD_BYTES) or b""
        if _STAMP.search(head):
            return self.is_marked(path)
        # Version 0.1 stamped no page.
        return path in self._listed and (_TAG in head or self._is_cut_short(path))

    def _is_cut_short(self, path: str) -> bool:
        """Whether a file ends before its mark would, so that it holds nobody's work."""
        head = self._site.read(path, _HEAD_BYTES) or b""
        kept = head.rstrip(b"\0")  # A crash may leave zeros.
        if path.endswith((".html", ".xml")):
            return bool(_BEFORE_THE_TAG.fullmatch(kept))
        return path.endswith(DATA_FILE) and DATA_FILE_START.startswith(kept)

    def _is_known(self, path: str) -> bool:
        return path in self._listed or path.endswith(_WORKING_FILES)

    def is_marked(self, path: str) -> bool:
        head = b"" if (self._site.root / path).is_symlink() else self._site.read(path, _HEAD_BYTES) or b""
        stamp = _STAMP.search(head)
        return carries_mark(head) and (not stamp or stamp[1].decode() == _stamp(path))

    def _refuse_blocked(self, path: str) -> None:
        for part in (*reversed(PurePosixPath(path).parents[:-1]), PurePosixPath(path)):
            place = self._site.root / part
            if place.is_symlink():
                raise self._site.refusal(str(part), "is a link, which a build does not follow")
            if place.exists() and place.is_dir() == (str(part) == path):
                self._refuse([str(part)])

    def _refuse(self, paths: list[str]) -> None:
        if paths:
            others = f" (and {len(paths) - 1:,} more)" if len(paths) > 1 else ""
            raise self._site.refusal(paths[0], _NOT_OURS + others)


def _stamp(path: str) -> str:
    return digest(folded(path))[:8]


def _without_litter(paths: list[str]) -> list[str]:
    return [path for path in paths if path.endswith(_WORKING_FILES) or not is_litter(path.rpartition("/")[2])]
