"""Five-card poker with jokers."""

from handlab.poker.counting import odds
from handlab.poker.hand import evaluate
from handlab.poker.ranking import RANKING, Category
from handlab.poker.value import Value

__all__ = ["RANKING", "Category", "Value", "evaluate", "odds"]
