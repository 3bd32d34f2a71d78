"""What users install holds the models and the theme, and builds a site with the network off."""

import os
import subprocess
import sys
import tomllib
import zipfile

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

import tasks
from generator.shipped import MODELS
from tests.helpers import ROOT, write_content, write_file

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
NO_NETWORK = """
import sys

def refuse(event, arguments):
    if event in ("socket.connect", "socket.getaddrinfo", "socket.gethostbyname"):
        raise RuntimeError(f"the build tried the network: {arguments}")

sys.addaudithook(refuse)
"""


def test_the_wheel_builds_a_site_offline(tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True
    )
    [wheel] = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(installed := tmp_path / "installed")
    write_file(installed / "sitecustomize.py", NO_NETWORK)
    write_content(tmp_path / "content", {"tides": ["The music is superb."]})

    def python(*arguments):
        environment = os.environ | {"PYTHONPATH": str(installed)}
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, env=environment, capture_output=True, text=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout

    assert str(installed) in python("-c", "import generator; print(generator.__file__)")
    assert str(installed) in python("-c", "import sitegen; print(sitegen.__file__)")
    for method in ("default", "paper"):
        python("-m", "generator", "build", "--method", method, "--out", method)
        assert "superb" in (tmp_path / method / "movies/tides/index.html").read_text(encoding="utf-8")


def test_the_models_stay_under_70_mb():
    assert sum(path.stat().st_size for path in MODELS.rglob("*") if path.is_file()) < 70_000_000


def allowed(package, sys_platform, platform_machine="x86_64"):
    system = {"sys_platform": sys_platform, "platform_machine": platform_machine}
    named = (wanted for wanted in map(Requirement, PROJECT["dependencies"]) if wanted.name == package)
    return SpecifierSet(
        ",".join(str(it.specifier) for it in named if not it.marker or it.marker.evaluate(system))
    )


def test_no_torch_with_cuda_outranks_the_cpu_build():
    [pin] = Requirement(tasks.CPU_TORCH).specifier
    assert pin.version in allowed("torch", "linux")
    assert f"<={pin.version.removesuffix('+cpu')}" in map(str, allowed("torch", "linux"))


def test_windows_and_intel_macs_get_a_torch_that_works_there():
    assert list(allowed("torch", "win32").filter(["2.12.1", "2.13.0", "2.13.0+cpu"])) == ["2.12.1"]
    assert "2.2.2" in allowed("torch", "darwin")
    assert list(allowed("numpy", "darwin").filter(["1.26.4", "2.0.0"])) == ["1.26.4"]
    assert "2.0.0" in allowed("numpy", "darwin", "arm64")


def test_the_tasks_accept_the_pythons_that_the_project_does():
    assert PROJECT["requires-python"] == ">={}.{},<{}.{}".format(*tasks.OLDEST_PYTHON, *tasks.TOO_NEW_PYTHON)


@pytest.mark.parametrize(("has_cpu_build", "tries"), [("pip's own", 1), ("PyTorch's", 2), (None, 2)])
def test_the_tasks_install_once_and_look_for_the_cpu_build_first(
    tmp_path, monkeypatch, capsys, has_cpu_build, tries
):
    commands = []

    def look_for_torch(command, **_):
        commands.append(command)
        source = "PyTorch's" if tasks.TORCH_INDEX in command else "pip's own"
        return subprocess.CompletedProcess(command, int(source != has_cpu_build))

    monkeypatch.setattr(tasks, "VENV", tmp_path)
    monkeypatch.setattr(tasks, "SCRIPTS", write_file(tmp_path / "bin/pip", "").parent)
    monkeypatch.setattr(sys, "platform", "linux")
    monkeypatch.setattr(subprocess, "run", look_for_torch)
    monkeypatch.setattr(subprocess, "call", lambda command, **_: commands.append(command))
    tasks.set_up("dev")
    tasks.set_up("dev")
    assert [tasks.CPU_TORCH in command for command in commands] == [True] * tries + [False]
    assert ("CUDA" in capsys.readouterr().out) == (has_cpu_build is None)
