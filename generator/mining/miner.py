"""Which method and models mine. Importing this loads no model, so that a rebuild stays quick."""

import hashlib
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from generator.errors import InputError
from generator.reasons import OWN_REASONS_FOLDER, OwnReason
from generator.shipped import MODELS
from generator.vocabulary import Method

MINER_VERSION = 3
"""Raise it when a change to the code changes an answer; the tests insist."""

SHIPPED_ENCODER = MODELS / "encoder"

TRAINED = "training"
"""The subfolder in which training keeps its own copy of a model. Mining does not read it."""

_DOCUMENTATION = (".md", "scores.json")


@dataclass(frozen=True, slots=True)
class Miner:
    method: Method = Method.DEFAULT
    model: Path | None = None
    """The folder of a publisher's own encoder."""
    stanza_models: Path | None = None
    own_reasons: tuple[OwnReason, ...] = ()

    @property
    def encoder_folder(self) -> Path:
        return self.model or SHIPPED_ENCODER

    def fingerprint(self) -> str:
        """Changes whenever an answer might, and is the same on every machine."""
        for each in self.own_reasons:
            if each.encoder != encoder_digest():
                problem = (
                    "was learned for another version of sitegen. Run `sitegen train reason` for it again."
                )
                raise InputError(problem, f"{OWN_REASONS_FOLDER}/{each.reason.id}.json")
        folders = [MODELS, *filter(None, (self.model, self.stanza_models))]
        own = (
            repr(
                (
                    each.reason.id,
                    each.reason.side.value,
                    each.reason.feature_class.value,
                    each.bias,
                    each.weights,
                )
            )
            for each in self.own_reasons
        )
        parts = [self.method, str(MINER_VERSION), *map(_digest, folders), *own]
        return hashlib.sha256(" ".join(parts).encode()).hexdigest()[:16]


def encoder_digest() -> str:
    return _digest(SHIPPED_ENCODER)[:16]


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
