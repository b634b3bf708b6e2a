"""Strategy charts, and the moves that they name."""

from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

from handlab.arguments import one_of
from handlab.blackjack.counting import Total, best_total
from handlab.blackjack.shoe import Upcard, read_upcard, value_name
from handlab.blackjack.value import total_name
from handlab.errors import HandError, quote
from handlab.text import markup
from handlab.text.labels import Term
from handlab.text.language import N_, _, pgettext

ACTIONS: tuple[str, ...] = tuple(
    map(Term, (N_("stand"), N_("hit"), N_("double"), N_("split"), N_("surrender")))
)
STAND, HIT, DOUBLE, SPLIT, SURRENDER = ACTIONS

MOVES: dict[str, tuple[str, ...]] = {
    "S": (STAND,),
    "H": (HIT,),
    "D": (DOUBLE, HIT),
    "Ds": (DOUBLE, STAND),
    "P": (SPLIT,),
    "R": (SURRENDER, HIT),
    "Rs": (SURRENDER, STAND),
    "Rp": (SURRENDER, SPLIT),
}
"""What each code of a chart means: the first of its actions that the rules allow."""

MOVE_NAMES = {
    "S": N_("stand"),
    "H": N_("hit"),
    "D": N_("double, or else hit"),
    "Ds": N_("double, or else stand"),
    "P": N_("split"),
    "R": N_("surrender, or else hit"),
    "Rs": N_("surrender, or else stand"),
    "Rp": N_("surrender, or else split"),
}
MOVE_COLOURS = {
    "S": "#f6e58d",
    "H": "#ffffff",
    "D": "#9fd3f5",
    "Ds": "#c9e6f9",
    "P": "#8fdcc0",
    "R": "#f0b9d8",
    "Rs": "#f7d9ea",
    "Rp": "#d5c2f0",
}
ROWS = {"hard": tuple(range(4, 22)), "soft": tuple(range(12, 22)), "pair": (*range(2, 11), 1)}
UPCARDS = (*range(2, 11), 1)


class Cell(NamedTuple):
    """One place in a strategy chart.

    Parameters
    ----------
    table : "hard", "soft" or "pair".
    row : the hand's total, or the value of a paired card.
    upcard : the value of the dealer's up card. An ace is 1.

    Examples
    --------
    >>> print(Cell("soft", 18, 9))
    soft 18 against 9
    """

    table: str
    row: int
    upcard: int

    @property
    def total(self) -> Total:
        if self.table == "pair":
            return best_total(2 * self.row, self.row == 1)
        return Total(self.row, self.table == "soft")

    @property
    def row_name(self) -> str:
        if self.table == "pair":
            return "{0}-{0}".format(value_name(self.row))
        return total_name(*self.total)

    def __str__(self) -> str:
        return _("{hand} against {upcard}").format(
            hand=self.row_name, upcard=value_name(self.upcard)
        )


CELLS = tuple(Cell(table, row, up) for table in ROWS for row in ROWS[table] for up in UPCARDS)


def total_cell(hand: Total, upcard: int) -> Cell:
    return Cell("soft" if hand.soft else "hard", hand.total, upcard)


