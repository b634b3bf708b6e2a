"""Soft aces."""

from fractions import Fraction
from typing import Any

from handlab import Distribution, blackjack, independent, percent
from handlab.course import (
    Choice,
    Count,
    Example,
    Feedback,
    Function,
    Mistake,
    Prediction,
    Probability,
    every_hand,
    read_hand,
    translated,
)

_NUMBERS = {"A": 1, "J": 11, "Q": 12, "K": 13} | {str(n): n for n in range(2, 11)}


def _total(cards: list[str]) -> int:
    return blackjack.evaluate(cards, decks=8, notation="ranks").total


def _sum(cards: list[str], ace: int = 11) -> int:
    return sum(ace if card == "A" else min(_NUMBERS[card], 10) for card in cards)


def _every_ace_lowered(cards: list[str]) -> int:
    return _sum(cards) if _sum(cards) <= 21 else _sum(cards, ace=1)


def _one_ace_lowered(cards: list[str]) -> int:
    return _sum(cards) - 10 * (_sum(cards) > 21 and "A" in cards)


def _decided_as_it_comes(cards: list[str]) -> int:
    total = 0
    for card in cards:
        total += 1 if card == "A" and total > 10 else _sum([card])
    return total


def _aces_added_last(cards: list[str]) -> int:
    return _decided_as_it_comes(sorted(cards, key=lambda card: card == "A"))


def _lowered_with_no_ace(cards: list[str], *, needs_an_ace: bool) -> int:
    total = _sum(cards)
    while total > 21 and ("A" in cards or not needs_an_ace):
        total -= 10
    return total


def _lowered_at_21(cards: list[str]) -> int:
    total = _total(cards)
    return _sum(cards, ace=1) if total == 21 else total


def _faces_as_numbers(cards: list[str]) -> int:
    low = sum(_NUMBERS[card] for card in cards)
    return low + 10 * ("A" in cards and low <= 11)


def _judge_shortcut(answer: Any) -> Feedback:
    value = blackjack.evaluate(read_hand(answer, blackjack))
    ranks = [str(card.rank) for card in value.cards]
    shortcut = _aces_added_last(ranks)
    totals = translated("The shortcut gives {shortcut}, and the rule gives {total}.").format(
        shortcut=shortcut, total=value.total
    )
    if shortcut != value.total:
        why = translated(
            "The shortcut lets one ace count 11, and leaves no room for the aces after it. Under the rule, that ace would drop."
        )
    elif "A" not in ranks:
        why = translated("With no ace, both just add up the cards.")
    elif ranks.count("A") == 1:
        why = translated("A single ace is added last, so the shortcut always gets it right.")
    else:
        why = translated(
            "They agree on this hand. Keep the aces, and change what the other cards add up to."
        )
    return Feedback(shortcut != value.total, f"{totals} {why}", tiles=tuple(value.tiles()))


def _judge_lowering_hand(answer: Any) -> Feedback:
    cards = read_hand(answer, blackjack)
    after = blackjack.evaluate(cards)
    tiles = tuple(after.tiles())
    if after.card_count < 2:
        return Feedback(
            False,
            translated("Give at least two cards: a hand, then the card it draws."),
            tiles=tiles,
        )
    before = blackjack.evaluate(cards[:-1])
    change = translated("The last card takes this hand from {before} to {after}.").format(
        before=before, after=after
    )
    if after.total >= before.total:
        return Feedback(False, f"{change} {translated('That is not lower.')}", tiles=tiles)
    if before.total - after.total < 9:
        return Feedback(
            False,
            f"{change} {translated('That is lower, but a bigger fall is possible.')}",
            tiles=tiles,
        )
    return Feedback(
        True, f"{change} {translated('No card can lower a total by more.')}", tiles=tiles
    )


