"""Poker with jokers."""

from collections.abc import Iterable, Iterator
from itertools import combinations, combinations_with_replacement

from handlab.cards.deck import Card, Rank, Suit
from handlab.cards.notations import Spelling
from handlab.cards.reading import Hand, read_hand
from handlab.errors import HandError, quote
from handlab.poker.ranking import RANKING, Category, classify, read_ranking
from handlab.poker.value import Value
from handlab.text.language import N_, _

SPELLING = Spelling(
    advice=N_("Write a rank and then a suit for each card, as in AS 10H JK."), needs_suits=True
)


def evaluate(
    hand: Hand,
    *,
    notation: str = "strict",
    decks: int = 1,
    ranking: Iterable[Category | str] = RANKING,
) -> Value:
    """Try every five of the cards, and all that the jokers could be. Keep the strongest hand.

    Parameters
    ----------
    hand : five to seven cards, as text such as "AS KD 7H 7C JK", or as a list.
    notation : how the cards are written: "strict", "loose", "french" or "ranks".
    decks : the number of decks that are shuffled together.
    ranking : the categories from weakest to strongest. The usual order is `RANKING`.

    Examples
    --------
    >>> value = evaluate("AD AS AC 10H JK")
    >>> value.category, value.jokers_as
    (Category.FOUR_OF_A_KIND, (<AH>,))
    """
    cards = read_hand(hand, SPELLING, decks, notation)
    if not 5 <= len(cards) <= 7:
        message = _(
            "Poker takes five cards, or the best five of up to seven, and {hand} has {count}."
        )
        raise HandError(message.format(hand=quote(" ".join(map(str, cards))), count=len(cards)))
    require_suits(cards)
    order = read_ranking(ranking)
    return max(
        (_of_five(five, order) for five in combinations(cards, 5)), key=lambda value: value.strength
    )


def require_suits(cards: tuple[Card, ...]) -> None:
    for card in cards:
        if card.suit is None and card.rank is not Rank.JOKER:
            raise HandError(
                _(
                    "{card} has no suit, and poker needs suits to find a flush. "
                    "Write cards such as AS, or deal with suits=True."
                ).format(card=card)
            )


def _of_five(cards: tuple[Card, ...], order: tuple[Category, ...]) -> Value:
    real = [card for card in cards if card.rank is not Rank.JOKER]
    strength, wild, flush = max(_options(real, order))
    return Value(cards, order[strength[0]], strength, _as_cards(wild, real, flush))


def _options(
    real: list[Card], order: tuple[Category, ...]
) -> Iterator[tuple[tuple[int, ...], tuple[int, ...], bool]]:
    """For each way to play the jokers: the strength, their values, and whether it is a flush."""
    held = [card.rank.high for card in real]
    one_suit = len({card.suit for card in real}) <= 1
    for wild in combinations_with_replacement(range(14, 1, -1), 5 - len(real)):
        values = [*held, *wild]
        heights = sorted(set(values), key=lambda value: (values.count(value), value), reverse=True)
        shape = tuple(map(values.count, heights))
        if heights == [14, 5, 4, 3, 2]:
            heights = [5, 4, 3, 2, 1]
        straight = len(heights) == 5 and heights[0] - heights[4] == 4
        may_flush = one_suit and all(values.count(value) == 1 for value in wild)
        for flush in {may_flush, may_flush and not wild}:
            category = classify(shape, straight, flush)
            kickers = sorted(values, reverse=True) if category is Category.FLUSH else heights
            yield (order.index(category), *kickers), wild, flush


def _as_cards(wild: tuple[int, ...], real: list[Card], flush: bool) -> tuple[Card, ...]:
    """Give each joker the flush's suit, or else the least used suit that repeats no card."""
    cards = list(real)
    for value in wild:
        rank, suits = Rank(1 if value == 14 else value), [card.suit for card in cards]
        if flush:
            suit = suits[0] if suits else Suit.SPADES
        else:
            suit = min(
                reversed(Suit), key=lambda suit: (Card(rank, suit) in cards, suits.count(suit))
            )
        cards.append(Card(rank, suit))
    return tuple(cards[len(real) :])
