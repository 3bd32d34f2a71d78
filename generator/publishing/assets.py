"""The style sheet, the script and the other files that every page may ask for."""

from collections.abc import Iterator

from generator.content.textfile import read_text
from generator.publishing.rendering import THEME_FOLDER, File, Theme

_STYLES = ("ground", "posters", "film", "catalogue")
"""The sources of site.css. A later one wins."""
_TEXT_SUFFIXES = (".css", ".js", ".svg", ".txt")


def assets(theme: Theme) -> Iterator[File]:
    """The theme's files and the publisher's. Custom styles join the theme's, so that no page changes."""
    sources = {path.name: [path] for path in sorted((THEME_FOLDER / "assets").iterdir())}
    sources["site.css"] = [THEME_FOLDER / "styles" / f"{name}.css" for name in _STYLES]
    custom = [path for path in theme.assets if path.name.lower() == "custom.css"]
    sources |= {path.name: [path] for path in theme.assets if path not in custom}
    sources["site.css"] += custom
    sources.pop("search.js", None)
    for name, paths in sources.items():
        is_text = name.endswith(_TEXT_SUFFIXES)
        yield f"assets/{name}", "\n".join(map(read_text, paths)) if is_text else paths[0].read_bytes()
