"""Where the files that ship with the code lie."""

from pathlib import Path

MODELS = Path(__file__).with_name("models")
