"""Real git repositories for tests, untouched by the user's own settings."""

import os
import subprocess

_ALONE = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
_AUTHOR = ["-c", "user.name=Tester", "-c", "user.email=tester@example.org"]


def git(folder, *arguments):
    command = ["git", *_AUTHOR, *map(str, arguments)]
    return subprocess.check_output(command, cwd=folder, env=os.environ | _ALONE, encoding="utf-8").strip()


def commit(folder):
    """Commit everything, in a new repository if need be, and give the commit's id."""
    if not (folder / ".git").exists():
        git(folder, "init", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message=Update")
    return git(folder, "rev-parse", "HEAD")
