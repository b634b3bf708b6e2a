"""Paired passes. Single timings drift with the machine's load; the ratio of a pair drifts less."""

import os
import resource
import sys
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from statistics import median
from typing import TypeVar

T = TypeVar("T")


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def in_a_new_python(work: Callable[[], T]) -> T:
    """Run `work` where nothing is cached, with NumPy on one core."""
    os.environ.update(OPENBLAS_NUM_THREADS="1", TQDM_DISABLE="1")
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work).result()


def peak_megabytes() -> float:
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 1e6


def compare(
    name: str, ours: Callable[[], float], peer: Callable[[], float], target: float, passes: int
) -> str:
    """Each side gives its seconds for the same work. They take turns to go first."""
    pairs = [(ours(), peer()) if turn % 2 else (peer(), ours())[::-1] for turn in range(passes)]
    ratios = [theirs / mine for mine, theirs in pairs]
    mine, theirs = (1000 * median(side) for side in zip(*pairs, strict=True))
    verdict = "met" if median(ratios) >= target else "MISSED"
    return (
        f"{name}: {median(ratios):,.2f}× ({min(ratios):,.2f} to {max(ratios):,.2f}), "
        f"target {target:.3g}× {verdict}; {mine:,.2f} ms against {theirs:,.2f} ms"
    )
