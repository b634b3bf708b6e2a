"""Straights with jokers."""

from handlab.straights.counting import cases, odds
from handlab.straights.hand import evaluate, is_straight
from handlab.straights.value import Value

__all__ = ["Value", "cases", "evaluate", "is_straight", "odds"]
