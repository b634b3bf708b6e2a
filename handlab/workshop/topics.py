"""What the teacher says and asks in each lesson, and the prediction that its slides reveal."""

from collections.abc import Callable
from dataclasses import dataclass

from matplotlib.axes import Axes

from handlab import blackjack, digits, plots, straights
from handlab.blackjack.chart import copy_the_dealer
from handlab.text.language import N_, _, number, percent


@dataclass(frozen=True)
class Topic:
    say: str
    ask: str
    misconceptions: tuple[str, ...]
    question: str
    reveal: Callable[[Axes], str]
    """Draws the answer, and gives it in words."""


def _soft_aces(ax: Axes) -> str:
    plots.soft_frequency(highlight=2, ax=ax)
    return _("Two cards: {two}. Three cards: only {three}, because the ace needs room.").format(
        two=percent(blackjack.soft_frequency(2)), three=percent(blackjack.soft_frequency(3))
    )


def _digit_poker(ax: Axes) -> str:
    plots.digit_odds(highlight=digits.Category.PAIR, ax=ax)
    odds = digits.odds()
    return _("A pair: {pair}, against {nothing} for nothing.").format(
        pair=percent(odds[digits.Category.PAIR]), nothing=percent(odds[digits.Category.NOTHING])
    )


def _joker_straights(ax: Axes) -> str:
    plots.straight_odds(highlight=2, ax=ax)
    without, with_two = (straights.odds(jokers=jokers)[True] for jokers in (0, 2))
    return _("From {without} to {with_two}: {times} times as likely.").format(
        without=percent(without, 2),
        with_two=percent(with_two, 2),
        times=number(with_two / without, 1),
    )


def _simulation(ax: Axes) -> str:
    miss = 1 - digits.odds()[digits.Category.STRAIGHT]
    plots.bars(
        {deals: miss**deals for deals in (20, 50, 100, 200, 500, 1000)},
        title=_("A rare hand stays away for a long time"),
        xlabel=_("deals"),
        ylabel=_("chance of no straight"),
        highlight=100,
        ax=ax,
    )
    return _("{chance} of such runs show no straight at all.").format(chance=percent(miss**100, 0))


def _bayes(ax: Axes) -> str:
    cases = straights.cases(jokers=2)
    straight = cases.given(lambda case: case[0] > 0).probability(lambda case: case[1])
    joker = cases.given(lambda case: case[1]).probability(lambda case: case[0] > 0)
    plots.bars(
        {_("straight, given a joker"): straight, _("joker, given a straight"): joker},
        title=_("Turning a condition round changes the answer"),
        xlabel=_("question"),
        ylabel=_("chance"),
        horizontal=False,
        ax=ax,
    )
    return _(
        "{joker} of straights hold a joker. Yet only {straight} of hands with a joker are straights."
    ).format(joker=percent(joker, 0), straight=percent(straight, 0))


def _expectation(ax: Axes) -> str:
    rules, copying = blackjack.Rules(), _("copy the dealer")
    losses = {
        _("never risk a bust"): -blackjack.expected_value(lambda total, _s, _u: total < 12, rules),
        copying: -blackjack.expected_value(copy_the_dealer, rules),
        _("best play"): -blackjack.solve(rules).expected_value,
    }
    plots.bars(
        losses,
        title=_("Even the best play loses (six decks)"),
        xlabel=_("way of playing"),
        ylabel=_("average loss"),
        highlight=copying,
        horizontal=True,
        ax=ax,
    )
    return _("You lose {loss} of your bet a round. When both would bust, you bust first.").format(
        loss=percent(losses[copying])
    )


def _randomness(ax: Axes) -> str:
    groups = ["01234", "56789"] * 50
    plots.compare(
        digits.pattern_odds(),
        map(digits.pattern, groups),
        title=_("Even digits, and far too few repeats"),
        ax=ax,
    )
    return _("No: a test of repeats sees through them. {fit}").format(
        fit=digits.poker_test(groups).summary()
    )


