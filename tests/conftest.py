import os

import pytest
from playwright.sync_api import expect

from tests.jupyter_lab import SLOW, find_chromium
from tests.lite import NODE_MODULES

expect.set_options(timeout=SLOW / 2)


def _lacking(reason):
    (pytest.fail if os.environ.get("HANDLAB_REQUIRE_BROWSER") else pytest.skip)(reason)


@pytest.fixture(scope="session")
def chromium():
    if not find_chromium():
        _lacking("Chromium is not on the PATH. Install it, or name it in the variable CHROMIUM.")


@pytest.fixture(scope="session")
def node_modules():
    if not (NODE_MODULES / "pyodide").is_dir():
        _lacking("Pyodide's runtime is missing. Run: npm install")
    return NODE_MODULES
