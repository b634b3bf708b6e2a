"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab import Distribution, blackjack, percent
from handlab.course import Notes, Picture, translated

_GAIN = {17: 1, 18: 0, 19: -1, 20: -1, 21: -1, "blackjack": -1, "bust": 1}


def _reveal(ax: Axes) -> str:
    upcard = Distribution([*map(str, range(2, 11)), "10", "10", "10", "A"])
    gains = {x: blackjack.dealer_odds(x).map(lambda end: _GAIN[end]) for x in upcard}
    between = float(upcard.map(lambda x: gains[x].mean()).variance())
    within = float(upcard.map(lambda x: gains[x].variance()).mean())
    sources = [translated("the upcard"), translated("the cards to come")]
    Picture(
        name="two-parts-of-a-round",
        title=translated("Most of the variance is still to be dealt"),
        alt=translated("A short bar for the upcard, and a tall one for the cards to come."),
        xlabel=translated("source"),
        ylabel=translated("variance of the gain"),
        draw=lambda axes: axes.bar([0, 1], [between, within], tick_label=sources),
    ).show(ax)
    share = percent(between / (between + within))
    return translated("The upcard explains only {share} of the variance.").format(share=share)


NOTES = Notes(
    say="In pairs, one student rolls a die, and the other forecasts the larger of that die and a second one. Roll the second, and score the squared error. After ten rounds, collect the rules that people used, and compare them with the table of conditional means.",
    ask="Tall parents have children who are shorter than they are, on average. Why does everyone not end up the same height?",
    answer="The forecasts vary less than the parents do, but each child also varies around the forecast. The variance within makes up what the variance between has lost.",
    misconceptions=(
        "“E[Y | X] is a number.” Ask for its value before the first die is rolled, and have them list its law.",
        "“The variance is the average of the conditional variances.” Try two groups that are each constant, but differ from each other.",
        "“To forecast X from Y, solve the line for X.” Each direction has its own line, and both pull towards the mean.",
    ),
    question="You stand on 18 in blackjack. What share of the variance of your gain does the dealer's upcard explain?",
    reveal=_reveal,
    bring=("Two dice for each pair of students",),
)
