"""Blackjack: the value of a hand, its exact odds, the best play and simulation."""

from typing import TYPE_CHECKING

import lazy_loader

from handlab.blackjack.by_totals import after_card, standing_value
from handlab.blackjack.chart import Cell, Chart
from handlab.blackjack.counting import Total, next_card_odds, soft_frequency, total_odds
from handlab.blackjack.dealer import dealer_odds, dealer_steps
from handlab.blackjack.hand import evaluate
from handlab.blackjack.removal import natural_chance
from handlab.blackjack.round import Round
from handlab.blackjack.rules import Rules
from handlab.blackjack.value import Value

if TYPE_CHECKING:
    from handlab.blackjack.simulation import Simulation, bankrolls, simulate
    from handlab.blackjack.solver import Solution, expected_value, solve
else:  # These need NumPy.
    __getattr__, _dir, _all = lazy_loader.attach(
        __name__,
        submod_attrs={
            "simulation": ["Simulation", "bankrolls", "simulate"],
            "solver": ["Solution", "expected_value", "solve"],
        },
    )

__all__ = [
    "Cell",
    "Chart",
    "Round",
    "Rules",
    "Simulation",
    "Solution",
    "Total",
    "Value",
    "after_card",
    "bankrolls",
    "dealer_odds",
    "dealer_steps",
    "evaluate",
    "expected_value",
    "natural_chance",
    "next_card_odds",
    "simulate",
    "soft_frequency",
    "solve",
    "standing_value",
    "total_odds",
]
