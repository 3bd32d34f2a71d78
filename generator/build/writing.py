"""Write a stream of pages, and keep what the rest of the build needs to know of them."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.errors import InputError
from generator.hashing import digest
from generator.publishing.folder import SiteFolder
from generator.publishing.ownership import carries_mark, write_claimed


@dataclass(frozen=True, slots=True)
class Written:
    digests: dict[str, str]
    """By path, as `SiteFolder.digest` would compute them."""
    changed: tuple[str, ...]
    unmarked: tuple[str, ...]
    size: int


def write_files(site: SiteFolder, files: Iterable[tuple[str, str | bytes]]) -> Written:
    digests, folded, changed, unmarked, size = {}, set(), [], [], 0
    for path, page in files:
        if path.casefold() in folded:
            raise InputError("two pages would be written here. Rename the content of one.", site.root / path)
        folded.add(path.casefold())
        data = page.encode() if isinstance(page, str) else page
        if write_claimed(site, path, data):
            changed.append(path)
        if not carries_mark(data):
            unmarked.append(path)
        digests[path] = digest(path, data)
        size += len(data)
    return Written(digests, tuple(changed), tuple(unmarked), size)
