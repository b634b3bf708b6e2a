"""Who wins a showdown, over every board. Boards are grouped by rank, and by suit only for a flush."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations

from handlab.cards.deck import DECK, JOKER, Card, Suit
from handlab.cards.reading import Hand, read_cards
from handlab.errors import HandError
from handlab.poker.hand import SPELLING, require_suits
from handlab.poker.ranking import Category
from handlab.poker.seven_cards import by_shape, top_of_straight
from handlab.probability import multisets
from handlab.probability.distribution import Distribution
from handlab.text.language import _

Strength = tuple[int, ...]
Values = tuple[int, ...]

_RANKS_THAT_COUNT = {
    Category.HIGH_CARD: 5,
    Category.PAIR: 4,
    Category.TWO_PAIR: 3,
    Category.THREE_OF_A_KIND: 3,
    Category.FULL_HOUSE: 2,
    Category.FOUR_OF_A_KIND: 2,
}


def showdown(*hands: Hand, board: Hand = "") -> Distribution[tuple[int, ...]]:
    """Give the distribution of who wins at Texas hold'em, over all the ways to finish the board.

    Each outcome is a tuple of the winners' places: (0,) if the first hand wins, and (0, 1) for a
    tie.

    Parameters
    ----------
    hands : two cards for each player.
    board : the shared cards that are already dealt.

    Examples
    --------
    >>> showdown("AS AH", "KD KC", board="2C 7D 9H JS").counts[1,]
    2
    """
    held = [read_cards(hand, SPELLING, "strict") for hand in hands]
    shown = read_cards(board, SPELLING, "strict")
    known = (*(card for hand in held for card in hand), *shown)
    if (
        not 2 <= len(held) <= 23
        or any(len(hand) != 2 for hand in held)
        or len(shown) > 5
        or JOKER in known
    ):
        raise HandError(
            _(
                'A showdown takes 2 to 23 hands of two cards, as in showdown("AS AH", "KD KC"), '
                "a board of up to five, and no joker."
            )
        )
    require_suits(known)
    if repeated := [card for card, times in Counter(known).items() if times > 1]:
        raise HandError(
            _("{card} is dealt twice. A showdown uses one deck.").format(card=repeated[0])
        )
    players, left = [(*hand, *shown) for hand in held], [card for card in DECK if card not in known]
    return Distribution(
        dict(
            sorted(
                _wins(players, left, 5 - len(shown)).items(), key=lambda row: (len(row[0]), row[0])
            )
        )
    )


def _wins(players: list[tuple[Card, ...]], left: list[Card], draws: int) -> Counter[Values]:
    """Judge every board as if suits did not count, then judge again those that make a flush."""
    wins: Counter[Values] = Counter()
    plain: dict[Values, tuple[list[Strength], Values]] = {}
    for drawn, ways in _draws(left, draws):
        strengths = [_without_a_flush((*_values(cards), *drawn)) for cards in players]
        plain[drawn] = strengths, _winners(strengths)
        wins[plain[drawn][1]] += ways
    for suit in Suit:
        own = [_values(card for card in cards if card.suit is suit) for cards in players]
        in_suit = sorted(_values(card for card in left if card.suit is suit))
        for size in range(max(5 - max(map(len, own)), 0), draws + 1):
            others = list(_draws([card for card in left if card.suit is not suit], draws - size))
            for suited in combinations(in_suit, size):
                flushes = [_flush((*cards, *suited)) for cards in own]
                for rest, ways in others:
                    strengths, winners = plain[tuple(sorted(suited + rest))]
                    wins[winners] -= ways
                    wins[_winners(list(map(max, strengths, flushes)))] += ways
    return wins


def _values(cards: Iterable[Card]) -> Values:
    return tuple(card.rank.high for card in cards)


def _draws(cards: Sequence[Card], size: int) -> Iterator[tuple[Values, int]]:
    return multisets.hands(
        sorted(Counter(_values(cards)).items()), size, ordered=False, replace=False
    )


def _winners(strengths: list[Strength]) -> Values:
    best = max(strengths)
    return tuple([place for place, strength in enumerate(strengths) if strength == best])


def _without_a_flush(values: Values) -> Strength:
    heights = sorted(set(values), key=lambda value: (values.count(value), value), reverse=True)
    category = by_shape(tuple(map(values.count, heights)))
    if category < Category.STRAIGHT and (top := top_of_straight(heights)):
        return Category.STRAIGHT.value, top
    # The last card of two pair or of four of a kind is the highest left, paired or not.
    made = {Category.TWO_PAIR: 2, Category.FOUR_OF_A_KIND: 1}.get(category, len(heights))
    return category.value, *(heights[:made] + sorted(heights[made:], reverse=True))[
        : _RANKS_THAT_COUNT[category]
    ]


def _flush(values: Values) -> Strength:
    if len(values) < 5:
        return ()
    if top := top_of_straight(values):
        return Category.STRAIGHT_FLUSH.value, top
    return Category.FLUSH.value, *sorted(values, reverse=True)[:5]