TOPICS = {
    "01": Topic(
        say=N_(
            "Hold up an ace and a 7, and have the room call the total. Add an 8 and ask again. "
            "A rule this exact can be a function, and a function can be tried on every hand."
        ),
        ask=N_("Can a soft hand bust on one card? Why not?"),
        misconceptions=(
            N_("“Soft means holding an ace.” Show ace, king and 5: the ace has dropped."),
            N_("“All the aces drop together.” Show two aces and a 9: one drop gives 21."),
            N_("“The deck still has 52 cards.” Have them count the pack with a hand taken out."),
        ),
        question=N_("Deal two cards, or deal three. Which hand is more often soft?"),
        reveal=_soft_aces,
    ),
    "02": Topic(
        say=N_(
            "Every hand from 00000 to 99999 is as likely as any other, so a probability is a "
            "count. Ask for a show of hands on the commonest result in their own twenty deals."
        ),
        ask=N_("Why is it easier to count the hands with no repeat than those with one?"),
        misconceptions=(
            N_("“Each combination is equally likely.” Only the five-digit outcomes are."),
            N_(
                "“77777 is rarer than 38152.” Each is one outcome; the kind of hand is what is rare."
            ),
            N_(
                "“Two zeros are a pair.” Zero counts for nothing, so 77000 is only a pair of sevens."
            ),
        ),
        question=N_("Five random digits. Which is commoner: a pair, or nothing at all?"),
        reveal=_digit_poker,
    ),
    "03": Topic(
        say=N_(
            "Lay five cards in order with spaces for the gaps, and drop jokers into them. To "
            "count, sort the hands into heaps by their jokers: each hand is in one heap only."
        ),
        ask=N_("Why may we add the counts of the heaps?"),
        misconceptions=(
            N_("“One joker can serve in two gaps.” Have them place the card itself."),
            N_("“Two jokers are a repeated value.” Only equal real cards rule out a straight."),
            N_("“The ace can follow the king.” In this game it is low only."),
        ),
        question=N_("Add two jokers to the deck. How many times likelier does a straight become?"),
        reveal=_joker_straights,
    ),
    "05": Topic(
        say=N_(
            "Everyone dealt the same game and got different counts. That spread is the error of "
            "a simulation. It shrinks slowly: four times the deals for half the error."
        ),
        ask=N_(
            "Who saw a straight in their twenty deals? What would they estimate, and the rest of you?"
        ),
        misconceptions=(
            N_(
                "“A missing hand is due.” Each deal starts afresh; early luck is diluted, not repaid."
            ),
            N_(
                "“A fair run never leaves the band.” The band is for one number of deals, fixed in advance."
            ),
            N_("“Not seen means impossible.” Twenty deals say little about a rare hand."),
        ),
        question=N_("Deal 100 hands of digit poker. How likely is it that none is a straight?"),
        reveal=_simulation,
    ),
    "07": Topic(
        say=N_(
            "Spread out the twelve face cards and put the rest away: that is what given means. "
            "Now spread out the four kings. The overlap is the same, but the whole has changed."
        ),
        ask=N_("Every king is a face card. Is every face card a king?"),
        misconceptions=(
            N_("“A given B is the same as B given A.” Ask each time: out of which hands?"),
            N_("“The base rate does not matter.” Work with counts, out of a thousand cases."),
        ),
        question=N_("The deck has two jokers. What share of the straights hold a joker?"),
        reveal=_bayes,
    ),
    "09": Topic(
        say=N_(
            "An expected value is what a bet is worth on average. Luck hides a small loss for an "
            "evening, but not for a year. Say plainly that no way of betting changes this."
        ),
        ask=N_("You and the dealer follow the same rule. What is not the same?"),
        misconceptions=(
            N_("“Winning often means coming out ahead.” The size of each loss counts too."),
            N_(
                "“Doubling after a loss is safe.” It trades many small wins for a rare, ruinous loss."
            ),
        ),
        question=N_("You play blackjack just as the dealer does. Do you win, lose or break even?"),
        reveal=_expectation,
    ),
    "11": Topic(
        say=N_(
            "Have everyone type random digits before you explain anything. Then ask how often "
            "chance alone would stray this far from the expected counts: that is the p-value."
        ),
        ask=N_(
            "If everyone here tests a perfect generator at the 5% level, will anyone reject it?"
        ),
        misconceptions=(
            N_(
                "“The p-value is the chance that the digits are random.” It is computed by assuming that they are."
            ),
            N_("“Passing proves randomness.” A test sees one kind of fault only."),
        ),
        question=N_(
            "In 01234 56789 01234 56789… every digit is equally frequent. Will it pass as random?"
        ),
        reveal=_randomness,
    ),
}
