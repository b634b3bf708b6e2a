import os

import pytest
from hypothesis import settings
from ipywidgets import Widget

from handlab import set_language

# pytest's workers, and the kernels that nbval starts, inherit these.
os.environ.update(HANDLAB_PROGRESS="off", TQDM_DISABLE="1", OPENBLAS_NUM_THREADS="1")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Or each of them compiles the package again.

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=150
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def english_afterwards():
    yield
    set_language("en")


@pytest.fixture(autouse=True, scope="module")
def widgets_closed_afterwards():
    yield
    Widget.close_all()  # Or each stays in memory to the end, with its figures.


@pytest.fixture
def lessons_folder(tmp_path, monkeypatch):
    """Work in a folder that keeps progress, as a kernel of `handlab lab` does."""
    (tmp_path / ".handlab").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("HANDLAB_PROGRESS")
    monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / "01_soft_aces.ipynb"))
    monkeypatch.setattr("handlab.storage.folders._paused", False)
    return tmp_path
