import subprocess
import sys

import pytest

from generator import __version__
from generator.cli.commands import COMMANDS
from tests.helpers import sitegen, sitegen_process


def test_help_lists_every_command_and_loads_none_of_their_work():
    result = sitegen_process("--help", PYTHONPROFILEIMPORTTIME="1")
    assert all(f"  {name.rstrip('_')} " in result.stdout for name in COMMANDS)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}
    assert "typer" in imported
    assert not imported & {"jinja2", "numpy", "yaml", "rich", "torch"}


def test_version():
    assert sitegen("--version") == (0, f"sitegen {__version__}\n", "")


def test_an_error_is_readable_under_any_locale(tmp_path):
    result = sitegen_process("build", "七人の侍", cwd=tmp_path, PYTHONIOENCODING="ascii")
    assert (result.code, result.stderr.split(": ")[:2]) == (2, ["error", "七人の侍"])


def test_no_command_prints_a_control_character(tmp_path):
    name = "\x1b]0;title\x07\x9b2J\rover"
    for result in (sitegen("build", tmp_path / name), sitegen(f"--{name}"), sitegen("diff", name, name)):
        assert "title" in result.stderr
        assert result.stderr.replace("\n", "").isprintable()


@pytest.mark.parametrize("module", ["typer", "generator.cli.build", "jinja2"])
def test_ctrl_c_while_a_module_loads_prints_no_traceback(module, tmp_path):
    script = f"""
import signal, sys
class Finder:
    def find_spec(name, *_):
        if name == {module!r}:
            try:
                signal.raise_signal(signal.SIGINT)
            except KeyboardInterrupt:
                raise ImportError("initialization failed")
sys.meta_path.insert(0, Finder)
signal.signal(signal.SIGINT, signal.default_int_handler)
from generator.cli.main import main
main(["build"])
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "")
