"""Plots in one style. Each takes an optional `ax`, and returns the axes that it drew on."""

from handlab.plots.dealer import dealer_busts, hit_or_stand
from handlab.plots.diagrams import tree, venn
from handlab.plots.evidence import p_value
from handlab.plots.games import chart, digit_odds, soft_frequency, straight_odds
from handlab.plots.general import bars, lines
from handlab.plots.naturals import natural_odds, natural_tree
from handlab.plots.odds import compare, distribution
from handlab.plots.records import tally
from handlab.plots.tries import at_least_once

__all__ = [
    "at_least_once",
    "bars",
    "chart",
    "compare",
    "dealer_busts",
    "digit_odds",
    "distribution",
    "hit_or_stand",
    "lines",
    "natural_odds",
    "natural_tree",
    "p_value",
    "soft_frequency",
    "straight_odds",
    "tally",
    "tree",
    "venn",
]
