"""Time sitegen's commands, and print the table of docs/speed.md."""

import argparse
import fnmatch
import os
import platform
import tempfile
from pathlib import Path

import loky
import psutil

from benchmarks.inputs import Inputs
from benchmarks.rows import ROWS, Bench


def main() -> None:
    parser = argparse.ArgumentParser(
        "python -m benchmarks", description=__doc__, epilog=f"rows: {', '.join(ROWS)}"
    )
    parser.add_argument("data", type=Path, help="holds benchmark/, formats/, films.tar.xz and aclimdb.tar.xz")
    parser.add_argument("--baseline", type=Path, help="a script that prints stock Stanza's words a second")
    parser.add_argument("--rows", nargs="+", default=["*"], help="run only these; * matches anything")
    parser.add_argument("--skip", nargs="+", default=[], help="leave these out")
    parser.add_argument("--work", type=Path, help="keep inputs and built sites here, for later runs")
    parser.add_argument("--films", type=int, help="take only this many of the films in films.tar.xz")
    arguments = parser.parse_args()
    for pattern in arguments.rows + arguments.skip:
        if not fnmatch.filter(ROWS, pattern):
            parser.error(f"no row matches {pattern}")
    names = [name for name in ROWS if _matches(name, arguments.rows) and not _matches(name, arguments.skip)]

    with tempfile.TemporaryDirectory() as temporary:
        work = (arguments.work or Path(temporary)).resolve()
        work.mkdir(parents=True, exist_ok=True)
        os.environ["SITEGEN_CACHE"] = str(work / "cache")
        _print_table(Bench(Inputs(arguments.data, work, arguments.films), arguments.baseline), names)


def _matches(name: str, patterns: list[str]) -> bool:
    return any(fnmatch.fnmatch(name, pattern) for pattern in patterns)


def _print_table(bench: Bench, names: list[str]) -> None:
    memory = psutil.virtual_memory().total / 2**30
    system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
    print(f"{loky.cpu_count()} cores, {memory:.0f} GiB, {system}.")
    if bench.baseline:
        print(f"Baseline: {bench.baseline:,.0f} words a second.")
    print("\n| job | time | largest process | notes | target |\n|---|--:|--:|---|---|", flush=True)
    for row in map(ROWS.__getitem__, names):
        run = row.run(bench)
        megabytes = f"{run.megabytes:,.0f} MB" if run.megabytes else ""
        seconds = f"{run.seconds:,.{2 if run.seconds < 10 else 0}f} s"
        print(f"| {row.job} | {seconds} | {megabytes} | {run.note} | {row.target} |", flush=True)


if __name__ == "__main__":
    main()
