"""What the dealer's up card means for the dealer, and for the player."""

from matplotlib.axes import Axes

from handlab import blackjack
from handlab.blackjack.chart import HIT, STAND, UPCARDS
from handlab.blackjack.dealer import BUST
from handlab.blackjack.rules import DEFAULT_RULES
from handlab.blackjack.shoe import Upcard, read_upcard, value_name
from handlab.plots.general import bars, lines
from handlab.text.language import _


def dealer_busts(rules: blackjack.Rules = DEFAULT_RULES, *, ax: Axes | None = None) -> Axes:
    """Plot the chance that the dealer busts from each up card, before any look at the hole card.

    Parameters
    ----------
    rules : the house rules, as `Rules`.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> dealer_busts()
    The dealer busts most often from a 6. 2 = 35.4%; 3 = 37.4%; 4 = 39.6%; 5 = 41.8%; 6...
    """
    chances = {value_name(up): blackjack.dealer_odds(up, rules)[BUST] for up in UPCARDS}
    weakest = max(chances, key=chances.__getitem__)
    return bars(
        chances,
        title=_("The dealer busts most often from a {upcard}").format(upcard=weakest),
        xlabel=_("dealer's up card"),
        ylabel=_("chance that the dealer busts"),
        highlight=weakest,
        ax=ax,
    )


def hit_or_stand(
    upcard: Upcard, rules: blackjack.Rules = DEFAULT_RULES, *, ax: Axes | None = None
) -> Axes:
    """Plot the expected values of hitting and of standing, for a ten with one other card.

    Parameters
    ----------
    upcard : the dealer's face-up card, such as "6" or "A".
    rules : the house rules, as `Rules`.
    ax : the matplotlib axes to draw on. By default new ones are made.

    Examples
    --------
    >>> hit_or_stand("6")
    Up card 6: standing is better from hard 12 up. hit: 12 = −0.17; 13 = −0.23; 14 =...
    """
    up, solution = read_upcard(upcard), blackjack.solve(rules)
    values = {total: solution.action_values([10, total - 10], up) for total in range(12, 21)}
    first = next(total for total, value in values.items() if value[STAND] >= value[HIT])
    return lines(
        {move: {total: value[move] for total, value in values.items()} for move in (HIT, STAND)},
        title=_("Up card {upcard}: standing is better from hard {total} up").format(
            upcard=value_name(up), total=first
        ),
        xlabel=_("your hard total, from a ten and one other card"),
        ylabel=_("expected value, in bets"),
        percents=False,
        ax=ax,
    )
