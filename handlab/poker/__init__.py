"""Poker: five cards with jokers, the best five of seven, and showdowns."""

from handlab.poker.boards import showdown
from handlab.poker.counting import odds
from handlab.poker.hand import evaluate
from handlab.poker.ranking import RANKING, Category
from handlab.poker.value import Value

__all__ = ["RANKING", "Category", "Value", "evaluate", "odds", "showdown"]
