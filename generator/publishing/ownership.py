"""Which files of the output folder a build made. It replaces and removes no others.

A page proves it by its generator tag, and a data file by its first line. What can carry no such mark,
such as a poster or a script, is entered in the manifest before it is written.
"""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path, PurePosixPath

from generator.content.textfile import is_litter
from generator.errors import InputError
from generator.publishing.datafile import DATA_FILE_START, JOURNAL_FILE
from generator.publishing.folder import UNFINISHED_FILE, SiteFolder
from generator.publishing.urls import GENERATOR_TAG

MANIFEST = "assets/sitegen-files.txt"
MOVIES = "movies"
_SHARED_FOLDERS = ("assets", "people")
_WORKING_FILES = (JOURNAL_FILE, UNFINISHED_FILE)
_HEAD_BYTES = 2048
_TAG = GENERATOR_TAG.encode()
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


def write_claimed(site: SiteFolder, path: str, data: bytes) -> bool:
    """`SiteFolder.write`, such that the file is known for ours even if the build is killed right after."""
    if not (site.read_only or carries_mark(data)) and site.read(path, 0) is None:
        site.append(MANIFEST, f"\n{path}\n".encode())
    return site.write(path, data)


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
        self._is_a_site = listed is not None or self.is_marked("index.html")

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
        listed = [path for path in self._listed if path and _top(path) not in (MOVIES, *_SHARED_FOLDERS)]
        elsewhere = [path for path in {*pages, *listed, UNFINISHED_FILE} if self._is_ours_elsewhere(path)]
        return [path for folder in _SHARED_FOLDERS for path in self.files(folder)] + elsewhere

    def refuse_foreign(self, files: Iterable[str], wanted: Callable[[], Collection[str]]) -> None:
        """In a site of ours, an unmarked file where the build wants one is a damaged page, to be mended."""
        unknown = [path for path in files if not (self._is_known(path) or self.is_marked(path))]
        if unknown and self._is_a_site:
            unknown = sorted(set(unknown).difference(wanted()))
        self._refuse(unknown)

    def refuse_in_the_way(self, wanted: Iterable[str]) -> None:
        """Outside the three folders a file may well be the publisher's own, such as a front page."""
        for path in wanted:
            if _top(path) not in (MOVIES, *_SHARED_FOLDERS):
                self._refuse_blocked(path)
                if self._site.read(path, 1) and not self._is_ours_elsewhere(path):
                    self._refuse([path])

    def _is_ours_elsewhere(self, path: str) -> bool:
        if not self._site.holds(path):
            return False
        return self.is_marked(path) if path.endswith((".html", ".xml")) else self._is_known(path)

    def _is_known(self, path: str) -> bool:
        return path in self._listed or path.endswith(_WORKING_FILES)

    def is_marked(self, path: str) -> bool:
        return not (self._site.root / path).is_symlink() and carries_mark(
            self._site.read(path, _HEAD_BYTES) or b""
        )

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


def _top(path: str) -> str:
    return path.partition("/")[0]


def _without_litter(paths: list[str]) -> list[str]:
    return [path for path in paths if path.endswith(_WORKING_FILES) or not is_litter(path.rpartition("/")[2])]
