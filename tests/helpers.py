"""What many tests need: a content folder, the real command, and the bytes of a folder."""

import contextlib
import difflib
import io
import json
import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import yaml

from generator.cli.main import main

ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "generator"]


class Result(NamedTuple):
    code: int
    stdout: str
    stderr: str


def sitegen(*arguments):
    """Run the command in this process, so that the models load once for all tests."""
    stdout, stderr, code = io.StringIO(), io.StringIO(), 0
    with contextlib.redirect_stdout(stdout), contextlib.redirect_stderr(stderr):
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as stop:
            code = stop.code or 0
    return Result(code, stdout.getvalue(), stderr.getvalue())


def sitegen_process(*arguments, cwd=None, **environment):
    """Run the command in a process of its own, with these environment variables added."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        cwd=cwd,
        env=os.environ | environment,
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    return Result(done.returncode, done.stdout, done.stderr)


def write_content(content, movies, settings=""):
    """`movies` maps a slug to its reviews, or to a dict of its front matter with the key "reviews"."""
    for slug, movie in movies.items():
        fields = movie if isinstance(movie, dict) else {"reviews": movie}
        write_movie(content / "movies" / slug, **{"title": slug.replace("-", " ").title(), **fields})
    if settings:
        write_file(content / "site.toml", settings)
    return content


def write_movie(folder, reviews=(), **front_matter):
    """A review is a dict of its fields, or a text, which gets the id r1, r2 and so on."""
    rows = [{"id": f"r{n}", "text": row} if isinstance(row, str) else row for n, row in enumerate(reviews, 1)]
    write_file(folder / "movie.md", f"---\n{yaml.safe_dump(front_matter, sort_keys=False)}---\n")
    write_file(folder / "reviews.jsonl", "".join(json.dumps(row) + "\n" for row in rows))
    return folder


def write_file(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def snapshot(folder):
    """The bytes of every file, by relative path."""
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in sorted(folder.rglob("*")) if p.is_file()
    }


def changed(before, after):
    """The paths in which two snapshots differ."""
    return {path for path in before.keys() | after.keys() if before.get(path) != after.get(path)}


def changed_lines(before, after):
    """Lines added and removed between two snapshots, as a pull request counts them."""
    sides = (
        [side.get(path, b"").decode().splitlines() for side in (before, after)]
        for path in changed(before, after)
    )
    lines = (line for old, new in sides for line in list(difflib.unified_diff(old, new, n=0))[2:])
    return sum(line.startswith(("+", "-")) for line in lines)
