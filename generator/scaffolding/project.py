"""The files of a new project."""

from dataclasses import dataclass
from pathlib import Path

import jinja2

from generator import __version__
from generator.content.starter import STARTER
from generator.content.textfile import entries
from generator.errors import InputError

_FILES = Path(__file__).parent / "files"
_WORKFLOWS = ("pages.yml", "pull-request.yml")


@dataclass(frozen=True, slots=True)
class Scaffolded:
    """Paths from the project's folder."""

    written: tuple[str, ...]
    kept: tuple[str, ...]
    """Those that were there already, and differ from what would have been written."""


def scaffold(project: Path, source: str | None) -> Scaffolded:
    """Write the files that are missing. Content that has films is left as it is."""
    files = repository_files(source) | {".gitignore": _read(_FILES / "gitignore")}
    movies = project / "content" / "movies"
    if not (movies.is_dir() and entries(movies)):
        starter = [path for path in sorted((_FILES / "content").rglob("*")) if path.is_file()]
        files |= {path.relative_to(_FILES).as_posix(): _read(path) for path in starter}
        files |= {f"content/movies/{STARTER.name}/{path.name}": _read(path) for path in entries(STARTER)}
    for folder in sorted({folder for name in files for folder in (project / name).parents}):
        if folder.exists() and not folder.is_dir():
            raise InputError("is a file, and the project needs a folder of that name. Move it away.", folder)

    written, kept = [], []
    for name, text in files.items():
        path = project / name
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with path.open("xb") as file:
                file.write(text.encode())
            written.append(name)
        except FileExistsError:
            if not path.is_file() or path.read_bytes().splitlines() != text.encode().splitlines():
                kept.append(name)
    return Scaffolded(tuple(written), tuple(kept))


def repository_files(source: str | None) -> dict[str, str]:
    """What git and GitHub need. Without a `source`, the workflows take it from a repository variable."""
    # Braces belong to GitHub's own expressions.
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(_FILES / "workflows"),
        block_start_string="<%",
        block_end_string="%>",
        variable_start_string="<<",
        variable_end_string=">>",
        trim_blocks=True,
        keep_trailing_newline=True,
        undefined=jinja2.StrictUndefined,
    )
    values = {"source": source, "version": __version__}
    workflows = {
        f".github/workflows/{name}": templates.get_template(name).render(values) for name in _WORKFLOWS
    }
    return {".gitattributes": _read(_FILES / "gitattributes"), **workflows}


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8")
