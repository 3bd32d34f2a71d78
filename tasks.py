"""Set up `.venv` in this checkout, and run a task in it: `python tasks.py site`, `test` or `lint`."""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")

# The extra that each task installs, and the commands that it runs. Further arguments go to the last.
TASKS = {
    "site": ("", ["python -m generator build"]),
    "test": ("dev", ["python -m pytest --numprocesses auto --dist loadfile"]),
    "lint": ("dev", ["ruff check", "ruff format --check", "lint-imports --no-logo", "python -m mypy"]),
}

# These two repeat pyproject.toml, and a test holds them to it.
OLDEST_PYTHON, TOO_NEW_PYTHON = (3, 11), (3, 15)
CPU_TORCH = "torch==2.13.0+cpu"

# Most of the modules that are installed are never imported, so compiling them would be time lost.
PIP_INSTALL = ["-m", "pip", "install", "--quiet", "--no-compile"]
TORCH_INDEX = os.environ.get("SITEGEN_TORCH_INDEX", "https://download.pytorch.org/whl/cpu")


def run(program: str, *arguments: str) -> None:
    if code := subprocess.call([SCRIPTS / program, *arguments], cwd=ROOT):
        sys.exit(code)


def set_up(extra: str) -> None:
    """Install sitegen, unless that was done for this very pyproject.toml."""
    wanted, receipt = (ROOT / "pyproject.toml").read_bytes(), VENV / f"installed-{extra or 'base'}.toml"
    if receipt.is_file() and receipt.read_bytes() == wanted:
        return
    if not any(SCRIPTS.glob("pip*")):
        venv.create(VENV, with_pip=True)
    print("Installing into .venv. The first time, this takes a few minutes.", flush=True)
    # On macOS and Windows, the usual torch is the CPU build already.
    if sys.platform == "linux" and not install_cpu_torch():
        print(f"{TORCH_INDEX} gave no CPU build of torch. Taking the usual one, with about 3 GB of CUDA.")
    run("python", *PIP_INSTALL, "--editable", f".[{extra}]" if extra else ".")
    receipt.write_bytes(wanted)


def install_cpu_torch() -> bool:
    """From wherever pip is set up to look, or else from PyTorch's index, which gets ten seconds to answer."""
    install = [str(SCRIPTS / "python"), *PIP_INSTALL, "--no-deps", CPU_TORCH]
    from_pytorch = ["--index-url", TORCH_INDEX, "--timeout", "10", "--retries", "0"]
    attempts = (subprocess.run(command, capture_output=True) for command in (install, install + from_pytorch))
    return any(attempt.returncode == 0 for attempt in attempts)


def main(task: str = "", *arguments: str) -> None:
    if task not in TASKS:
        sys.exit(__doc__)
    if not OLDEST_PYTHON <= sys.version_info < TOO_NEW_PYTHON:
        sys.exit(f"sitegen needs Python 3.11 to 3.14, not {sys.version.split()[0]}. See docs/installing.md.")
    extra, (*first, last) = TASKS[task]
    set_up(extra)
    for command in first:
        run(*command.split())
    run(*last.split(), *arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
