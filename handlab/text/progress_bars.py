"""A progress bar for work that may take a while."""

from collections.abc import Iterable, Iterator
from time import monotonic
from typing import Any, TypeVar

T = TypeVar("T")
QUIET_SECONDS = 2


def progress_bar(description: str, total: float, done: float, steps: Any = None) -> Any:
    from tqdm import tqdm

    layout = "{desc} {percentage:3.0f}% |{bar}| {remaining}"
    return tqdm(steps, desc=description, total=total, initial=done, leave=False, bar_format=layout)


def with_progress(steps: Iterable[T], total: int, description: str) -> Iterator[T]:
    """The steps unchanged, with a bar that appears once they have taken two seconds."""
    remaining, quiet_until = iter(steps), monotonic() + QUIET_SECONDS
    for done, step in enumerate(remaining, 1):
        yield step
        if monotonic() > quiet_until:
            yield from progress_bar(description, total, done, remaining)
            return
