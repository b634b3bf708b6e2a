"""Digit poker: a calculator game on five decimals, and the poker test of randomness."""

from handlab.digits.counting import all_hands, odds
from handlab.digits.generators import (
    FORMULAS,
    Linear,
    calculator,
    cycle_length,
    draws,
    middle_square,
    play,
    times_997,
)
from handlab.digits.hand import evaluate
from handlab.digits.randomness import Pattern, pattern, pattern_odds, poker_test
from handlab.digits.value import Category, Value

__all__ = [
    "FORMULAS",
    "Category",
    "Linear",
    "Pattern",
    "Value",
    "all_hands",
    "calculator",
    "cycle_length",
    "draws",
    "evaluate",
    "middle_square",
    "odds",
    "pattern",
    "pattern_odds",
    "play",
    "poker_test",
    "times_997",
]
