"""Find the films' data files in a site folder or in a git revision."""

import os
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from generator.errors import InputError
from generator.git import ask_git
from generator.publishing.datafile import DATA_FILE

_FILM_FILES = (DATA_FILE, "index.html")
"""Either marks a film, so that one whose data file is lost is not taken for removed."""


@dataclass(frozen=True, slots=True)
class Site:
    """One side of a comparison. It has no films if it has no site yet."""

    name: str
    slugs: frozenset[str]
    read: Callable[[str], bytes]
    """A film's data file by its slug; empty if it is missing."""


@contextmanager
def open_site(name: str, within: Path) -> Iterator[Site]:
    """`name` is a site, a project's folder or a revision. The last two hold their site in `within`."""
    folder = Path(name)
    for candidate in (folder, *_site_of_project(folder, within)):
        if slugs := _films_in(candidate):
            yield _folder(name, candidate, slugs)
            return
    # A branch may share its name with a folder, such as docs.
    if tree := ask_git("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{tree}}"):
        with _revision(name, tree, within) as site:
            yield site
    elif folder.is_dir() and not any(folder.iterdir()):
        yield _folder(name, folder, frozenset())
    elif folder.exists():
        raise InputError("is not a site. Name the folder that `sitegen build` wrote.", name)
    elif ask_git("rev-parse", "--git-dir"):
        problem = "is neither a folder nor a git revision. Check the name, or fetch it and try origin/NAME."
        raise InputError(problem, name)
    else:
        raise InputError("there is no such folder, and git finds no repository here to look in.", name)


def _site_of_project(project: Path, within: Path) -> Iterator[Path]:
    """Only a site inside the current folder has a counterpart in another. Any other would be itself."""
    with suppress(ValueError):
        yield project / Path(os.path.normpath(Path.cwd() / within)).relative_to(Path.cwd())


def _films_in(site: Path) -> frozenset[str]:
    movies = site / "movies"
    folders = movies.iterdir() if movies.is_dir() else ()
    return frozenset(film.name for film in folders if any((film / name).is_file() for name in _FILM_FILES))


def _folder(name: str, site: Path, slugs: frozenset[str]) -> Site:
    def read(slug: str) -> bytes:
        path = site / "movies" / slug / DATA_FILE
        return path.read_bytes() if path.is_file() else b""

    return Site(name, slugs, read)


@contextmanager
def _revision(name: str, tree: str, within: Path) -> Iterator[Site]:
    listing = ask_git("--literal-pathspecs", "ls-tree", "-rz", tree, "--", (within / "movies").as_posix())
    if listing is None:
        raise InputError("is outside the repository. Give --site the folder that is committed.", within)
    # All of the listing is under one folder, so the films' own files are the least deep.
    rows = [row.split("\t", 1) for row in listing.split("\0") if row]
    files = [(path.split("/"), about.split()[2]) for about, path in rows if path.endswith(_FILM_FILES)]
    depth = min((len(parts) for parts, _ in files), default=0)
    blobs = {(parts[-2], parts[-1]): blob for parts, blob in files if len(parts) == depth}

    # One process for all films: starting git costs more than reading a file.
    with subprocess.Popen(
        ["git", "cat-file", "--batch"], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as git:

        def read(slug: str) -> bytes:
            assert git.stdin and git.stdout
            if (slug, DATA_FILE) not in blobs:
                return b""
            git.stdin.write(f"{blobs[slug, DATA_FILE]}\n".encode())
            git.stdin.flush()
            size = git.stdout.readline().rpartition(b" ")[2].strip()
            return git.stdout.read(int(size) + 1)[:-1] if size.isdigit() else b""

        yield Site(name, frozenset(slug for slug, _ in blobs), read)
