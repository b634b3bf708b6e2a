"""The widgets of the course. Each loads on first use, so a lesson pays only for its own."""

from handlab.core.lazy import load_on_first_use

_HOMES = {
    "FirstCard": "start",
    "BlackjackHand": "soft_aces",
    "SoftFrequency": "soft_aces",
    "DigitPoker": "digit_poker",
    "DigitMap": "digit_poker",
    "StraightRail": "joker_straights",
    "StraightOdds": "joker_straights",
    "CountBuilder": "count_builder",
    "PokerComparison": "poker_comparison",
    "Dealing": "simulation",
    "RunningEstimate": "simulation",
    "ClassResults": "class_results",
    "ShoeRemoval": "cards_remember",
    "AreaDiagram": "bayes",
    "DealerFlow": "dealer",
    "BlackjackTable": "table",
    "Bankrolls": "bankrolls",
    "DoublingSystem": "bankrolls",
    "StrategyPainter": "strategy",
    "RandomnessTest": "randomness",
    "GeneratorCycles": "randomness",
    "PokerRanking": "poker_ranking",
    "GameDesigner": "fair_game",
}

__getattr__ = load_on_first_use(__name__, _HOMES)
__all__ = list(_HOMES)


def __dir__() -> list[str]:
    return __all__
