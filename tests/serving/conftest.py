import re
import subprocess
from contextlib import contextmanager
from types import SimpleNamespace

import pytest

from tests.browser.patience import patient_expectations  # noqa: F401
from tests.helpers import COMMAND


@pytest.fixture(scope="session")
def serve():
    """Runs the real command in a folder that holds `content`."""

    @contextmanager
    def running(folder, wait=True):
        command = [*COMMAND, "serve", "--port", "0"]
        with subprocess.Popen(
            command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        ) as process:
            try:
                address = re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline().decode())
                while wait and not (line := process.stdout.readline()).startswith(b"Built"):
                    assert line and not line.startswith(b"error"), line
                yield SimpleNamespace(
                    content=folder / "content", site=folder / "site", url=address[0], port=int(address[1])
                )
            finally:
                process.terminate()

    return running
