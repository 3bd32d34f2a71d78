"""Files that their author expects a build to use, and that it would pass over."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from difflib import SequenceMatcher
from pathlib import Path

from generator.content.fields import Fields
from generator.content.textfile import entries
from generator.errors import InputError

SETTINGS_FILE = "site.toml"
PICTURE_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".avif", ".gif")

_OTHER_PICTURES = (".svg", ".jfif", ".bmp", ".tif", ".tiff", ".heic")
_EXPORTS = (".csv", ".tsv", ".json", ".jsonl", ".ndjson", ".gz", ".zip", ".xlsx", ".xls")
_SETTINGS_NAME = re.compile(
    r"[._ ]?(?:site(?:gen)?|settings?|config)(?:[\W_].*)?[._-](?:toml|ya?ml|ini|cfg|conf)(?:\.\w+)? ?"
    r"|(?:site(?:gen)?|settings?|config)\.txt"
)
_NEVER_SETTINGS = (".md", ".html", ".xml", ".css", ".js")
_HEAD_BYTES = 20_000


def refuse_exports(paths: Iterable[Path]) -> None:
    """Reviews that would silently stay off the site."""
    for path in paths:
        if path.suffix.lower() in _EXPORTS and path.is_file():
            problem = (
                "a build does not read this file. Move it out of the content, and run `sitegen import` on it."
            )
            raise InputError(problem, path)


def refuse_stray_settings(content: Path, in_use: Path | None, keys: Collection[str]) -> None:
    """Settings in the wrong place or under a near name may hold `excerpts`, so they are never passed over."""
    dotted = content.glob(f".{SETTINGS_FILE}")
    top = [path for path in (*_listed(content), *dotted) if path != in_use]
    # Beside the real file, site.toml.bak is what it seems.
    inside = [path for path in top if not (in_use and path.name.lower().startswith(f"{SETTINGS_FILE}."))]
    strays = [path for path in inside if is_named_like_settings(path) or _sets(path, ["excerpts"])]
    below = (path for folder in top if folder.is_dir() for path in _listed(folder))
    strays += [path for path in below if is_named_like_settings(path) and _sets(path, keys)]
    # Outside the content, a file of such a name may well be another program's.
    beside = content.resolve().parent
    for path in (*_listed(beside), *(_listed(beside / "site") if content.resolve().name != "site" else ())):
        if _sets(path, keys if _is_near(path.name.lower()) else ["excerpts"]):
            strays.append(path)
    for path in strays:
        raise stray_settings(path, content)


def refuse_excerpts(front_matter: Fields) -> None:
    if "excerpts" in front_matter.values:
        raise front_matter.error(f'"excerpts" is read from {SETTINGS_FILE} alone. Move it there.', "excerpts")


def stray_settings(path: Path, content: Path) -> InputError:
    return InputError(f"settings are read from {content / SETTINGS_FILE} alone. Move these there.", path)


def is_named_like_settings(path: Path) -> bool:
    name = path.name.lower()
    return bool(_SETTINGS_NAME.fullmatch(name) or _is_near(name)) and path.is_file()


def unused_pictures(folder: Path, used: Collection[Path | None]) -> Iterator[InputError]:
    """Those of a film's folder."""
    for path in entries(folder):
        if path not in used and (_is_picture(path) or path.name.lower().startswith("poster")):
            names = ", ".join(PICTURE_SUFFIXES)
            yield InputError(
                f"is not shown. A film has one poster, named poster and ending in {names}.", path
            )


def unused_at_top(content: Path, used: Collection[Path]) -> Iterator[InputError]:
    for path in entries(content):
        name = path.name.lower()
        if path.suffix.lower() in (".css", ".html"):
            yield InputError("is not used. Pages are *.md, and styles and templates go in templates/.", path)
        elif name in ("template", "templates", "theme", "themes", "layouts") and path.name != "templates":
            yield InputError("is not used. Name the folder templates.", path)
        elif name in ("movies", "posters", "assets") and path.is_dir():
            for file in entries(path):
                if _is_picture(file) and name != "assets" and file not in used:
                    yield InputError(f"is not shown. A poster is movies/<film>/poster{file.suffix}.", file)
                elif file.suffix.lower() == ".css":
                    yield InputError("is not used. Styles go in templates/.", file)


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in PICTURE_SUFFIXES + _OTHER_PICTURES


def _is_near(name: str) -> bool:
    if name.endswith(_NEVER_SETTINGS):
        return False
    is_ours = name.lstrip(".").startswith("site") and bool(_SETTINGS_NAME.fullmatch(name))
    return is_ours or (
        abs(len(name) - len(SETTINGS_FILE)) < 3 and SequenceMatcher(None, name, SETTINGS_FILE).ratio() > 0.85
    )


def _sets(path: Path, keys: Collection[str]) -> bool:
    """Whether the file looks like settings, and gives one of these."""
    if path.suffix.lower() != ".toml" and not is_named_like_settings(path):
        return False
    with suppress(OSError), path.open("rb") as file:
        head = file.read(_HEAD_BYTES).replace(b"\0", b"").decode(errors="replace")
        return bool(re.search(rf"^[^\w#;\n]*(?:{'|'.join(keys)})\W{{0,9}}[=:]", head, re.I | re.M))
    return False


def _listed(folder: Path) -> list[Path]:
    with suppress(InputError):
        return entries(folder)
    return []
