"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import blackjack, percent, plots
from handlab.course import Notes, translated


def _reveal(ax: Axes) -> str:
    rules, copying = blackjack.Rules(), translated("copy the dealer")
    losses = {
        translated("never risk a bust"): -blackjack.expected_value(
            lambda total, _s, _u: total < 12, rules
        ),
        copying: -blackjack.expected_value(lambda total, _s, _u: total < 17, rules),
        translated("best play"): -blackjack.solve(rules).expected_value,
    }
    plots.bars(
        losses,
        title=translated("Even the best play loses (six decks)"),
        xlabel=translated("way of playing"),
        ylabel=translated("average loss"),
        highlight=copying,
        horizontal=True,
        ax=ax,
    )
    return translated(
        "You lose {loss} of your bet a round. When both would bust, you bust first."
    ).format(loss=percent(losses[copying]))


NOTES = Notes(
    say=(
        "An expected value is what a bet is worth on average. Luck hides a small loss for an "
        "evening, but not for a year. Say plainly that no way of betting changes this."
    ),
    ask="You and the dealer follow the same rule. What is not the same?",
    answer="You play first. If you bust, you lose at once, even when the dealer would have bust too. The bonus on your blackjacks gives back only part of that.",
    misconceptions=(
        "“Winning often means coming out ahead.” The size of each loss counts too.",
        "“Doubling the stakes doubles the variance.” It doubles the standard deviation, so the variance is four times as large.",
        "“Doubling after a loss is safe.” It trades many small wins for a rare, ruinous loss.",
        "“The edge applies to every chip on the table.” It is a share of the first bet, and already allows for doubles and splits.",
    ),
    question="You play blackjack just as the dealer does. Do you win, lose or break even?",
    reveal=_reveal,
    bring=("A pack of cards, for the one-card game",),
)
