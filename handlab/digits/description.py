"""Digit poker, for records, the kit and the command line."""

from handlab.cards.game_description import AtTheTable, Game
from handlab.digits.counting import odds
from handlab.digits.hand import evaluate
from handlab.digits.lookup import sorted_value
from handlab.digits.value import Category
from handlab.digits.worksheet import worksheet
from handlab.text.language import N_

GAME = Game(
    name="digits",
    title=N_("Digit poker"),
    tab_words="digit|chiffre",
    command_help="The digit-poker code of a number, such as 0,01414.",
    example="01414",
    evaluate=evaluate,
    spelling=None,
    outcome=lambda hand, _deck: sorted_value(hand).category,
    odds=lambda _size, _deck: odds(),
    table=AtTheTable(
        rules=N_(
            "A hand is five digits, and zero counts for nothing. Its code is 1 for a pair, 2 for "
            "two pair, 3 for three of a kind, 6 for a full house, 4 for four or five of a kind or "
            "5 for a straight, then the digits that make it: the higher pair or the triple first, "
            "and for a straight the top digit. A straight is five digits in a run, in any order and "
            "without zero, such as 67589. Nothing has code 0. So 01414 has code 241."
        ),
        practice=N_("Name each hand's combination, and give its code."),
        dealing=N_(
            "Take ten cards, ace to 10. The ace is 1 and the 10 is zero. Shuffle, draw one, write "
            "it down and put it back. Five draws make a hand."
        ),
        writing=N_("Write all five digits, zeros too, as in 01414."),
        to_count=N_("How many of your hands are exactly a pair?"),
        chance=lambda: odds()[Category.PAIR],
        worksheet=worksheet,
    ),
)
