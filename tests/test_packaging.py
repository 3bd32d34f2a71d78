"""What users install holds the models and the theme, and builds a site with the network off."""

import os
import subprocess
import sys
import zipfile

from generator.shipped import MODELS
from tests.helpers import ROOT, write_content, write_file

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
    for method in ("default", "paper"):
        python("-m", "generator", "build", "--method", method, "--out", method)
        assert "superb" in (tmp_path / method / "movies/tides/index.html").read_text(encoding="utf-8")


def test_the_models_stay_under_60_mb():
    assert sum(path.stat().st_size for path in MODELS.rglob("*") if path.is_file()) < 60_000_000
