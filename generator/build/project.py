"""What a build reads once and every film shares."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from generator.content.movies import MOVIE_FILE, movie_files, slug_of
from generator.content.pages import read_pages
from generator.content.reviews import LINES_FILE, raw_lines
from generator.content.settings import Settings, read_settings
from generator.content.strays import unused_at_top
from generator.content.textfile import entries, read_text, reading
from generator.errors import InputError
from generator.hashing import digest, digest_file, digest_unordered
from generator.mining.miner import Miner
from generator.publishing.markdown import Linked, find_linked
from generator.publishing.rendering import THEME_FOLDER
from generator.publishing.theme import Theme, load_theme
from generator.publishing.urls import movie_path
from generator.shipped import MODELS
from generator.vocabulary import Method

_CODE = (".py", ".tsv", ".txt", ".toml", ".json", ".html", ".xml")


@dataclass(frozen=True, slots=True)
class Project:
    """Its keys are the same on every machine, and in any folder."""

    content: Path
    settings: Settings
    theme: Theme
    linked: Linked
    """What the publisher's own pages need."""
    warnings: tuple[str, ...]
    miner: Miner
    fingerprint: str
    """The miner's."""
    key: str
    """Covers all that a film's pages depend on besides the film: settings, templates, models and code."""
    shared_key: str
    """The same for the pages that films share, which adds Markdown pages and assets."""

    def source_key(self, folder: Path, exact: bool = False) -> str:
        """Covers all of a film that its pages depend on, without parsing it.

        An `exact` key adds what only warnings depend on: where the folder lies, and the order of rows.
        """
        parts: list[str | bytes] = [slug_of(folder), str(folder) if exact else ""]
        parts += (slug_of(path) for path in entries(folder))
        for path in movie_files(folder):
            with reading(path):
                if path.name.lower() == MOVIE_FILE:
                    text = read_text(path)
                    parts += [text, self.linked_by_film(slug_of(folder), text).fingerprint()]
                elif path.name.lower() == LINES_FILE and not exact:
                    parts.append(digest_unordered(map(digest, raw_lines(path))))
                else:
                    parts += [slug_of(path), digest_file(path)]
        return digest(*parts)

    def linked_by_film(self, slug: str, markdown: str) -> Linked:
        return find_linked(
            [(markdown, self.content / "movies" / slug / MOVIE_FILE)], self.content, movie_path(slug)
        )


def miner_of(settings: Settings, method: Method | None = None) -> Miner:
    return Miner(method or settings.method, settings.model, settings.stanza_models, settings.own_reasons)


def read_project(content: Path, method: Method | None) -> Project:
    settings, pages = read_settings(content), read_pages(content)
    settings = replace(settings, method=method or settings.method)
    warnings: list[InputError] = []
    theme, miner = load_theme(content, settings, pages, warnings.append), miner_of(settings)
    linked = find_linked(((page.markdown, page.file) for page in pages), content, "index.html")
    warnings += [*linked.warnings, *unused_at_top(content, linked.files.values())]

    fingerprint = miner.fingerprint()
    # The fingerprint stands for the folders of models, wherever they lie.
    portable = replace(settings, model=None, stanza_models=None)
    key = digest(repr(portable), theme.fingerprint(), fingerprint, _code_key())
    assets = (path.name + digest_file(path) for path in theme.assets)
    shared = _files_key([*THEME_FOLDER.glob("*/*"), *MODELS.glob("*/*scores.json")])
    shared_key = digest(key, repr(pages), linked.fingerprint(), shared, *assets)
    return Project(
        content, settings, theme, linked, tuple(map(str, warnings)), miner, fingerprint, key, shared_key
    )


@cache
def _code_key() -> str:
    """Once a process, as the code and the theme's templates are loaded once."""
    package = Path(__file__).parent.parent
    code = (path for path in package.rglob("*") if path.suffix in _CODE)
    return _files_key(
        [
            *(path for path in code if not {MODELS, THEME_FOLDER} & set(path.parents)),
            *THEME_FOLDER.glob("*.*ml"),
        ]
    )


def _files_key(paths: Iterable[Path]) -> str:
    """Git may check text files out with either line end."""
    return digest_unordered(
        digest(path.name, path.read_bytes().replace(b"\r\n", b"\n")) for path in paths if path.is_file()
    )
