"""Cards remember."""

from fractions import Fraction
from itertools import combinations, product
from math import comb, prod
from typing import Any

from matplotlib.axes import Axes

from handlab import Distribution, HandError, blackjack, percent, plots
from handlab.blackjack import natural_chance
from handlab.course import (
    Choice,
    Example,
    Feedback,
    Formula,
    Function,
    Mistake,
    Picture,
    Prediction,
    Probability,
    read_number,
    translated,
)


def _natural(aces: int, tens: int, others: int) -> Fraction:
    return Fraction(aces * tens, comb(aces + tens + others, 2))


def _natural_with_replacement(aces: int, tens: int, others: int) -> Fraction:
    return Fraction(2 * aces * tens, (aces + tens + others) ** 2)


def _draw_marbles(ax: Axes) -> None:
    red, blue = translated("red"), translated("blue")
    branches = {
        red: (Fraction(5, 8), {red: Fraction(4, 7), blue: Fraction(3, 7)}),
        blue: (Fraction(3, 8), {red: Fraction(5, 7), blue: Fraction(2, 7)}),
    }
    plots.tree(branches, highlight=lambda path: path[0] == path[1], ax=ax)


def _shoes_up_to_two_decks() -> list[tuple[int, ...]]:
    """Smallest first, but those that can deal a natural lead: a wrong 0 teaches little."""
    shoes = (shoe for shoe in product(range(9), range(33), range(65)) if sum(shoe) >= 2)
    return sorted(shoes, key=lambda shoe: (not shoe[0] * shoe[1], sum(shoe), shoe))


def _no_ace(draws: int) -> Fraction:
    return Fraction(comb(48, draws), comb(52, draws))


def _ace_after_six_cards() -> Fraction:
    odds = blackjack.next_card_odds("AS 9D KC AH 4S 9C")
    return odds[min(odds)]


def _ace_after_hidden_hands() -> Fraction:
    """A path for each number of aces among the six hidden cards."""
    hidden = Distribution({aces: comb(3, aces) * comb(47, 6 - aces) for aces in range(4)})
    return hidden.map(lambda aces: Fraction(3 - aces, 44)).mean()


def _ace_after_no_ten() -> Fraction:
    tops = Distribution({"ace": 4, "small": 32})
    return tops.map(lambda top: Fraction(4 - (top == "ace"), 51)).mean()


def _judge_shoe(answer: Any) -> Feedback:
    if not isinstance(answer, list | tuple) or len(answer) != 3:
        raise HandError(translated("That is not a shoe. Give three counts, such as `4; 16; 32`."))
    counts = [read_number(count) for count in answer]
    if any(count < 0 or count.denominator != 1 for count in counts):
        raise HandError(
            translated("Each of the three counts must be a whole number, zero or more.")
        )
    aces, tens, others = map(int, counts)
    if not tens or aces + tens + others < 3:
        return Feedback(
            False, translated("The shoe needs a ten to take out, and two more cards to deal.")
        )
    before, after = _natural(aces, tens, others), _natural(aces, tens - 1, others)
    change = translated(
        "Taking out a ten moves the chance of a natural from {before} to {after}."
    ).format(before=percent(before, 2, beside=after), after=percent(after, 2, beside=before))
    if after > before:
        return Feedback(True, f"{change} " + translated("That is a rise, so the claim is false."))
    return Feedback(False, f"{change} " + translated("That is not a rise."))


