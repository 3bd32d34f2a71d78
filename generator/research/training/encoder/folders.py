"""Where a stage of training starts from, and what it leaves for mining."""

import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import transformers
from huggingface_hub import snapshot_download

from generator.errors import InputError
from generator.mining.calibration import CALIBRATION_FILE
from generator.mining.miner import SHIPPED_ENCODER, TRAINED
from generator.mining.sessions import WEIGHTS
from generator.research.labels import Labelled
from generator.research.training.calibration import train_calibration
from generator.research.training.encoder.export import export, restore

_BASE_FILES = ["config.json", "model.safetensors", "tokenizer*.json"]


@contextmanager
def starting_from(base: str | None, out: Path) -> Iterator[Path]:
    """A folder that torch can load: of the shipped model, of an earlier stage, or of a public model."""
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    folder = SHIPPED_ENCODER if base is None else Path(base)
    if out.resolve() == folder.resolve():
        raise InputError("is the model to start from. Give --out another folder.", out)
    if (folder / TRAINED).is_dir() or (folder / "model.safetensors").exists():
        yield trained_in(folder)
    elif (folder / WEIGHTS).exists():
        with tempfile.TemporaryDirectory() as scratch:
            restore(folder, Path(scratch))
            yield Path(scratch)
    else:
        yield _download(str(base))


def trained_in(folder: Path) -> Path:
    found = folder / TRAINED if (folder / TRAINED).is_dir() else folder
    if not (found / "model.safetensors").exists():
        raise InputError("holds no finished model. Run its `sitegen train` command to the end.", folder)
    return found


def finish(out: Path, tuning: Sequence[Labelled] | None) -> None:
    """Make `out` a folder that site.toml can name. With nothing to tune on, the shipped threshold serves."""
    export(out / TRAINED, out)
    shutil.copyfile(SHIPPED_ENCODER / CALIBRATION_FILE, out / CALIBRATION_FILE)
    if tuning:
        train_calibration(tuning, out)


def _download(name: str) -> Path:
    try:
        return Path(snapshot_download(name, allow_patterns=_BASE_FILES))
    except (OSError, ValueError) as error:
        problem = "is neither a model's folder nor a model that Hugging Face gives out. Check --base."
        raise InputError(problem, name) from error
