"""What a build reads once and every film shares."""

from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import jinja2
import markdown_it

from generator.content.movies import movie_files, slug_of
from generator.content.pages import read_pages
from generator.content.settings import Settings, read_settings
from generator.content.textfile import reading
from generator.hashing import digest, digest_file
from generator.mining.miner import Miner
from generator.publishing.rendering import THEME_FOLDER
from generator.publishing.theme import Theme, load_theme
from generator.shipped import MODELS
from generator.vocabulary import Method


@dataclass(frozen=True, slots=True)
class Project:
    settings: Settings
    theme: Theme
    miner: Miner
    fingerprint: str
    """The miner's."""
    key: str
    """Covers all that a film's pages depend on besides the film: settings, templates, models and code."""
    shared_key: str
    """The same for the pages that films share, which adds Markdown pages and assets."""

    def source_key(self, folder: Path) -> str:
        """Covers all that a film's pages depend on, without parsing any of it."""
        parts = [self.key, slug_of(folder)]
        for path in movie_files(folder):
            with reading(path):
                parts += [str(path), digest_file(path)]
        return digest(*parts)


def miner_of(settings: Settings, method: Method | None = None) -> Miner:
    return Miner(method or settings.method, settings.model, settings.stanza_models)


def read_project(content: Path, method: Method | None) -> Project:
    settings, pages = read_settings(content), read_pages(content)
    settings = replace(settings, method=method or settings.method)
    theme, miner = load_theme(content, settings, pages), miner_of(settings)
    fingerprint = miner.fingerprint()
    key = digest(repr(settings), theme.fingerprint(), fingerprint, _code_key())
    shared = [*theme.assets, *sorted(THEME_FOLDER.glob("*/*")), *sorted(MODELS.glob("*/*scores.json"))]
    shared_key = digest(key, repr(pages), *(path.name + digest_file(path) for path in shared))
    return Project(settings, theme, miner, fingerprint, key, shared_key)


@cache
def _code_key() -> str:
    """Once a process, as the code and the theme's templates are loaded once."""
    sources = [*Path(__file__).parent.parent.rglob("*.py"), *THEME_FOLDER.glob("*.*ml")]
    return digest(jinja2.__version__, markdown_it.__version__, *map(Path.read_bytes, sorted(sources)))
