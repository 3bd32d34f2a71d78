"""The style sheet, the script and the other files that every page may ask for."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from generator.content.textfile import read_text
from generator.publishing.rendering import THEME_FOLDER, File, Theme

_STYLES = ("ground", "posters", "film", "catalogue", "explore", "diary")
"""The sources of site.css. A later one wins."""
_SCRIPTS = (
    *("elements", "address", "matching", "shelf", "search"),
    *("lists", "films", "explore", "compare", "start"),
)
"""The sources of site.js. Each may use the names of those before it."""
_GENERATED = ("search.js", "films.js")
_TEXT_SUFFIXES = (".css", ".js", ".svg", ".txt")


def assets(theme: Theme) -> Iterator[File]:
    """The theme's files and the publisher's. Custom styles join the theme's, so that no page changes."""
    script = _joined(THEME_FOLDER / "scripts" / f"{name}.js" for name in _SCRIPTS)
    files: dict[str, str | bytes] = {
        "site.css": _joined(THEME_FOLDER / "styles" / f"{name}.css" for name in _STYLES),
        # The block keeps the script's names from those of a publisher's own.
        "site.js": f'"use strict";\n{{\n{script}}}\n',
    }
    custom = [path for path in theme.assets if path.name.lower() == "custom.css"]
    for path in [*sorted((THEME_FOLDER / "assets").iterdir()), *theme.assets]:
        if path not in custom and path.name not in _GENERATED:
            files[path.name] = read_text(path) if path.suffix in _TEXT_SUFFIXES else path.read_bytes()
    if custom:
        files["site.css"] = f"{files['site.css']!s}\n{_joined(custom)}"
    return ((f"assets/{name}", content) for name, content in files.items())


def _joined(paths: Iterable[Path]) -> str:
    return "\n".join(map(read_text, paths))