EXERCISES = (
    Prediction(
        name="soft-two-or-three",
        question="Deal two cards, or deal three. Which hand is more often soft?",
        options=("Two cards", "Three cards", "About the same"),
        truth=lambda: int(blackjack.soft_frequency(3) > blackjack.soft_frequency(2)),
        reveal="Two cards are soft {two} of the time, and three cards only {three}. Read on to see why.",
        figures=lambda: {
            "two": percent(blackjack.soft_frequency(2)),
            "three": percent(blackjack.soft_frequency(3)),
        },
    ),
    Count(
        name="total-by-hand",
        truth=lambda: blackjack.evaluate("AS AD 5C AH").total,
        typed="11 + 1 + 5 + 1",
        code="answer = 11 + 1 + 5 + 1",
        hints=(
            "Start with all three aces at 11. What is the sum?",
            "Drop one ace at a time, and stop as soon as the sum is 21 or less.",
        ),
        reasoning="The sum starts at 38. Two aces drop, to 28 and then 18. The third stays at 11: soft 18.",
        mistakes=(
            Mistake(8, "You lowered every ace. An ace drops only while the sum is over 21."),
            Mistake(
                28, "You dropped one ace. The sum is still over 21, so the rule applies again."
            ),
            Mistake(38, "That is the first sum. It is over 21, so an ace must drop."),
        ),
    ),
    Function(
        name="blackjack-total",
        code="""
            def total(cards):
                points = {"A": 11, "J": 10, "Q": 10, "K": 10}
                result = 0
                for card in cards:
                    result += points[card] if card in points else int(card)
                aces_as_11 = cards.count("A")
                while result > 21 and aces_as_11 > 0:
                    result -= 10
                    aces_as_11 -= 1
                return result
        """,
        **every_hand(blackjack),
        truth=_total,
        hints=(
            'First add up the cards with every ace at 11. `int("7")` is 7, and `cards.count("A")` counts the aces.',
            "Then use a `while` loop: as long as the sum is over 21 and an ace is still 11, take off 10 and count one ace fewer.",
        ),
        reasoning=(
            "The code follows the rule word for word. Dropping an ace from 11 to 1 takes off 10, "
            "and counting the aces that are still 11 stops one ace from dropping twice."
        ),
        mistakes=(
            Mistake(_sum, "Your aces always count 11. Over 21, an ace must drop to 1."),
            Mistake(
                lambda cards: _sum(cards, ace=1),
                "Your aces always count 1. An ace starts at 11.",
            ),
            Mistake(
                _every_ace_lowered,
                "You lower every ace at once. Lower one, then look at the sum again.",
            ),
            Mistake(
                _one_ace_lowered,
                "You lower one ace at most. A second one may have to drop too.",
            ),
            Mistake(
                lambda cards: _sum(cards, ace=1) + 10 * ("A" in cards),
                "Your first ace is fixed at 11. It must be able to drop like the others.",
            ),
            Mistake(
                _decided_as_it_comes,
                "You fix each ace as you meet it, so a first ace stays at 11. A later card can force it to drop.",
            ),
            Mistake(
                _aces_added_last,
                "You give an ace 11 whenever it fits, but that may leave no room for the aces after it.",
            ),
            Mistake(
                lambda cards: _lowered_with_no_ace(cards, needs_an_ace=True),
                "The same ace drops more than once. Keep count of the aces that are still 11.",
            ),
            Mistake(
                lambda cards: _lowered_with_no_ace(cards, needs_an_ace=False),
                "You take off 10 even when no ace is left to drop. Some hands do bust.",
            ),
            Mistake(_lowered_at_21, "You drop an ace at exactly 21. It drops only over 21."),
            Mistake(_faces_as_numbers, "A jack, a queen and a king all count 10."),
        ),
    ),
    Example(
        name="break-the-ace-shortcut",
        twin_of="blackjack-total",
        test=_judge_shortcut,
        code='answer = "K A A"',
        hints=(
            "The shortcut never changes its mind about an ace. What could still come after an ace that it has counted as 11?",
            "Take two aces. Choose the other cards so that the first ace only just fits as 11.",
        ),
        reasoning="With a king and two aces, the shortcut goes from 10 to 21 and then to 22, a bust. The rule starts at 32 and drops both aces, which gives 12. One such hand shows that the two are different functions.",
        mistakes=(
            Mistake("K 9 5", "With no ace, both just add up the cards."),
            Mistake("A 7 8", "A single ace is added last, so the shortcut always gets it right."),
            Mistake("A A 9", "They agree on this hand."),
        ),
    ),
    Probability(
        name="bust-from-16",
        truth=lambda: blackjack.next_card_odds("10S 6H").probability(lambda after: after.bust),
        typed="(3 + 4 + 4 + 4 + 15)/50",
        code="answer = (3 + 4 + 4 + 4 + 15) / 50",
        hints=(
            "Which values take 16 over 21? Remember that an ace can count 1.",
            "Two cards are in your hand, so 50 are left. Both of yours are cards that would bust you.",
        ),
        reasoning=(
            "Any card from 6 up busts you. The deck had 32 of those and you hold two, "
            "so 30 of the 50 cards left bust you: 60%."
        ),
        mistakes=(
            Mistake(
                Fraction(32, 52),
                "That is the chance from a full deck. Two cards are already in your hand.",
            ),
            Mistake(
                Fraction(32, 50),
                "You divided by the cards left, but counted your own cards among those that bust.",
            ),
            Mistake(
                Fraction(30, 52), "Your own two cards cannot be drawn. How many cards are left?"
            ),
            Mistake(Fraction(27, 50), "Add a 6 to your 16. Is that over 21?"),
            Mistake(Fraction(34, 50), "An ace does not bust you: it drops to 1."),
            Mistake(Fraction(20, 50), "That is the chance that you do not bust."),
        ),
    ),
    Function(
        name="is-soft",
        starter="""
            def is_soft(cards):
                points = {"A": 1, "J": 10, "Q": 10, "K": 10}
                low = 0
                for card in cards:
                    low += points[card] if card in points else int(card)
                return "A" in cards and low <= 21
        """,
        code="""
            def is_soft(cards):
                points = {"A": 1, "J": 10, "Q": 10, "K": 10}
                low = 0
                for card in cards:
                    low += points[card] if card in points else int(card)
                return "A" in cards and low + 10 <= 21
        """,
        **every_hand(blackjack),
        truth=lambda cards: "A" in cards and _total(cards) > _sum(cards, ace=1),
        hints=(
            'Work out `low` for `["A", "7", "8"]`. Is that hand soft?',
            "`low` counts every ace as 1. How much more is the total when one ace counts 11?",
        ),
        reasoning="A hand is soft when one ace can count 11. That adds 10 to `low`, and the result must not pass 21.",
        mistakes=(
            Mistake(
                lambda cards: "A" in cards,
                "You read soft as having an ace. The ace must still count 11.",
            ),
            Mistake(
                lambda cards: "A" in cards and _sum(cards, ace=1) <= 21,
                "You test that the hand has an ace and is not bust. The ace must still count 11.",
            ),
            Mistake(
                lambda cards: "A" in cards and _sum(cards, ace=1) <= 10,
                "You are one short: a soft total may be exactly 21.",
            ),
            Mistake(
                lambda cards: _sum(cards, ace=1) <= 11,
                "A low total is not enough. A soft hand needs an ace.",
            ),
        ),
    ),
    Example(
        name="biggest-fall",
        test=_judge_lowering_hand,
        code='answer = "AS KD AH"',
        hints=(
            "Only a soft hand can fall. It falls when the new card forces its ace to drop.",
            "The drop takes off 10, and the new card adds something back. What is the least it can add?",
        ),
        reasoning=(
            "A drop takes off 10 and the new card adds at least 1, so a total falls by 9 at most. "
            "A soft 21 that draws an ace does it: 21 becomes 12."
        ),
        mistakes=(
            Mistake("AS 7D KC", "That is not lower."),
            Mistake("AS 7D 8C", "That is lower, but a bigger fall is possible."),
        ),
    ),
    Choice(
        name="two-soft-aces",
        correct="c",
        hints=(
            "Try it in the first widget: hold two, three and four aces.",
            "What would two aces at 11 add up to?",
        ),
        reasoning="Two aces at 11 already make 22, so one of them drops whatever else is in the hand.",
        mistakes=(
            Mistake("a", "More decks mean more aces, but the rule looks only at the sum."),
            Mistake("b", "Work out the first sum of that hand. Is it over 21?"),
        ),
    ),
    Probability(
        name="blackjack-chance",
        truth=lambda: blackjack.total_odds(2)[blackjack.Total(21, True)],
        code="""
            values = all_hands(2).map(blackjack.evaluate)
            answer = values.probability(lambda value: value.blackjack)
        """,
        hints=(
            "A blackjack is an ace with a ten-valued card. How many of each does the deck hold?",
            "Or ask the computer: take the lines that found the chance of a soft hand, and test `value.blackjack`.",
        ),
        reasoning="Each of 4 aces goes with each of 16 ten-valued cards: 64 of the 1,326 hands, about 4.83%.",
        mistakes=(
            Mistake(Fraction(16, 1326), "Jacks, queens and kings count 10 too."),
            Mistake(
                Fraction(64, 2652),
                "That is the chance of a blackjack with the ace first. It may also come second.",
            ),
            Mistake(
                Fraction(128, 1326),
                "You counted order twice: ace then king is the same hand as king then ace.",
            ),
            Mistake(
                Fraction(33, 221),
                "That is the chance of any soft hand. A blackjack must total 21.",
            ),
        ),
    ),
    Prediction(
        name="white-pea-flowers",
        question="Both parents have purple flowers, and both are `Pp`. How often does a seedling have white flowers?",
        options=("Never", "One time in four", "One time in three", "One time in two"),
        truth=lambda: (0, Fraction(1, 4), Fraction(1, 3), Fraction(1, 2)).index(
            Distribution(["P", "p"]).repeat(2)["p", "p"]
        ),
        reveal="Each parent hides a `p`, and a white seedling needs both. The count is folded below.",
    ),
    Choice(
        name="equally-likely-lifts",
        correct="a",
        hints=(
            "Draw a table like the one for the peas, with a row and a column for each lift.",
            "For each entry of a list, count the squares of your table that belong to it.",
        ),
        reasoning="The table has nine squares, one for each pair, and nothing favours any of them. The same lift takes 3 squares and different lifts 6. The left-hand lift carries none, one or both in 4, 4 and 1.",
        mistakes=(
            Mistake(
                "b",
                "Two possibilities need not be fifty-fifty. Once the first person has chosen, how many lifts are the same, and how many differ?",
            ),
            Mistake(
                "c",
                "Those are the results of a rule. In how many ways can that lift carry both, and in how many just one?",
            ),
        ),
    ),
    Probability(
        name="blood-group-a",
        truth=lambda: independent(Distribution(["A", "O"]), Distribution(["A", "B"])).probability(
            lambda copies: "A" in copies and "B" not in copies
        ),
        typed="2/4",
        code="answer = 2 / 4",
        hints=(
            "Make a table with a row for each copy of one parent, and a column for each copy of the other.",
            "Write the blood group in each square. A group may appear more than once.",
        ),
        reasoning="The four outcomes are `AA`, `AB`, `OA` and `OB`. Two of them, `AA` and `OA`, give group A: 2/4. Groups AB and B have 1/4 each.",
        mistakes=(
            Mistake(
                Fraction(1, 3),
                "Three groups are possible, but they are not equally likely. Count the pairs of copies.",
            ),
            Mistake(
                Fraction(1, 4),
                "Does only one pair of copies give group A? Apply the rule to every pair.",
            ),
            Mistake(
                Fraction(3, 4),
                "That is the chance of having an `A`. With a `B` beside it, the group is AB.",
            ),
        ),
    ),
    Probability(
        name="odds-against-frost",
        truth=lambda: Distribution({True: 2, False: 7})[True],
        typed="2/(7 + 2)",
        code="answer = 2 / (7 + 2)",
        hints=(
            "Picture equally likely nights: 7 with no frost for every 2 with one.",
            "A probability divides by all the nights, with a frost or without.",
        ),
        reasoning="For every 2 nights with a frost there are 7 without, so 2 nights in 9 have one: about 22%.",
        mistakes=(
            Mistake(
                Fraction(2, 7),
                "That compares frost with no frost, so it is still the odds. Divide by all the nights.",
            ),
            Mistake(
                Fraction(7, 9), "That is the chance of no frost. The odds are against a frost."
            ),
        ),
    ),
)
