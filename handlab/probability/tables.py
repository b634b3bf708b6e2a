"""A distribution as a table: a row for each outcome or, for a pair of numbers, two ways."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import is_dataclass
from fractions import Fraction
from heapq import nlargest
from itertools import islice
from typing import Any, NamedTuple

from handlab.probability.draws import SortedDraw
from handlab.probability.exact_numbers import is_number
from handlab.text import markup
from handlab.text.labels import label, one_in
from handlab.text.language import _
from handlab.text.numbers import number, percent

ROWS_SHOWN = 30
_COLUMNS_SHOWN = 14
_COUNTS_SHOWN_BELOW = 10**13

Counts = Mapping[Any, int]


class Table(NamedTuple):
    header: list[str]
    rows: list[list[str]]
    footer: str
    bars: list[float]

    def text(self) -> str:
        return f"{markup.text_table(self.header, self.rows)}\n{self.footer}"

    def html(self) -> str:
        header, rows = self.header, self.rows
        if self.bars:
            header = [*header, ""]
            rows = [[*row, markup.bar(bar)] for row, bar in zip(rows, self.bars, strict=True)]
        return str(markup.join(markup.table(header, rows), markup.paragraph(self.footer)))


def as_read(counts: Counts) -> Counts:
    """Evaluated hands that print alike, such as every blackjack, make one row or bar."""
    if not all(map(is_dataclass, counts)):
        return counts
    first: dict[str, Any] = {}
    merged: Counter[Any] = Counter()
    for outcome, count in counts.items():
        merged[first.setdefault(label(outcome), outcome)] += count
    weakest_first = sorted(
        merged, key=lambda end: getattr(end, "strength", getattr(end, "total", 0))
    )
    return counts if len(merged) == len(counts) else {end: merged[end] for end in weakest_first}


def sides(counts: Counts) -> tuple[list[Any], list[Any]] | None:
    """The values of the first and of the second, if the outcomes are pairs of a few numbers."""

    def is_pair(outcome: Any) -> bool:
        ordered = isinstance(outcome, tuple) and not isinstance(outcome, SortedDraw)
        return (
            ordered
            and len(outcome) == 2
            and all(is_number(x) and type(x) is not bool for x in outcome)
        )

    if not all(map(is_pair, counts)):
        return None
    firsts, seconds = (sorted(set(side)) for side in zip(*counts, strict=True))
    return firsts, seconds


def table_of(counts: Counts, total: int, *, is_sampled: bool = False) -> Table:
    both = sides(counts)
    if both and len(both[0]) <= ROWS_SHOWN and len(both[1]) <= _COLUMNS_SHOWN:
        return _two_ways(counts, total, *both)
    read = as_read(counts)
    shown, note = (
        list(islice(read, ROWS_SHOWN)),
        _("The first {shown} of {all} outcomes are shown."),
    )
    if len(read) > ROWS_SHOWN and all(map(is_number, read)):
        shown = sorted(nlargest(ROWS_SHOWN, read, key=read.__getitem__))
        note = _("The likeliest {shown} of {all} outcomes are shown.")
    header = [_("outcome"), _("count"), _("share") if is_sampled else _("chance"), _("about")]
    notes = [_("Counts are out of {total}.").format(total=number(min(total, _COUNTS_SHOWN_BELOW)))]
    rows = [
        [
            label(end),
            number(min(read[end], _COUNTS_SHOWN_BELOW)),
            percent(chance, 2),
            one_in(chance),
        ]
        for end in shown
        for chance in [Fraction(read[end], total)]
    ]
    if total >= _COUNTS_SHOWN_BELOW:
        header, *rows = ([name, *chances] for name, _count, *chances in (header, *rows))
        notes = [_("The chances are exact; their counts are too long to show.")]
    if len(read) > ROWS_SHOWN:
        notes.append(note.format(shown=ROWS_SHOWN, all=number(len(read))))
    if read is not counts:
        notes.append(_("Hands that read alike are shown together."))
    tallest = max(read[end] for end in shown)
    return Table(
        header, rows, " ".join(notes + _on_order(shown[0])), [read[end] / tallest for end in shown]
    )


def _on_order(outcome: Any) -> list[str]:
    hand = outcome[0] if type(outcome) is tuple and outcome else outcome
    if not isinstance(hand, SortedDraw) or len(hand) < 2:
        return []
    sorted_note = _("Each outcome is sorted. To keep the order in which it came, add ordered=True.")
    own_note = getattr(hand[0], "sorting_note", "")
    return [sorted_note, _(own_note)] if own_note else [sorted_note]


def _two_ways(counts: Counts, total: int, firsts: list[Any], seconds: list[Any]) -> Table:
    def row(name: str, among: list[Any]) -> list[str]:
        ways = [sum(counts.get((first, second), 0) for first in among) for second in seconds]
        return [name, *(percent(Fraction(n, total), 2) for n in (*ways, sum(ways)))]

    rows = [*(row(label(first), [first]) for first in firsts), row(_("total"), firsts)]
    footer = _("The first number of the pair is down the side, and the second along the top.")
    return Table(["", *map(label, seconds), _("total")], rows, footer, [])
