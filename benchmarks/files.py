"""Tallying large files of recorded hands."""

import csv
import random
from collections import deque
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from openpyxl import Workbook, load_workbook

from benchmarks.timing import in_a_new_python, peak_megabytes, seconds
from handlab import records
from handlab.cards.deck import DECK

_CODES = list(map(str, DECK))


def _rows(count: int) -> Iterator[list[object]]:
    """Hands of two to six cards, most of them different, so that few can be looked up again."""
    source = random.Random(1)
    yield ["student", "deal", "hand"]
    for row in range(count):
        yield [row // 20, row % 20, " ".join(source.sample(_CODES, source.randint(2, 6)))]


def _write(path: Path, count: int) -> None:
    if path.suffix == ".csv":
        with path.open("w", newline="") as file:
            csv.writer(file).writerows(_rows(count))
    else:
        book = Workbook(write_only=True)
        deque(map(book.create_sheet().append, _rows(count)), 0)
        book.save(path)


def _only_read(path: Path) -> None:
    if path.suffix == ".csv":
        with path.open(newline="") as file:
            deque(csv.reader(file), 0)
    else:
        deque(load_workbook(path, read_only=True).worksheets[0].values, 0)


def _measure(path: Path, count: int) -> str:
    hands = []
    took = seconds(lambda: hands.append(records.tally(path, "blackjack").hands))
    assert hands == [count]
    peak, reading = peak_megabytes(), seconds(partial(_only_read, path))
    return (
        f"tally, {count:,} rows of {path.suffix}: {took:.1f} s, {peak:.0f} MB; "
        f"{took / reading:.1f} times as long as only reading the rows"
    )


def run(_passes: int) -> Iterator[str]:
    with TemporaryDirectory() as folder:
        for name, counts in (("hands.csv", (250_000, 1_000_000)), ("hands.xlsx", (5000, 100_000))):
            for count in counts:
                _write(path := Path(folder, name), count)
                yield in_a_new_python(partial(_measure, path, count))
