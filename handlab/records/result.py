"""What the files held, beside what chance would give."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from handlab.errors import HandError
from handlab.probability.chi_square import Fit, fit
from handlab.probability.distribution import Distribution
from handlab.records.games import Counted, Setup
from handlab.text import markup
from handlab.text.labels import label
from handlab.text.language import _, ngettext
from handlab.text.numbers import number

PROBLEMS_SHOWN = 20


class Problem(NamedTuple):
    """A row of a file that could not be read.

    Parameters
    ----------
    file : the file's name.
    line : the row's line, from 1.
    message : the cause.

    Examples
    --------
    >>> Problem("class.csv", 3, "This is no hand.").line
    3
    """

    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return _("{file}, line {line}: {message}").format(**self._asdict())


@dataclass(frozen=True, repr=False)
class Tally:
    """The hands that `tally` has counted, with their `counts`, their exact `odds` and a χ² `fit`.

    Parameters
    ----------
    rules : the game and the deck that were assumed.
    outcomes : each outcome with its count.
    sizes : the numbers of cards that the hands had.
    problems : the rows that could not be read.
    notes : what was passed over, such as a row of totals.
    unread : the problems that cost a whole file or tab.

    Examples
    --------
    >>> from handlab import records
    >>> records.tally(records.sample_class("digits"), "digits").hands
    500
    """

    rules: Setup
    outcomes: tuple[tuple[Hashable, int], ...]
    sizes: frozenset[int]
    problems: tuple[Problem, ...]
    notes: tuple[str, ...]
    unread: tuple[Problem, ...] = ()
    """The problems that cost a whole file or tab."""

    @classmethod
    def of(
        cls,
        game: Setup,
        counts: Mapping[Counted, int],
        problems: Iterable[Problem],
        notes: Iterable[str],
        unread: Iterable[Problem] = (),
    ) -> "Tally":
        observed: Counter[Any] = Counter()
        for (outcome, _size), count in counts.items():
            observed[outcome] += count
        order = sorted(observed, key=game.description.order)
        sizes = frozenset(size for _outcome, size in counts)
        outcomes = tuple((end, observed[end]) for end in order)
        return cls(game, outcomes, sizes, (*problems,), (*notes,), (*unread,))

    @property
    def game(self) -> str:
        return self.rules.name

    @property
    def observed(self) -> dict[Hashable, int]:
        return dict(self.outcomes)

    @property
    def counts(self) -> dict[str, int]:
        """The observed counts under their JSON names."""
        return {self.rules.description.key(outcome): count for outcome, count in self.outcomes}

    @property
    def hands(self) -> int:
        return sum(self.observed.values())

    @cached_property
    def odds(self) -> Distribution[Any] | None:
        """The exact odds, or None for blackjack hands of several sizes."""
        return self.rules.odds(self.sizes)

    @property
    def fit(self) -> Fit | None:
        """The χ² test, or None where `verdict` says why there is none."""
        return self._test if isinstance(self._test, Fit) else None

    @cached_property
    def _test(self) -> Fit | str:
        if not self.hands:
            return _("No hands were found.")
        if self.odds is None:
            return _(
                "These hands have from {least} to {most} cards. They are compared with blind "
                "deals only when all have the same number of cards, 104 at most."
            ).format(least=min(self.sizes), most=max(self.sizes))
        try:
            return fit(self.observed, self.odds)
        except HandError as error:
            return str(error)

    def verdict(self) -> str:
        if isinstance(self._test, str):
            return self._test
        pool = self._test.classes[-1]
        pooled = _("Counted together for the test: {classes}.")
        return f"{self._test.summary()}." + (
            " " + pooled.format(classes=", ".join(map(label, pool))) if len(pool) > 1 else ""
        )

    def headline(self) -> str:
        return ngettext("{game}: {count} hand", "{game}: {count} hands", self.hands).format(
            game=_(self.rules.description.title), count=number(self.hands)
        )

    def remarks(self) -> list[str]:
        remarks = [self.rules.assumption()]
        if self.rules.description.any_size and self.odds:
            blind = _(
                "Every hand has the same number of cards ({size}), so they are compared with "
                "blind deals. Hands that a player chose to stop would differ from those."
            )
            remarks.append(blind.format(size=min(self.sizes)))
        remarks.append(self.verdict())
        return remarks + self.losses()

    def losses(self) -> list[str]:
        """How much was left out, in words."""
        sheets, rows = len(self.unread), len(self.problems) - len(self.unread)
        whole = ngettext(
            "{count} whole file or tab was left out.",
            "{count} whole files or tabs were left out.",
            sheets,
        )
        single = ngettext("{count} bad row was left out.", "{count} bad rows were left out.", rows)
        return [
            words.format(count=number(n)) for words, n in ((whole, sheets), (single, rows)) if n
        ]

    def first_problems(self) -> list[str]:
        """A few problems in words, those of whole sheets first, and how many are not shown."""
        shown = list(dict.fromkeys([*self.unread, *self.problems[:PROBLEMS_SHOWN]]))[
            :PROBLEMS_SHOWN
        ]
        first = _("These are the first {shown} of {count} problems.").format(
            shown=PROBLEMS_SHOWN, count=number(len(self.problems))
        )
        return [*map(str, shown), *[first] * (len(self.problems) > PROBLEMS_SHOWN)]

    def _table(self) -> tuple[list[str], list[list[str]]]:
        observed, odds = self.observed, self.odds
        if odds is None:
            return [_("outcome"), _("observed")], [
                [label(end), number(n)] for end, n in self.outcomes
            ]
        return [_("outcome"), _("observed"), _("expected")], [
            [label(end), number(observed.get(end, 0)), _expected(self.hands * odds.get(end, 0))]
            for end in dict.fromkeys([*odds, *observed])
        ]

    def to_dict(self) -> dict[str, object]:
        problems = [problem._asdict() for problem in self.problems]
        return {"game": self.game, "hands": self.hands, "counts": self.counts, "problems": problems}

    def __repr__(self) -> str:
        return "\n".join([self.headline(), markup.text_table(*self._table()), *self.remarks()])

    def _repr_html_(self) -> str:
        words = [*self.remarks(), *self.first_problems(), *self.notes]
        headline = markup.paragraph(self.headline(), strong=True)
        return str(
            markup.join(headline, markup.table(*self._table()), *map(markup.paragraph, words))
        )


def _expected(count: Fraction) -> str:
    return number(count, 3 if 0 < count < 0.1 else 1)


class BadRows(HandError):
    r"""The error that `tally` raises when some rows cannot be read.

    Parameters
    ----------
    tally : the count of the other rows. Its `problems` lists the bad ones.

    Examples
    --------
    >>> from handlab import records
    >>> records.tally(records.Upload("a.txt", b"30202\n3020x"), "digits")
    Traceback (most recent call last):
    handlab.records.result.BadRows: 1 bad row. Mend it, or use --skip-bad to tally the...
    """

    def __init__(self, tally: Tally) -> None:
        super().__init__(tally)
        self.tally = tally

    def __str__(self) -> str:
        count = len(self.tally.problems) - len(self.tally.unread)
        rows = ngettext(
            "{count} bad row. Mend it, or use --skip-bad to tally the rest.",
            "{count} bad rows. Mend them, or use --skip-bad to tally the rest.",
            count,
        ).format(count=number(count))
        sheets = _("A whole file or tab cannot be read. With --skip-bad it is left out.")
        lines = [sheets] if self.tally.unread else []
        if count:
            lines.append(rows)
        return "\n".join([*lines, *self.tally.first_problems()])
