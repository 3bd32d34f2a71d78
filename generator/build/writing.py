"""Stage a stream of pages, and keep what the rest of the build needs to know of them."""

from collections.abc import Iterable
from dataclasses import dataclass

from generator.errors import InputError
from generator.hashing import digest
from generator.publishing.ownership import carries_mark, stamped
from generator.publishing.rendering import File
from generator.publishing.staging import Staging


@dataclass(frozen=True, slots=True)
class Staged:
    digests: dict[str, str]
    """By path, as `SiteFolder.digest` would compute them."""
    changed: tuple[str, ...]
    unmarked: tuple[str, ...]
    size: int


def stage_files(staging: Staging, files: Iterable[File]) -> Staged:
    digests, folded, changed, unmarked, size = {}, set(), [], [], 0
    for path, page in files:
        if path.casefold() in folded:
            problem = "two pages would be written here. Rename the content of one."
            raise InputError(problem, staging.site.root / path)
        folded.add(path.casefold())
        data = stamped(path, page).encode() if isinstance(page, str) else page
        if staging.add(path, data):
            changed.append(path)
        if not carries_mark(data):
            unmarked.append(path)
        digests[path] = digest(path, data)
        size += len(data)
    return Staged(digests, tuple(changed), tuple(unmarked), size)
