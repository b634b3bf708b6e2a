"""A progress bar for work that may take a while."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def with_progress(steps: Iterable[T], total: int, description: str) -> Iterable[T]:
    """The steps unchanged, with a bar that appears once they have taken two seconds."""
    from tqdm import tqdm

    layout = "{desc} {percentage:3.0f}% |{bar}| {remaining}"
    return tqdm(steps, desc=description, total=total, delay=2, leave=False, bar_format=layout)
