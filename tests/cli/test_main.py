from generator import __version__
from generator.cli.main import COMMANDS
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