class Chart(Mapping[Cell, str]):
    """A strategy chart: a move for every hard total, soft total and pair, against every up card.

    A chart never changes. `edit` gives a changed copy.

    Parameters
    ----------
    moves : the letter of the move for each `Cell`. `Chart.from_policy` and `solve(...).chart` are
        easier ways to make one.

    Examples
    --------
    >>> chart = Chart.from_policy(lambda total, soft, upcard: total < 17)
    >>> chart["hard", 16, "10"], chart.edit("hard", 16, "10", "stand")["hard", 16, "10"]
    ('H', 'S')
    """

    def __init__(self, moves: Mapping[Cell, str]) -> None:
        self._moves = {cell: _read_move(cell, moves.get(cell)) for cell in CELLS}

    @classmethod
    def from_policy(cls, policy: "Policy") -> "Chart":
        """The chart of a function `(total, soft, upcard) -> bool` that says whether to hit."""
        if isinstance(policy, Chart):
            return policy
        if not callable(policy):
            raise HandError(
                _(
                    "{value} is not a policy. Give a chart, or a function of "
                    "(total, soft, upcard) that says whether to hit."
                ).format(value=quote(policy))
            )
        moves = {}
        for cell in CELLS:
            hits = policy(*cell.total, cell.upcard)
            if hits not in (True, False):
                raise HandError(
                    _(
                        "For {cell} the policy gave {value}. Return True to hit or False to stand."
                    ).format(cell=cell, value=quote(hits))
                )
            moves[cell] = "H" if hits else "S"
        return cls(moves)

    def edit(self, table: str, row: int | str, upcard: Upcard, move: str) -> "Chart":
        """A copy with one cell changed. `move` is a code or an action's English name."""
        return Chart(self._moves | {_read_cell(table, row, upcard): move})

    def action(
        self, hand: Total, upcard: int, allowed: tuple[str, ...], pair: int | None = None
    ) -> str:
        """The allowed action that the chart takes. `pair` is the value of a pair that may be split."""
        cell = Cell("pair", pair, upcard) if pair else total_cell(hand, upcard)
        return next(action for action in MOVES[self._moves[cell]] if action in allowed)

    def __getitem__(self, cell: tuple[str, int | str, Upcard]) -> str:
        return self._moves[cell if isinstance(cell, Cell) else _read_cell(*cell)]

    def __contains__(self, cell: object) -> bool:
        return cell in self._moves

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._moves)

    def __len__(self) -> int:
        return len(self._moves)

    def __hash__(self) -> int:
        return hash(tuple(self._moves.values()))

    def to_dict(self) -> dict[str, dict[str, dict[str, str]]]:
        return {
            table: {
                value_name(row) if table == "pair" else str(row): {
                    value_name(up): self._moves[Cell(table, row, up)] for up in UPCARDS
                }
                for row in rows
            }
            for table, rows in ROWS.items()
        }

    def legend(self) -> str:
        used = [code for code in MOVES if code in self._moves.values()]
        return " · ".join(f"{code} = {_(MOVE_NAMES[code])}".replace(" ", "\u00a0") for code in used)

    def _rows(self, table: str) -> list[list[str]]:
        return [
            [Cell(table, row, 1).row_name, *(self._moves[Cell(table, row, up)] for up in UPCARDS)]
            for row in ROWS[table]
        ]

    def __repr__(self) -> str:
        rows = [row for table in ROWS for row in self._rows(table)]
        return f"{markup.text_table(_header(), rows)}\n{self.legend()}"

    def _repr_html_(self) -> str:
        def painted(code: str) -> markup.Html:
            style = f"background-color:{MOVE_COLOURS[code]};color:#111;width:24px;text-align:center"
            return markup.Html(f'<div style="{style}">{code}</div>')

        rows = [[name, *map(painted, row)] for table in ROWS for name, *row in self._rows(table)]
        return str(markup.join(markup.table(_header(), rows), markup.paragraph(self.legend())))


Policy: TypeAlias = Chart | Callable[[int, bool, int], object]


def copy_the_dealer(total: int, _soft: bool, _upcard: int) -> bool:
    return total < 17


def _header() -> list[str]:
    return [pgettext("chart", "up card"), *map(value_name, UPCARDS)]


def _read_cell(table: str, row: int | str, upcard: Upcard) -> Cell:
    one_of("table", table, tuple(ROWS))
    value = read_upcard(row) if table == "pair" else row
    one_of("row", value, ROWS[table])
    return Cell(table, int(value), read_upcard(upcard))


def _read_move(cell: Cell, move: str | None) -> str:
    codes = [code for code in MOVES if SPLIT not in MOVES[code] or cell.table == "pair"]
    if move in codes:
        return move
    for code in codes:
        if move == MOVES[code][0]:
            return code
    raise HandError(
        _("{move} is not a move for {cell}. Choose one of: {choices}.").format(
            move=quote(move), cell=cell, choices=", ".join(codes)
        )
    )
