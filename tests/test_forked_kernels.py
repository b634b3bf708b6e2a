"""The kernels that nbval is given: each is as new, and does without SciPy and pandas."""

from contextlib import contextmanager

import pytest
from nbval.kernel import CURRENT_ENV_KERNEL_NAME, RunningKernel

PATIENCE = 60


@contextmanager
def new_kernel(folder):
    kernel = RunningKernel(CURRENT_ENV_KERNEL_NAME, cwd=str(folder))
    try:
        yield kernel
    finally:
        kernel.stop()


def error_of(kernel, code):
    reply = kernel.kc.execute(code, reply=True, stop_on_error=False, timeout=PATIENCE)
    return reply["content"].get("ename")


@pytest.mark.parametrize("name", ["scipy.stats", "pandas"])
def test_no_lesson_can_load_it(name, tmp_path):
    with new_kernel(tmp_path) as kernel:
        assert error_of(kernel, f"import {name}") == "ModuleNotFoundError"


def test_a_kernel_starts_in_the_notebooks_folder_with_nothing_of_the_one_before(tmp_path):
    for name in ("first", "second"):
        (folder := tmp_path / name).mkdir()
        with new_kernel(folder) as kernel:
            assert error_of(kernel, "import sys; sys.modules['handlab']") == "KeyError"
            assert error_of(kernel, "import handlab; open('mark', 'x').close()") is None
        assert (folder / "mark").exists()


@pytest.mark.parametrize(
    ("text", "error"), [("♠ 16", None), ("$x^$", "ValueError"), ("\N{BELL}", "UserWarning")]
)
def test_text_that_cannot_be_drawn_is_still_a_fault(text, error, tmp_path):
    code = f"""
import warnings
from handlab.plots import style
(figure := style.Figure()).text(0, 0, {text!r})
warnings.simplefilter("error", UserWarning)
style.to_png(figure)
"""
    with new_kernel(tmp_path) as kernel:
        assert error_of(kernel, code) == error
