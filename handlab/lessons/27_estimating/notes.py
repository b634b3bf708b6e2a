"""For whoever teaches this lesson."""

from matplotlib.axes import Axes

from handlab.course import Notes, Picture, translated


def _draw_posterior(ax: Axes) -> None:
    weights = [(1 - jokers / 50) ** 10 for jokers in range(51)]
    ax.bar(range(51), [weight / sum(weights) for weight in weights])


def _reveal(ax: Axes) -> str:
    Picture(
        name="jokers-after-ten-looks",
        title=translated("Zero is the likeliest number, but it is not likely"),
        alt=translated("Bars that fall steadily from a height of 0.2 at zero jokers."),
        xlabel=translated("jokers in the deck"),
        ylabel=translated("posterior chance"),
        draw=_draw_posterior,
    ).show(ax)
    return translated("If all numbers were equally likely at first, expect about four jokers.")


NOTES = Notes(
    say="Give each pair 50 cards of which 5 are marked as jokers, and do not tell them how many. They look ten times, putting the card back and shuffling. Collect their estimates on the board, and then pool all the looks.",
    ask="A new machine has worked ten times out of ten. What chance would you give it of failing next time?",
    answer="Maximum likelihood says 0, which nobody believes. A uniform prior gives 1/12. Knowledge of similar machines would give another prior, and another answer.",
    misconceptions=(
        "“The likelihood is the chance of the parameter.” It is the chance of the data. Turning it round takes a prior.",
        "“An unbiased estimator is always better.” Compare the mean squared errors.",
        "“95% of the values lie in the confidence interval.” Ask what happens to the interval as the sample grows.",
    ),
    question="Ten looks at a shuffled deck of 50 cards show no joker. How many jokers does it hold?",
    reveal=_reveal,
    bring=("Fifty cards for each pair, with five marked as jokers",),
)
