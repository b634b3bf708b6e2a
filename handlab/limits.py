"""The sizes that handlab accepts, and the checks that name them."""

from handlab.errors import HandError, quote
from handlab.text.language import _
from handlab.text.numbers import number

MAX_TEXT = 10_000
MAX_DECKS = 100
MAX_JOKERS = 8
MAX_HANDS = 5_000_000
MAX_CARDS_LISTED = 100_000_000
MAX_URN, MAX_SIDES, MAX_COPIES = 10_000_000, 1_000_000, 100_000
MAX_SUM_STEPS, MAX_SUM_DIGITS = 20_000_000, 500_000_000
MAX_UNTIL_HANDS, MAX_UNTIL_CARDS = 150_000, 3_000_000
MAX_STATES, MAX_STATES_AT_ONCE, MAX_MOVES, MAX_CHAIN_WORK = 10_000, 50_000, 500_000, 400_000
MAX_RANKED, MAX_SAMPLE = 10_000, 100_000_000
MAX_STEPS_WORK = 20_000_000
MAX_FILE_BYTES = 200_000_000
MAX_FILE_ROWS = 2_000_000


def check_listing(count: int, size: int, advice: str) -> None:
    """For so many tuples of this size."""
    if count > MAX_HANDS or count * size > MAX_CARDS_LISTED:
        message = _("These come in more kinds than the limit of {limit}, or {cards} cards in all.")
        limits = message.format(limit=number(MAX_HANDS), cards=number(MAX_CARDS_LISTED))
        raise HandError(f"{limits} {advice}")


def check_text_length(text: str) -> None:
    if len(text) > MAX_TEXT:
        raise HandError(
            _(
                "The text {text} is longer than the limit of {limit} characters. Give one hand."
            ).format(text=quote(text), limit=number(MAX_TEXT))
        )
