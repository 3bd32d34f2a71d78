"""Set up `.venv` in this checkout, and run a task in it: `python tasks.py site`, `test` or `lint`."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")

# What each task installs, and the modules that it runs. Further arguments go to the last.
TASKS = {
    "site": (".", ["generator build"]),
    "test": (".[dev]", ["pytest --numprocesses auto --dist loadfile"]),
    "lint": (".[dev]", ["ruff check", "ruff format --check", "mypy"]),
}


def run(*arguments: str) -> None:
    if code := subprocess.call([PYTHON, "-m", *arguments], cwd=ROOT):
        sys.exit(code)


def main(task: str = "", *arguments: str) -> None:
    if task not in TASKS:
        sys.exit(__doc__)
    if not PYTHON.exists():
        venv.create(VENV, with_pip=True)
    package, (*first, last) = TASKS[task]
    run("pip", "install", "--quiet", "--editable", package)
    for command in first:
        run(*command.split())
    run(*last.split(), *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
