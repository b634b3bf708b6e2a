"""Where the dealer's hand ends, as exact fractions."""

from collections import Counter
from fractions import Fraction
from typing import TypeAlias

from handlab.arguments import true_or_false
from handlab.blackjack.counting import Total, best_total
from handlab.blackjack.rules import DEFAULT_RULES, Rules, check_rules
from handlab.blackjack.shoe import VALUES, Upcard, full_shoe, read_upcard, read_values, without
from handlab.cards.reading import Hand
from handlab.errors import HandError
from handlab.probability.distribution import Distribution
from handlab.text.labels import Term
from handlab.text.language import N_, _

Ending: TypeAlias = int | str

BLACKJACK, BUST = Term(N_("blackjack")), Term(N_("bust"))
ENDINGS: tuple[Ending, ...] = (17, 18, 19, 20, 21, BLACKJACK, BUST)


def ending(hand: Total, cards: int) -> Ending:
    """The name of a hand on which the dealer stops."""
    if hand.bust:
        return BUST
    return BLACKJACK if hand.total == 21 and cards == 2 else hand.total


def shoe_runs_out() -> HandError:
    return HandError(_("The shoe could run out in the middle of a round. Remove fewer cards."))


def dealer_steps(
    upcard: Upcard, rules: Rules = DEFAULT_RULES, *, removed: Hand = ()
) -> list[Distribution[Total | Ending]]:
    """Give the distribution of the dealer's hand at the up card, and then after each draw.

    Each outcome is a `Total`, or else the ending that the hand has reached.

    Parameters
    ----------
    upcard : the dealer's face-up card, such as "6" or "A".
    rules : the house rules, as `Rules`.
    removed : the cards that are out, such as "AS KD". Bare ranks will do where suits do not
        matter.

    Examples
    --------
    >>> dealer_steps("10")[1]["blackjack"]
    Fraction(24, 311)
    """
    check_rules(rules)
    up = read_upcard(upcard)
    shoe = without(full_shoe(rules.decks), (*read_values(removed), up))
    # Ways are ordered draws. A finished hand is carried along as if it drew and ignored a card.
    drawing: Counter[tuple[int, ...]] = Counter({(): 1})
    finished: Counter[Ending] = Counter()
    steps: list[Distribution[Total | Ending]] = [Distribution([best_total(up, up == 1)])]
    while drawing:
        left = sum(shoe) - len(steps) + 1
        if not left:
            raise shoe_runs_out()
        finished = Counter({end: ways * left for end, ways in finished.items()})
        before, drawing = drawing, Counter()
        totals: Counter[Total] = Counter()
        for drawn, ways in before.items():
            for value in VALUES:
                if more := ways * (shoe[value - 1] - drawn.count(value)):
                    cards = tuple(sorted((*drawn, value)))
                    hand = best_total(up + sum(cards), 1 in (up, cards[0]))
                    if rules.dealer_hits(hand):
                        drawing[cards] += more
                        totals[hand] += more
                    else:
                        finished[ending(hand, len(cards) + 1)] += more
        weights: dict[Total | Ending, int] = {hand: totals[hand] for hand in sorted(totals)}
        weights.update((end, finished[end]) for end in ENDINGS)
        steps.append(Distribution(weights))
    places = {*ENDINGS, *(place for step in steps for place in step)}
    return [step._knowing(places) for step in steps]


def dealer_odds(
    upcard: Upcard,
    rules: Rules = DEFAULT_RULES,
    *,
    given_no_blackjack: bool = False,
    removed: Hand = (),
) -> Distribution[Ending]:
    """Give the distribution of the dealer's ending: a total from 17 to 21, "blackjack" or "bust".

    Parameters
    ----------
    upcard : the dealer's face-up card, such as "6" or "A".
    rules : the house rules, as `Rules`.
    given_no_blackjack : True if the dealer has already looked, and found no natural.
    removed : the cards that are out, such as "AS KD". Bare ranks will do where suits do not
        matter.

    Examples
    --------
    >>> round(float(dealer_odds("6")["bust"]), 4)
    0.4228
    """
    last = dealer_steps(upcard, rules, removed=removed)[-1]
    chances: dict[Ending, Fraction] = {end: last[end] for end in ENDINGS}
    odds = Distribution(chances)._knowing(ENDINGS)
    return (
        odds.given(lambda end: end != BLACKJACK)
        if true_or_false("given_no_blackjack", given_no_blackjack)
        else odds
    )