EXERCISES = (
    Prediction(
        name="naturals-one-or-eight",
        question="Two cards are dealt from one deck, or from eight decks shuffled together. Which gives a natural more often?",
        options=("One deck", "Eight decks", "Exactly the same"),
        truth=lambda: int(natural_chance(decks=8) > natural_chance(decks=1)),
        reveal="One deck gives a natural {one} of the time, and eight decks {eight}. The gap is small, but it is real, and this lesson explains it.",
        figures=lambda: {
            "one": percent(natural_chance(decks=1), 2),
            "eight": percent(natural_chance(decks=8), 2),
        },
    ),
    Choice(
        name="overdue-seven",
        correct="b",
        hints=(
            "What is in the bag just before the next draw?",
            "Compare that with what was in the bag before the very first draw.",
        ),
        reasoning="Every card went back, so the bag is just as it was at the start: one 7 among ten cards. The draws are independent.",
        mistakes=(
            Mistake(
                "a",
                "That is the gambler's fallacy. A card becomes due only if the others are being used up. Are they?",
            ),
            Mistake(
                "c",
                "A long wait could make you doubt a bag that you had not checked. This one is known to be fair, and it keeps no record.",
            ),
        ),
    ),
    Prediction(
        name="ace-under-ten-cards",
        question="Ten cards are taken off a shuffled deck and put aside face down. Nobody looks at them. Is the next card more or less likely to be an ace than the top card was?",
        options=("More likely", "Less likely", "Exactly as likely"),
        truth=lambda: 2,
        reveal="The chance is still 4/52, or {chance}. The deck has changed, but you have learned nothing about how.",
        figures=lambda: {"chance": percent(Fraction(4, 52))},
    ),
    Probability(
        name="ace-after-six-cards",
        truth=_ace_after_six_cards,
        typed="(4 - 2) / (52 - 6)",
        hints=(
            "Forget the full deck. Think only of the cards that are still in it.",
            "How many cards are left, and how many of those are aces?",
        ),
        reasoning="Six cards have gone, two of them aces. That leaves 2 aces among 46 equally likely cards: 1/23, about 4.3%.",
        mistakes=(
            Mistake(
                Fraction(4, 52),
                "That is the chance from a full deck. These six cards were not put back.",
            ),
            Mistake(
                Fraction(2, 52),
                "You took the aces off the count of aces, but the whole deck has shrunk too.",
            ),
            Mistake(Fraction(4, 46), "You shrank the deck, but some of its aces have gone."),
            Mistake(Fraction(2, 50), "The cards that are not aces have left the deck too."),
        ),
    ),
    Picture(
        name="tree-of-two-marbles",
        title="Without replacement, two of the four paths give a match",
        alt="A tree for two marbles drawn from 5 red and 3 blue. The paths red then red, with chance 5/14, and blue then blue, with chance 3/28, are set off.",
        draw=_draw_marbles,
    ),
    Probability(
        name="three-hearts",
        truth=lambda: Fraction(comb(13, 3), comb(52, 3)),
        typed="13/52 × 12/51 × 11/50",
        hints=(
            "There is one path: heart, heart, heart. Find the chance of each step.",
            "Each heart that you draw leaves one heart fewer, and one card fewer.",
        ),
        reasoning="Multiply along the path: 13/52 × 12/51 × 11/50 = 11/850, about 1.29%. With replacement it would be 1.56%.",
        mistakes=(
            Mistake(
                Fraction(1, 64),
                "That is the chance with replacement. Here each heart stays out of the deck.",
            ),
            Mistake(
                Fraction(13 * 12 * 11, 52**3),
                "Your hearts run down, but your deck stays at 52 cards.",
            ),
            Mistake(
                Fraction(13**3, 52 * 51 * 50),
                "Your deck runs down, but it keeps all 13 hearts.",
            ),
            Mistake(
                Fraction(13, 52) + Fraction(12, 51) + Fraction(11, 50),
                "You added the steps. All three must happen, so each takes a share of the last.",
            ),
            Mistake(
                Fraction(11, 50),
                "That is the last step alone. The first two hearts must come as well.",
            ),
            Mistake(
                Fraction(12 * 11, 51 * 50),
                "That is the chance of three cards of any one suit. The first must be a heart.",
            ),
        ),
    ),
    Function(
        name="natural-from-any-shoe",
        code="""
            def natural(aces, tens, others):
                cards = aces + tens + others
                ace_first = aces / cards * tens / (cards - 1)
                ten_first = tens / cards * aces / (cards - 1)
                return ace_first + ten_first
        """,
        cases=_shoes_up_to_two_decks,
        truth=lambda aces, tens, others: float(_natural(aces, tens, others)),
        tried="Right on all {count} shoes tried: every mix of two cards or more that two decks can leave.",
        hints=(
            "Start with `cards = aces + tens + others`. In the tree, that was the 52.",
            "Write one product for ace then ten, and one for ten then ace. How many cards are there for the second draw?",
        ),
        reasoning=(
            "Multiply along each of the two paths, with one card fewer for the second draw, and add the paths. "
            "They always come out equal, so doubling one of them is right too."
        ),
        mistakes=(
            Mistake(
                lambda *shoe: _natural(*shoe) / 2,
                "You follow one path only. The ace may come first or second.",
            ),
            Mistake(
                _natural_with_replacement,
                "You put the first card back. The second is drawn from one card fewer.",
            ),
            Mistake(
                lambda *shoe: _natural_with_replacement(*shoe) / 2,
                "Two things are missing: the first card stays out, and it may be the ten.",
            ),
            Mistake(
                lambda aces, tens, others: 2 * aces * tens / (52 * 51),
                "Your shoe always holds 52 cards. Add up the three counts instead.",
            ),
            Mistake(
                lambda aces, tens, others: aces * tens,
                "That is the number of naturals. The question asks for their probability.",
            ),
            Mistake(
                lambda *shoe: shoe[0] / sum(shoe) + shoe[1] / (sum(shoe) - 1),
                "You add the steps of a path. Multiply along a path, and add different paths.",
            ),
        ),
    ),
    Formula(
        name="natural-formula-for-any-shoe",
        twin_of="natural-from-any-shoe",
        truth="2*a*t/(n*(n - 1))",
        typed="a/n × t/(n - 1) + t/n × a/(n - 1)",
        variables={"a": range(1, 9), "t": range(1, 33), "n": range(2, 105)},
        domain=lambda a, t, n: a + t <= n,
        hints=(
            "Draw the tree for a full deck again, with letters in place of 4, 16 and 52.",
            "Write one product for ace then ten, and one for ten then ace. How many cards are there for the second draw?",
        ),
        reasoning=r"Each of the two paths has chance \(\frac{at}{n(n-1)}\), because the second card is one of \(n - 1\). Add the two paths.",
        mistakes=(
            Mistake(
                "a*t/(n*(n - 1))", "You follow one path only. The ace may come first or second."
            ),
            Mistake(
                "2*a*t/n^2", "You put the first card back. The second is drawn from one card fewer."
            ),
            Mistake(
                "a*t/n^2",
                "Two things are missing: the first card stays out, and it may be the ten.",
            ),
            Mistake(
                "a/n + t/(n - 1)",
                "You add the steps of a path. Multiply along a path, and add different paths.",
            ),
        ),
    ),
    Probability(
        name="ace-after-hidden-cards",
        truth=_ace_after_hidden_hands,
        typed="(4 - 1) / (52 - 2)",
        hints=(
            "Sort the 52 cards into those that you have seen and those that you have not.",
            "Any card that you have not seen is as likely as any other to be the next one.",
        ),
        reasoning=(
            "You have seen two cards. The other 50 hold 3 aces, and each of the 50 is equally likely to be next: 3/50, or 6%. "
            "The hidden hands change nothing."
        ),
        mistakes=(
            Mistake(
                Fraction(3, 44),
                "That assumes that no hidden card is an ace. You do not know that.",
            ),
            Mistake(Fraction(4, 52), "Your own two cards do count, because you have seen them."),
            Mistake(Fraction(4, 50), "One of the aces is in your hand."),
            Mistake(Fraction(4, 44), "That puts every ace in the undealt cards, even yours."),
            Mistake(Fraction(3, 51), "You have seen the 9 as well as the ace."),
        ),
    ),
    Prediction(
        name="ace-after-a-peek",
        question="I look at the top card of a shuffled deck. You ask whether it counts ten, and I say no. Is the second card now more or less likely to be an ace than before you asked?",
        options=("More likely", "Less likely", "Exactly as likely"),
        truth=lambda: int(_ace_after_no_ten() < Fraction(4, 52)),
        reveal="The chance falls from {before} to {after}, although you have seen no card.",
        figures=lambda: {
            "before": percent(Fraction(4, 52), 2),
            "after": percent(_ace_after_no_ten(), 2),
        },
    ),
    Function(
        name="at-least-one-ace",
        starter="""
            def some_ace(draws):
                no_ace = 1
                for gone in range(draws):
                    no_ace *= 48 / (52 - gone)
                return 1 - no_ace
        """,
        code="""
            def some_ace(draws):
                no_ace = 1
                for gone in range(draws):
                    no_ace *= (48 - gone) / (52 - gone)
                return 1 - no_ace
        """,
        cases=lambda: range(1, 53),
        truth=lambda draws: float(1 - _no_ace(draws)),
        tried="Right for every number of draws from 1 to {count}.",
        hints=(
            "Write out the path for two draws by hand: not an ace, then not an ace again.",
            "On that path, what kind of card has left the deck? How many of that kind remain?",
        ),
        reasoning=(
            "On the path with no ace, every card that goes is one of the 48 others, so both counts fall: 48/52 × 47/51 × … "
            "At the 49th draw the factor is 0, and an ace is certain."
        ),
        mistakes=(
            Mistake(
                lambda draws: 1 - prod(48 / (52 - gone) for gone in range(draws)),
                "Your deck shrinks, but it never runs short of cards that are not aces.",
            ),
            Mistake(
                lambda draws: 1 - (48 / 52) ** draws,
                "That is drawing with replacement. Here the cards stay out.",
            ),
            Mistake(
                lambda draws: 1 - prod((48 - gone) / 52 for gone in range(draws)),
                "The cards that are not aces run down, but your deck stays at 52.",
            ),
            Mistake(_no_ace, "That is the chance of no ace. The question asks for its complement."),
            Mistake(
                lambda draws: draws * 4 / 52,
                "Adding 4/52 for each draw counts a hand with two aces twice.",
            ),
        ),
    ),
    Example(
        name="a-ten-too-many",
        test=_judge_shoe,
        code="answer = [1, 3, 0]",
        typed="1; 3; 0",
        hints=(
            "A natural needs one card of each kind. Two tens together are no use.",
            "Work out the chance for tiny shoes, with far more tens than anything else.",
        ),
        reasoning=(
            "With one ace and three tens, half the hands are naturals; with one ace and two tens, two thirds are. "
            "Taking out a ten helps whenever the shoe holds an ace and more than half of its cards are tens."
        ),
        mistakes=(
            Mistake([4, 16, 32], "That is not a rise."),
            Mistake([1, 2, 1], "That is not a rise."),
            Mistake([1, 1, 0], "The shoe needs a ten to take out, and two more cards to deal."),
        ),
    ),
    Probability(
        name="one-flat-battery",
        truth=lambda: Distribution(combinations(range(10), 2)).probability(
            lambda two: two[0] < 3 <= two[1]
        ),
        typed="3/10 × 7/9 + 7/10 × 3/9",
        hints=(
            "Draw the tree for two batteries. Which paths have exactly one that is flat?",
            "On each path, the second battery is one of nine. Multiply along the paths, then add them.",
        ),
        reasoning="Flat then good has chance 3/10 × 7/9, and good then flat 7/10 × 3/9. Together they make 42/90 = 7/15, about 47%.",
        mistakes=(
            Mistake(
                Fraction(21, 90), "You follow one path only. The flat one may come first or second."
            ),
            Mistake(Fraction(42, 100), "That puts the first battery back in the drawer."),
            Mistake(
                Fraction(48, 90),
                "That is the chance of at least one. Two flat batteries do not count.",
            ),
            Mistake(
                Fraction(21, 100),
                "Two things are missing: the first battery stays out, and there is a second path.",
            ),
        ),
    ),
    Choice(
        name="envelope-after-news",
        correct="a",
        hints=(
            "After the news, which envelopes could your colleague hold? They are equally likely.",
            "There are two paths to your ticket: your colleague has a ticket, or has the book token.",
        ),
        reasoning="Your colleague has a ticket with chance 2/3, which leaves one among four envelopes. Otherwise two are left. So the chance is 2/3 × 1/4 + 1/3 × 2/4 = 1/3.",
        mistakes=(
            Mistake(
                "b",
                "That was the chance before you asked. You saw nothing, but you did learn something.",
            ),
            Mistake(
                "c", "That assumes that your colleague has a ticket. It may be the book token."
            ),
            Mistake(
                "d", "That assumes that your colleague has the book token. It may be a ticket."
            ),
        ),
    ),
)
