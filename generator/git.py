"""Put a question to git."""

import subprocess
from pathlib import Path


def ask_git(*arguments: str, folder: Path | None = None) -> str | None:
    """Its answer, or None if it has none or is not installed."""
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=True)
    except (FileNotFoundError, subprocess.CalledProcessError):
        return None
    return done.stdout.decode(errors="replace").strip()
