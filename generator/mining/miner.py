"""Mine one review. Importing this module loads no model, so that a rebuild from the cache stays quick."""

import hashlib
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from generator.errors import InputError
from generator.mining.words import MODELS
from generator.records import Film, Mined

METHODS = ("default", "paper", "nearest")
MINER_VERSION = 1
"""Raise it when a change to the code changes an answer; tests/mining/test_golden.py insists."""

TRAINED = "training"
"""The subfolder in which training keeps its own copy of a model. Mining does not read it."""

_DOCUMENTATION = (".md", "scores.json")


@dataclass(frozen=True, slots=True)
class Miner:
    method: str = "default"
    model: Path | None = None
    """The folder of a publisher's own encoder."""
    stanza_models: Path | None = None

    @property
    def encoder_folder(self) -> Path:
        return self.model or MODELS / "encoder"

    def fingerprint(self) -> str:
        """Changes whenever an answer might, and is the same on every machine."""
        folders = [MODELS, *filter(None, (self.model, self.stanza_models))]
        parts = [self.method, str(MINER_VERSION), *map(_digest, folders)]
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16]


def mine_review(miner: Miner, film: Film, text: str) -> Mined:
    """A pure function of its arguments. Models load on the first call, and run on one thread."""
    from generator.mining.pipeline import mine

    mined = mine(miner, film, text)
    return replace(mined, pairs=tuple(pair for pair in mined.pairs if pair.set_aside != "unsure"))


@cache
def _digest(folder: Path) -> str:
    if not folder.is_dir():
        raise InputError("is not a folder of models. Correct the path in site.toml.", folder)
    digest = hashlib.sha256()
    for path in sorted(folder.rglob("*"), key=Path.as_posix):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and not (
            name.endswith(_DOCUMENTATION) or name.startswith(f"{TRAINED}/") or path.name[0] == "."
        ):
            data = path.read_bytes()
            # Git may check text files out with either line end.
            digest.update(data.replace(b"\r\n", b"\n") if path.suffix in (".txt", ".tsv", ".json") else data)
    return digest.hexdigest()
