"""How long a test waits for a page. It is only ever spent on a failure, or on a very busy machine."""

import pytest
from playwright.sync_api import expect

SECONDS = 60


@pytest.fixture(autouse=True)
def patient_expectations():
    expect.set_options(timeout=1000 * SECONDS)
