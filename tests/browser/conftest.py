import os

import pytest
from jupyter_lab import SLOW, find_chromium
from playwright.sync_api import expect

expect.set_options(timeout=SLOW / 6)


@pytest.fixture(scope="session")
def chromium():
    if not find_chromium():
        stop = pytest.fail if os.environ.get("HANDLAB_REQUIRE_BROWSER") else pytest.skip
        stop("Chromium is not on the PATH. Install it, or name it in the variable CHROMIUM.")
